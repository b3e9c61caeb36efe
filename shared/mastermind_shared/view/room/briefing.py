"""What a breaker must be told before a game that is not played in the usual way."""

from mastermind_shared.room.table import Table

HARD_MODE = (
    "Hard mode: every guess must fit all of your clues so far. One that does not is refused, and "
    "costs no turn."
)
_EVASIVE_MAKER = (
    "The computer is evasive: it never settles on a code, and gives the clue that keeps the most "
    "codes alive. Its clues never contradict each other, so corner it."
)


def briefing_for(table: Table) -> tuple[str, ...]:
    sentences = []
    if table.settings.evasive:
        sentences.append(_EVASIVE_MAKER)
    if table.round and table.round.rival:
        sentences.append(
            f"You race the computer ({table.round.rival}) for the same code, turn for turn. "
            "You see its clues but not its pegs. Fewer guesses wins."
        )
    if table.settings.hard:
        sentences.append(HARD_MODE)
    return tuple(sentences)

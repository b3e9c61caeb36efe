"""What a breaker must be told before a game that is not played in the usual way."""

from mastermind_shared.language import Phrase, tr
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import shown_level

_OF_MODES = {
    "duel": Phrase(
        "This is a duel. Each of the two players hides a code for the other, and then both "
        "guess at once. Fewer guesses wins, and speed does not count."
    ),
    "teams": Phrase(
        "Each team shares a board and takes turns on it. All teams are after the same code, "
        "and the one with the fewest guesses wins."
    ),
}


def briefing_for(table: Table) -> tuple[str, ...]:
    if table.live and table.live.is_part_of_duel and not table.live.is_duel:
        alone = tr("The other player is out of this duel, so the computer has hidden this code.")
        return (alone, *table.game.briefing)
    if table.settings.mode in _OF_MODES:
        return (str(_OF_MODES[table.settings.mode]), *table.game.briefing)
    if table.round is None or table.round.rival is None:
        return table.game.briefing
    race = tr(
        "You race the computer ({level}) for the same code, turn for turn. "
        "You see its clues but not its pegs. Fewer guesses wins.",
        level=shown_level(table.round.rival),
    )
    return (race, *table.game.briefing)

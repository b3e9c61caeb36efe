"""What a breaker must be told before a game that is not played in the usual way."""

from mastermind_shared.room.table import Table

_OF_MODES = {
    "duel": "This is a duel. Each of the two players hides a code for the other, and then both "
    "guess at once. Fewer guesses wins, and speed does not count.",
    "teams": "Each team shares a board and takes turns on it. All teams are after the same code, "
    "and the one with the fewest guesses wins.",
}
_ALONE_IN_DUEL = "The other player is out of this duel, so the computer has hidden this code."


def briefing_for(table: Table) -> tuple[str, ...]:
    if table.live and table.live.is_part_of_duel and not table.live.is_duel:
        return (_ALONE_IN_DUEL, *table.game.briefing)
    if table.settings.mode in _OF_MODES:
        return (_OF_MODES[table.settings.mode], *table.game.briefing)
    if table.round is None or table.round.rival is None:
        return table.game.briefing
    race = (
        f"You race the computer ({table.round.rival}) for the same code, turn for turn. "
        "You see its clues but not its pegs. Fewer guesses wins."
    )
    return (race, *table.game.briefing)

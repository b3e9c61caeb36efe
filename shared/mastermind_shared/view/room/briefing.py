"""What a breaker must be told before a game that is not played in the usual way."""

from mastermind_shared.room.table import Table


def briefing_for(table: Table) -> tuple[str, ...]:
    if table.round is None or table.round.rival is None:
        return table.game.briefing
    race = (
        f"You race the computer ({table.round.rival}) for the same code, turn for turn. "
        "You see its clues but not its pegs. Fewer guesses wins."
    )
    return (race, *table.game.briefing)

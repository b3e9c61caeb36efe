"""Who leads a match. The lowest total of guesses is best."""

from collections import Counter

from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round, Table


def points(round: Round, seat: Seat) -> int:
    """A breaker's score for one round. An unsolved or missed round counts the limit plus one."""
    board = round.boards.get(seat)
    if board and round.shared:
        board = next((other for other in round.boards.values() if other.solved), None)
    return len(board.rows) if board and board.solved else round.rules.guesses + 1


def standings(table: Table) -> tuple[Standing, ...]:
    """The breakers of the finished rounds, best first. Ties share a place."""
    rotation = table.match.rotation if table.match else ()
    names = {seat: table.name(seat) for seat in rotation}
    names |= {seat: board.name for round in table.played for seat, board in round.boards.items()}
    totals: Counter[Seat] = Counter()
    for index, round in enumerate(table.played):
        for seat in names.keys() - {turn_to_make(table, index)}:
            totals[seat] += points(round, seat)
    ranked = sorted(totals.values())
    return tuple(
        Standing(seat, totals[seat], ranked.index(totals[seat]) + 1, names[seat])
        for seat in sorted(totals, key=lambda seat: (totals[seat], seat))
    )


def live_standings(table: Table) -> tuple[Standing, ...]:
    """As they would be if the round ended now. Outside a match, they are of that round alone."""
    latest = (table.round,) if table.round else ()
    earlier = table.played[: None if table.live else -1] if table.match else ()
    return standings(replace(table, played=(*earlier, *latest)))


def turn_to_make(table: Table, index: int) -> Seat | None:
    """Whose turn it was to make in a round of a rotating match, counting from 0."""
    rotation = table.match.rotation if table.match else ()
    return rotation[index % len(rotation)] if rotation else None

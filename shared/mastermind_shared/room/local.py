"""A local room: a few people who pass one device round, and take turns to make the code.

Only the first has a connection, which plays as whoever holds the device. There is no match, so
that the score runs on for as long as they play.
"""

from collections.abc import Sequence

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.names import checked_name, distinct_name
from mastermind_shared.room.table import Table
from mastermind_shared.text import quoted

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6


def checked_players(names: Sequence[str]) -> list[str]:
    """Everyone's names, tidied, or a `Refusal` that says why they cannot play on one device."""
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise Refusal(
            "bad_settings",
            tr(
                "One device takes {fewest} to {most} players, not {given}. Give one name for each.",
                fewest=FEWEST_PLAYERS,
                most=MOST_PLAYERS,
                given=len(names),
            ),
        )
    players: list[str] = []
    for name in names:
        players.append(checked_newcomer(name, players))
    return players


def checked_newcomer(name: str, earlier: Sequence[str]) -> str:
    """Nobody is numbered, as in other rooms, since whoever typed the name can change it."""
    name = checked_name(name)
    if distinct_name(name, earlier) != name:
        raise Refusal(
            "bad_name",
            tr("The name {name} is taken. Give each player their own.", name=quoted(name)),
        )
    return name


def acting_seat(table: Table, seat: Seat | None) -> Seat | None:
    """The seat that a connection plays as: its own or, in a local room, that of whoever holds it.

    That is whoever owes a move and, after a round, whoever played last.
    """
    round = table.round
    if not table.settings.local or round is None or seat not in table.players:
        return seat
    if round.makers and not round.codes_set:
        return round.makers[0]
    return round.boards[0].turn_of


def next_order(table: Table) -> list[Seat]:
    """The next round's maker, and then its breakers in the order of their turns."""
    seats = list(table.players)
    rounds_begun = table.round.number if table.round else 0
    first = rounds_begun % len(seats)
    return seats[first:] + seats[:first]


def all_have_made(table: Table) -> bool:
    """Whether a round has just ended that leaves everyone with as many turns as maker."""
    round = table.round
    return round is not None and round.over and round.number % len(table.players) == 0

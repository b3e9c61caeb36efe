"""Whom a player won or lost against in one round."""

from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import points
from mastermind_shared.room.table import Round

COMPUTER = "The computer"

Outcome: TypeAlias = Literal["won", "drawn", "lost"]


class Opponent(Struct, frozen=True):
    """The fields are a stored format."""

    name: str
    outcome: Outcome
    """How the game went for the player whose history this is."""


def opponents_in(round: Round, own_seat: Seat, *, with_racers: bool = True) -> tuple[Opponent, ...]:
    """A maker plays every breaker. A breaker plays the maker and, in a race, the other breakers."""
    if round.is_maker(own_seat) and not with_racers:
        return ()
    if round.is_maker(own_seat):
        return tuple(
            Opponent(board.name, won_if(not _found_code(round, seat)))
            for seat, board in round.boards.items()
        )

    opponents = []
    if round.rival is None:  # Otherwise the computer would be beaten and lost to in one game.
        maker = COMPUTER if round.maker is None else round.maker_name
        opponents.append(Opponent(maker, won_if(_found_code(round, own_seat))))
    if with_racers and not round.shared:
        for seat, board in round.boards.items():
            if seat != own_seat and board.outcome is not None:
                opponents.append(Opponent(board.name, _race_outcome(round, own_seat, seat)))
    return tuple(opponents)


def won_if(has_won: bool) -> Outcome:
    """The outcome between a maker and a breaker, who cannot draw."""
    return "won" if has_won else "lost"


def _found_code(round: Round, seat: Seat) -> bool:
    """Whether a breaker found it or, on a shared board, anyone in the team."""
    return points(round, seat) <= round.rules.guesses


def _race_outcome(round: Round, own_seat: Seat, other_seat: Seat) -> Outcome:
    own, other = points(round, own_seat), points(round, other_seat)
    if own == other:
        return "drawn"
    return won_if(own < other)

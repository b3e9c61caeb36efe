"""Whom a player won or lost against in one round."""

from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.standings import points

COMPUTER = "The computer"

Outcome: TypeAlias = Literal["won", "drawn", "lost"]


class Opponent(Struct, frozen=True):
    """The fields are a stored format."""

    name: str
    outcome: Outcome
    """How the game went for the player whose history this is."""


def opponents_in(round: Round, own_seat: Seat, *, with_racers: bool = True) -> tuple[Opponent, ...]:
    """A maker plays every breaker. A breaker plays the maker and, in a race, the other breakers.

    In a duel the maker is the other breaker, and only the race between them counts.
    """
    if round.is_duel:
        return _racers(round, own_seat)
    if own_seat not in round.breakers:
        breakers = round.members if with_racers else []
        return tuple(
            Opponent(each.name, won_if(not _found_code(round, each.seat))) for each in breakers
        )

    opponents = []
    target = round.target_of(own_seat)
    if round.rival is None:  # Otherwise the computer would be beaten and lost to in one game.
        maker = COMPUTER if target.maker is None else target.maker_name
        opponents.append(Opponent(maker, won_if(_found_code(round, own_seat))))
    if with_racers:
        opponents += _racers(round, own_seat)
    return tuple(opponents)


def _racers(round: Round, own_seat: Seat) -> tuple[Opponent, ...]:
    """Those on other boards, once both boards are closed: a team plays on if a member resigns."""
    board = round.board(own_seat)
    return tuple(
        Opponent(name, _race_outcome(round, own_seat, seat))
        for seat, name in round.names.items()
        if seat not in board.members and board.outcome and round.board(seat).outcome
    )


def is_outraced(rival: str | None, opponents: tuple[Opponent, ...]) -> bool:
    """Whether the computer raced a solo player, and beat them."""
    return rival is not None and any(opponent.outcome == "lost" for opponent in opponents)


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

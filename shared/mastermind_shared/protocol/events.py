"""What happens in a room. Events are stored, so a field is never removed or given a new meaning.

An event holds its outcome and its deadline, so that folding needs no clock and no dice.
"""

from typing import TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.fields import (
    Message,
    Number,
    PegCount,
    Pegs,
    Role,
    Row,
    RuleSheet,
    Seat,
    Settings,
    Text,
    Time,
)


class Event(Message, frozen=True, kw_only=True):
    """An entry of a room's log. Alone, it stands for one of a type that this release lacks."""

    seq: Number = 0
    at: Time = 0


class RoomCreated(Event, frozen=True, tag="room_created"):
    room: Text
    rules: RuleSheet
    settings: Settings = Settings()


class RoomChanged(Event, frozen=True, tag="room_changed"):
    rules: RuleSheet
    settings: Settings


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    seat: Seat
    name: Text
    role: Role
    computer: Text | None = None


class PlayerLeft(Event, frozen=True, tag="player_left"):
    seat: Seat
    removed: bool = False


class RoleChanged(Event, frozen=True, tag="role_changed"):
    seat: Seat
    role: Role


class OwnerChanged(Event, frozen=True, tag="owner_changed"):
    seat: Seat


class MatchPlan(Struct, frozen=True):
    """A match's length and, if the maker rotates, the order of making."""

    rounds: Number
    rotation: tuple[Seat, ...] = ()


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: Number
    maker: Seat | None
    breakers: tuple[Seat, ...]
    match: MatchPlan | None = None
    """Set when this round opens a match."""


class MakerReplaced(Event, frozen=True, tag="maker_replaced"):
    round: Number
    seat: Seat


class CodeSet(Event, frozen=True, tag="code_set"):
    round: Number
    commitment: Text
    code: Pegs | None = None


class GuessScored(Event, frozen=True, tag="guess_scored"):
    round: Number
    seat: Seat
    turn: Number
    exact: PegCount
    partial: PegCount
    code: Pegs | None = None


class GuessMissed(Event, frozen=True, tag="guess_missed"):
    round: Number
    seat: Seat
    turn: Number


class TurnPassed(Event, frozen=True, tag="turn_passed"):
    """On a shared board, it is now this seat's turn."""

    round: Number
    seat: Seat


class BoardClosed(Event, frozen=True, tag="board_closed"):
    round: Number
    seat: Seat
    reason: Text


class HintTaken(Event, frozen=True, tag="hint_taken"):
    round: Number
    seat: Seat


class CountdownStarted(Event, frozen=True, tag="countdown_started"):
    round: Number
    seat: Seat
    deadline: Time
    reason: Text


class CountdownStopped(Event, frozen=True, tag="countdown_stopped"):
    round: Number
    seat: Seat
    reason: Text


class ClockRestarted(Event, frozen=True, tag="clock_restarted"):
    round: Number


class RevealedBoard(Struct, frozen=True):
    seat: Seat
    solved: bool
    rows: tuple[Row, ...]


class RoundEnded(Event, frozen=True, tag="round_ended"):
    """`secret` and `salt` are None if the round ended before a code was set."""

    round: Number
    secret: Pegs | None
    salt: Text | None
    winners: tuple[Seat, ...]
    boards: tuple[RevealedBoard, ...]


class Standing(Struct, frozen=True):
    seat: Seat
    guesses: Number
    place: Number
    name: Text


class MatchEnded(Event, frozen=True, tag="match_ended"):
    standings: tuple[Standing, ...]


class ChatSaid(Event, frozen=True, tag="chat"):
    """An `aside` is kept from those still guessing, who get neither its name nor its text."""

    seat: Seat | None = None
    name: Text | None = None
    text: Text | None = None
    aside: bool = False


KnownEvent: TypeAlias = (
    RoomCreated
    | RoomChanged
    | PlayerJoined
    | PlayerLeft
    | RoleChanged
    | OwnerChanged
    | RoundStarted
    | MakerReplaced
    | CodeSet
    | GuessScored
    | GuessMissed
    | TurnPassed
    | BoardClosed
    | HintTaken
    | CountdownStarted
    | CountdownStopped
    | ClockRestarted
    | RoundEnded
    | MatchEnded
    | ChatSaid
)

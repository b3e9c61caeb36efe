"""What happens in a room. Events are stored, so a field is never removed or given a new meaning.

An event holds its own outcome and deadline, so `room.fold` can apply it with no clock or chance.
"""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from mastermind_shared.protocol.fields import (
    Extra,
    HelpKind,
    Marks,
    Message,
    Number,
    PegCount,
    Pegs,
    PersonId,
    Role,
    Row,
    RuleSheet,
    Seat,
    Settings,
    Teams,
    Text,
    Time,
    Who,
)


class Event(Message, frozen=True, kw_only=True):
    """An entry of a room's log. A bare `Event` stands for one whose type is unknown here."""

    seq: Number = 0
    """Its place in the log, counted from 1."""
    at: Time = 0


class RoomCreated(Event, frozen=True, tag="room_created"):
    room: Text
    rules: RuleSheet
    settings: Settings = Settings()


class RoomChanged(Event, frozen=True, tag="room_changed"):
    """The owner changed the rules or the settings. Both are given whole."""

    rules: RuleSheet
    settings: Settings


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    seat: Seat
    name: Text
    role: Role
    computer: Text | None = None
    """The level, if the computer plays this seat."""
    who: Who | None = None
    local: bool | UnsetType = UNSET
    """True for someone who plays on the creator's device. Otherwise it is left out."""
    sits_out: bool | UnsetType = UNSET
    """True for a spectator who would play, if this duel had a place. Otherwise it is left out."""
    team: Number | UnsetType = UNSET
    """The one that a club keeps for this member, from 1. Otherwise it is left out."""


class PlayerLeft(Event, frozen=True, tag="player_left"):
    seat: Seat
    removed: bool = False
    """Whether the owner removed the player."""


class RoleChanged(Event, frozen=True, tag="role_changed"):
    seat: Seat
    role: Role
    sits_out: bool | UnsetType = UNSET
    """As in `PlayerJoined`."""


class SeatHanded(Event, frozen=True, tag="seat_handed"):
    """The person who sat in `former` has this seat from now on. Its old token is void."""

    seat: Seat
    former: Seat


class OwnerChanged(Event, frozen=True, tag="owner_changed"):
    seat: Seat
    handed: bool = False
    """Whether the leader has given the room to this seat for good."""


class Renamed(Event, frozen=True, tag="renamed"):
    """A person has this name from now on, and in all that they have done here."""

    name: Text
    who: Who
    seats: tuple[Seat, ...]
    """Every seat that they have had."""
    by_owner: bool = False
    """If not, they have come back under this name."""


class MatchPlan(Struct, frozen=True):
    """A match's length and, if the maker rotates, the order of making."""

    rounds: Number
    rotation: tuple[Seat, ...] = ()


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: Number
    maker: Seat | None
    """None when the computer makes, and in a duel, where each breaker does."""
    breakers: tuple[Seat, ...]
    match: MatchPlan | None = None
    """Set when this round opens a match."""
    people: dict[Seat, PersonId] | None = None
    """Who sits in each seat. Only the owner's copy has it."""
    teams: Teams | None = None
    """In the mode "teams". Each one's first seat begins. In a match, one may have emptied."""


class TeamsChanged(Event, frozen=True, tag="teams_changed"):
    """These are the teams from the next round on."""

    teams: Teams
    moved: Seat | None = None
    """None after a shuffle."""


class Allowed(Event, frozen=True, tag="allowed"):
    """The person in this seat has these extras from now on, and no others."""

    seat: Seat
    extras: tuple[Extra, ...]


class MakerReplaced(Event, frozen=True, tag="maker_replaced"):
    """The computer makes this round's code in place of this seat."""

    round: Number
    seat: Seat


class CodeSet(Event, frozen=True, tag="code_set"):
    """The secret is fixed, and guessing begins. Only the maker's copy has `code`."""

    round: Number
    commitment: Text
    code: Pegs | None = None
    target: Number | UnsetType = UNSET
    """Which of the round's codes it is, from 0. It is left out where there is only one."""


class GuessScored(Event, frozen=True, tag="guess_scored"):
    """A guess and its clue. `code` and `marks` are None for a viewer who may not see the pegs."""

    round: Number
    seat: Seat
    turn: Number
    exact: PegCount
    partial: PegCount
    code: Pegs | None = None
    marks: Marks | None = None


class Peeked(Event, frozen=True, tag="peeked"):
    """The leader, in seat `by`, is shown a racer's rows. Others get only `round`."""

    round: Number
    by: Seat | None = None
    seat: Seat | None = None
    rows: tuple[Row, ...] = ()


class GuessMissed(Event, frozen=True, tag="guess_missed"):
    """The clock ran out, which used up this turn."""

    round: Number
    seat: Seat
    turn: Number


class TurnPassed(Event, frozen=True, tag="turn_passed"):
    """On a shared board, it is now this seat's turn."""

    round: Number
    seat: Seat


class BoardClosed(Event, frozen=True, tag="board_closed"):
    """A breaker is out of the round: "resigned", "left", "timed_out" or "illegal"."""

    round: Number
    seat: Seat
    reason: Text


class HintTaken(Event, frozen=True, tag="hint_taken"):
    round: Number
    seat: Seat
    kind: HelpKind = "step"


class CountdownStarted(Event, frozen=True, tag="countdown_started"):
    """A seat that is "idle" or "away" must move before the deadline."""

    round: Number
    seat: Seat
    deadline: Time
    reason: Text


class CountdownStopped(Event, frozen=True, tag="countdown_stopped"):
    """A countdown is called off: "returned", "restarted", "nobody_waiting" or "more_time"."""

    round: Number
    seat: Seat
    reason: Text


class ClockRestarted(Event, frozen=True, tag="clock_restarted"):
    """A player is back in a deserted room, so every open turn gets its full time again."""

    round: Number


class RevealedBoard(Struct, frozen=True):
    """A board with its pegs, as everyone may see it once the round is over."""

    seat: Seat
    solved: bool
    rows: tuple[Row, ...]
    secret: Pegs | UnsetType | None = UNSET
    salt: Text | UnsetType | None = UNSET
    """These two are left out where the round has only one code."""


class RoundEnded(Event, frozen=True, tag="round_ended"):
    """`secret` and `salt` are None if the round ended before a code was set."""

    round: Number
    secret: Pegs | None
    salt: Text | None
    winners: tuple[Seat, ...]
    boards: tuple[RevealedBoard, ...]
    called_off: bool = False
    """Whether its match was ended before anyone had played, so that it counts for nobody."""


class Standing(Struct, frozen=True, omit_defaults=True):
    """A player's or a team's line in the results of a match. The fewest `guesses` is best."""

    seat: Seat
    guesses: Number
    place: Number
    name: Text
    color: Text = ""
    members: tuple[Seat, ...] = ()
    """These two are only for a team. Its `seat` is that of its first member, or 0 with none."""

    @property
    def is_team(self) -> bool:
        return bool(self.color)


class MatchEnded(Event, frozen=True, tag="match_ended"):
    standings: tuple[Standing, ...]


class ChatSaid(Event, frozen=True, tag="chat"):
    """A line of chat. Those who may not read an `aside` get it with its other fields None."""

    seat: Seat | None = None
    name: Text | None = None
    text: Text | None = None
    aside: bool = False
    echo: bool = False
    """Only in stored logs: the line repeats the event before it, and is not shown."""
    who: Who | None = None
    knows_code: bool = False
    """Whether its writer knows the code, so that only others who know it can read it."""
    to_team: bool = False
    """Whether only the writer's team can read it."""


class Paused(Event, frozen=True, tag="paused"):
    """The round's moves and clocks are stopped."""

    round: Number
    seat: Seat


class Resumed(Event, frozen=True, tag="resumed"):
    """The pause is over. `seat` is None if a spectator ended it, or the server itself."""

    round: Number
    seat: Seat | None


class MoveHeld(Event, frozen=True, tag="move_held"):
    """Only in stored logs, where it changes nothing."""

    round: Number
    seat: Seat


class Muted(Event, frozen=True, tag="muted"):
    """Someone may not chat. `seat` is None for a spectator."""

    name: Text
    seat: Seat | None
    who: Who | None = None


class Unmuted(Event, frozen=True, tag="unmuted"):
    name: Text


class Banned(Event, frozen=True, tag="banned"):
    """A person is kept out of the room. If they had a `seat`, `player_left` follows."""

    name: Text
    """Only the owner's copy has the person's own name. Others have the label."""
    seat: Seat | None
    address_too: bool
    who: Who | None = None
    """With None, the ban is of the name, and the name stays where it is."""
    label: Text = ""
    """What stands in place of the person's name, in all that they have done here."""
    seats: tuple[Seat, ...] = ()
    """Every seat that they have had."""


class Unbanned(Event, frozen=True, tag="unbanned"):
    name: Text


class Presented(Event, frozen=True, tag="presented"):
    """Every big screen shows the first `step` rows of a board, from a round that has ended."""

    round: Number
    seat: Seat
    step: Number
    named: bool = False
    """Whether a led room is told whose board it is. Any other always is."""


class PresentationEnded(Event, frozen=True, tag="presentation_ended"):
    """The big screens show the game again."""


class DealtIn(Event, frozen=True, tag="dealt_in"):
    """A latecomer breaks in the remaining rounds of this rotating match."""

    seat: Seat


class RowProposed(Event, frozen=True, tag="row_proposed"):
    """A waiting breaker offers this as the shared board's next row."""

    round: Number
    seat: Seat
    code: Pegs | None
    """None for a viewer who may not see the board's pegs."""


class CardAttached(Event, frozen=True, tag="client_changed"):
    """A seat that had no card has got one, or its card's token. The seal has their hashes."""

    seat: Seat


KnownEvent: TypeAlias = (
    RoomCreated
    | RoomChanged
    | PlayerJoined
    | PlayerLeft
    | RoleChanged
    | SeatHanded
    | OwnerChanged
    | Renamed
    | RoundStarted
    | MakerReplaced
    | CodeSet
    | GuessScored
    | Peeked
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
    | Paused
    | Resumed
    | MoveHeld
    | Muted
    | Unmuted
    | Banned
    | Unbanned
    | Presented
    | PresentationEnded
    | DealtIn
    | RowProposed
    | CardAttached
    | TeamsChanged
    | Allowed
)

AnnouncedEvent: TypeAlias = (
    RoomChanged
    | Paused
    | Resumed
    | Muted
    | Unmuted
    | Banned
    | Unbanned
    | Renamed
    | DealtIn
    | SeatHanded
    | OwnerChanged
    | TeamsChanged
    | Allowed
)
"""The events by which a room is run, of which everyone in it is told."""

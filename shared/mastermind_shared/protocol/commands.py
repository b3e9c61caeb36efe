"""Commands: what a client sends. docs/programming/protocol.md says when each is accepted."""

from typing import Any, Literal, TypeAlias

from mastermind_shared.game.rules import DEFAULT_PRESET
from mastermind_shared.protocol.fields import (
    Extra,
    HelpKind,
    Level,
    Message,
    Number,
    Role,
    RuleSheet,
    Seat,
)


class BaseCommand(Message, frozen=True, kw_only=True, omit_defaults=True):
    """What all commands have. One with an `id` is answered by `done` or `error` with that id."""

    id: Number | None = None
    language: str | None = None
    """In which to word views and errors, from now on. One that the server lacks means English."""


class List(BaseCommand, frozen=True, tag="list"):
    """Asks for the server's listed rooms."""

    room: str | None = None
    """Asks about one room, which is answered even if it is unlisted."""


class Ping(BaseCommand, frozen=True, tag="ping"):
    """Asks for a `pong`. A web page cannot see the websocket's own pings."""


class Hello(BaseCommand, frozen=True, tag="hello"):
    """Asks which server this is, so that a card is offered only to the one that gave it."""

    card: str | None = None
    """Has a card checked, without using it."""
    room: str | None = None
    """Asks whether the card has a seat in this room."""


class Create(BaseCommand, frozen=True, tag="create"):
    """Opens a room that the sender owns.

    On the wire, settings may also stand beside these fields, as in `"rounds": 3`.
    """

    name: str
    role: Role = "maker"
    rules: str | RuleSheet = DEFAULT_PRESET
    password: str | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)
    features: tuple[str, ...] = ()
    """With "view", the client is sent views in place of events. Other names mean nothing."""
    card: str | None = None
    """Who the sender is. Someone who brings none is given one."""
    others: tuple[str, ...] = ()
    """With the setting `local`: the names of those who share the sender's device."""
    server_password: str | None = None
    """For a server that has one. `password` is the new room's own."""
    club: str | None = None
    """Keeps the room for the members of a club that the sender leads."""


class Join(BaseCommand, frozen=True, tag="join"):
    """Enters a room: in a new seat with `name`, in an old one with `token`, or to watch."""

    room: str
    name: str | None = None
    role: Role = "breaker"
    token: str | None = None
    after: int = 0
    """The `seq` of the last event that the client already has."""
    after_at: float | None = None
    """The `at` of that event, which proves that it is not one that the server has lost."""
    password: str | None = None
    """The room's or, for a big screen in a club's room, the key from its link."""
    former_token: str | None = None
    """With `name`: the token of a seat that was left during this match, to carry on in it."""
    features: tuple[str, ...] = ()
    card: str | None = None
    """Who the sender is. If the card has a seat, and the role is not to watch, it gets it back."""
    screen: bool = False
    """Marks a big screen, which only watches. It is nobody, so it has no card, chat or ban."""


class Start(BaseCommand, frozen=True, tag="start"):
    """Starts the next round, or a rematch."""


class SetCode(BaseCommand, frozen=True, tag="set_code"):
    """Sets the round's secret."""

    round: int
    code: str


class Guess(BaseCommand, frozen=True, tag="guess"):
    """Plays a guess. It is refused for any turn but the next, so sending it twice is safe."""

    round: int
    turn: int
    code: str


class Resign(BaseCommand, frozen=True, tag="resign"):
    """Closes the sender's board, and hands a code that they owe to the computer."""

    round: int


class Hint(BaseCommand, frozen=True, tag="hint"):
    """Marks the sender's board as helped. The client works out the hint itself."""

    round: int
    kind: HelpKind = "step"


class Hurry(BaseCommand, frozen=True, tag="hurry"):
    """Starts a countdown for whoever owes a move."""


class Skip(BaseCommand, frozen=True, tag="skip"):
    """Passes a shared board on to the next breaker."""


class EndRound(BaseCommand, frozen=True, tag="end_round"):
    """Ends the round at once, with its open boards unsolved."""

    round: int


class EndMatch(BaseCommand, frozen=True, tag="end_match"):
    """Ends the match early, after ending any round that is being played."""


class Leave(BaseCommand, frozen=True, tag="leave"):
    """Gives up the seat, which merely disconnecting would keep."""


class SetRole(BaseCommand, frozen=True, tag="set_role"):
    """Changes a role, and keeps the seat."""

    role: Role
    seat: Seat | None = None
    """Whose, if not the sender's. Only a leader changes another's."""


class HandOver(BaseCommand, frozen=True, tag="hand_over"):
    """Makes another person the leader."""

    seat: Seat


class Peek(BaseCommand, frozen=True, tag="peek"):
    """Shows the leader one racer's pegs, from now until the round ends."""

    round: int
    seat: Seat


class Swap(BaseCommand, frozen=True, tag="swap"):
    """Passes the maker's role to the next seat."""


class AddComputer(BaseCommand, frozen=True, tag="add_computer"):
    """Seats a breaker that the computer plays."""

    level: Level = "normal"


class Remove(BaseCommand, frozen=True, tag="remove"):
    """Takes a player or a computer out of the room."""

    seat: Seat


class HandSeat(BaseCommand, frozen=True, tag="hand_seat"):
    """Gives the seat of someone who is away to the person in seat `to`, who had lost its token."""

    seat: Seat
    to: Seat


class Configure(BaseCommand, frozen=True, tag="configure"):
    """Changes the rules, the named settings, or both."""

    rules: str | RuleSheet | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class Chat(BaseCommand, frozen=True, tag="chat"):
    """Says one line to the room."""

    text: str


class Pause(BaseCommand, frozen=True, tag="pause"):
    """Stops the round's moves and clocks."""


class Resume(BaseCommand, frozen=True, tag="resume"):
    """Ends a pause."""


class Mute(BaseCommand, frozen=True, tag="mute"):
    """Keeps one player or spectator out of the chat."""

    name: str


class Unmute(BaseCommand, frozen=True, tag="unmute"):
    name: str


class Ban(BaseCommand, frozen=True, tag="ban"):
    """Removes a player or a spectator, and keeps them out."""

    name: str
    address_too: bool = False
    """Also keeps out newcomers from the same address, which a whole school may share."""


class Unban(BaseCommand, frozen=True, tag="unban"):
    name: str


class Rename(BaseCommand, frozen=True, tag="rename"):
    """Gives a player or a spectator another name, which they then keep in this room."""

    name: str
    to: str


class Present(BaseCommand, frozen=True, tag="present"):
    """Puts a board from a round that has ended on every big screen, or steps through it."""

    seat: Seat
    round: int | None = None
    """With None, the latest round in which the seat had a board."""
    step: int | None = None
    """How many rows are shown. With None, the first."""
    named: bool = False
    """Whether a led room is told whose board it is. Any other always is."""


class StopPresenting(BaseCommand, frozen=True, tag="stop_presenting"):
    """Gives the big screens back to the game."""


class DealIn(BaseCommand, frozen=True, tag="deal_in"):
    """Lets a latecomer break in the remaining rounds of a rotating match."""

    seat: Seat


class Propose(BaseCommand, frozen=True, tag="propose"):
    """Offers a row to the breaker whose turn it is on a shared board."""

    round: int
    turn: int
    code: str


class Shuffle(BaseCommand, frozen=True, tag="shuffle"):
    """Deals the teams afresh, evenly and at random."""


class Move(BaseCommand, frozen=True, tag="move"):
    """Puts a player in another team."""

    seat: Seat
    team: str
    """Its name, such as "Team Red", or only "red"."""


class Allow(BaseCommand, frozen=True, tag="allow"):
    """Gives one player an extra or, with "nothing", takes all of theirs away."""

    seat: Seat
    extra: Extra | Literal["nothing"]


RoomCommand: TypeAlias = (
    Start
    | SetCode
    | Guess
    | Resign
    | Hint
    | Hurry
    | Skip
    | EndRound
    | EndMatch
    | Leave
    | SetRole
    | HandOver
    | Peek
    | Swap
    | AddComputer
    | Remove
    | HandSeat
    | Configure
    | Chat
    | Pause
    | Resume
    | Mute
    | Unmute
    | Ban
    | Unban
    | Rename
    | Present
    | StopPresenting
    | DealIn
    | Propose
    | Shuffle
    | Move
    | Allow
)
"""The commands that make sense only inside a room."""

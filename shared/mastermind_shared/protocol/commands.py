"""What a client sends."""

from typing import Any, TypeAlias

from mastermind_shared.game.rules import DEFAULT_PRESET
from mastermind_shared.protocol.fields import Level, Message, Number, Role, RuleSheet, Seat


class Request(Message, frozen=True, kw_only=True, omit_defaults=True):
    """A command. One that carries an `id` is answered by `done` or `error` with the same id."""

    id: Number | None = None


class List(Request, frozen=True, tag="list"):
    room: str | None = None
    """Asks about one room, which is answered even if it is unlisted."""


class Create(Request, frozen=True, tag="create"):
    """Settings may also stand beside these fields, as in `"rounds": 3`."""

    name: str
    role: Role = "maker"
    rules: str | RuleSheet = DEFAULT_PRESET
    password: str | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class Join(Request, frozen=True, tag="join"):
    room: str
    name: str | None = None
    role: Role = "breaker"
    token: str | None = None
    after: int = 0
    password: str | None = None


class Start(Request, frozen=True, tag="start"):
    pass


class SetCode(Request, frozen=True, tag="set_code"):
    round: int
    code: str


class Guess(Request, frozen=True, tag="guess"):
    round: int
    turn: int
    code: str


class Resign(Request, frozen=True, tag="resign"):
    round: int


class Hint(Request, frozen=True, tag="hint"):
    round: int


class Hurry(Request, frozen=True, tag="hurry"):
    pass


class Skip(Request, frozen=True, tag="skip"):
    pass


class EndRound(Request, frozen=True, tag="end_round"):
    round: int


class Leave(Request, frozen=True, tag="leave"):
    pass


class SetRole(Request, frozen=True, tag="set_role"):
    role: Role


class Swap(Request, frozen=True, tag="swap"):
    pass


class AddComputer(Request, frozen=True, tag="add_computer"):
    level: Level = "normal"


class Remove(Request, frozen=True, tag="remove"):
    seat: Seat


class Configure(Request, frozen=True, tag="configure"):
    """Changes the rules, the named settings, or both."""

    rules: str | RuleSheet | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class Chat(Request, frozen=True, tag="chat"):
    text: str


RoomCommand: TypeAlias = (
    Start
    | SetCode
    | Guess
    | Resign
    | Hint
    | Hurry
    | Skip
    | EndRound
    | Leave
    | SetRole
    | Swap
    | AddComputer
    | Remove
    | Configure
    | Chat
)
Command: TypeAlias = List | Create | Join | RoomCommand

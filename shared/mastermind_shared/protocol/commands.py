"""What a client sends."""

from typing import Any, TypeAlias

from mastermind_shared.game.rules import DEFAULT_PRESET
from mastermind_shared.protocol.fields import Level, Message, Number, Role, RuleSheet, Seat


class BaseCommand(Message, frozen=True, kw_only=True, omit_defaults=True):
    """A command. One that carries an `id` is answered by `done` or `error` with the same id."""

    id: Number | None = None


class List(BaseCommand, frozen=True, tag="list"):
    room: str | None = None
    """Asks about one room, which is answered even if it is unlisted."""


class Create(BaseCommand, frozen=True, tag="create"):
    """Settings may also stand beside these fields, as in `"rounds": 3`."""

    name: str
    role: Role = "maker"
    rules: str | RuleSheet = DEFAULT_PRESET
    password: str | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class Join(BaseCommand, frozen=True, tag="join"):
    room: str
    name: str | None = None
    role: Role = "breaker"
    token: str | None = None
    after: int = 0
    password: str | None = None


class Start(BaseCommand, frozen=True, tag="start"):
    pass


class SetCode(BaseCommand, frozen=True, tag="set_code"):
    round: int
    code: str


class Guess(BaseCommand, frozen=True, tag="guess"):
    round: int
    turn: int
    code: str


class Resign(BaseCommand, frozen=True, tag="resign"):
    round: int


class Hint(BaseCommand, frozen=True, tag="hint"):
    round: int


class Hurry(BaseCommand, frozen=True, tag="hurry"):
    pass


class Skip(BaseCommand, frozen=True, tag="skip"):
    pass


class EndRound(BaseCommand, frozen=True, tag="end_round"):
    round: int


class Leave(BaseCommand, frozen=True, tag="leave"):
    pass


class SetRole(BaseCommand, frozen=True, tag="set_role"):
    role: Role


class Swap(BaseCommand, frozen=True, tag="swap"):
    pass


class AddComputer(BaseCommand, frozen=True, tag="add_computer"):
    level: Level = "normal"


class Remove(BaseCommand, frozen=True, tag="remove"):
    seat: Seat


class Configure(BaseCommand, frozen=True, tag="configure"):
    """Changes the rules, the named settings, or both."""

    rules: str | RuleSheet | None = None
    settings: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class Chat(BaseCommand, frozen=True, tag="chat"):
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

"""The answers to the commands about challenges, as plain data."""

from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.challenge_commands import CodeTask, PuzzleTask
from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.kept.model import Button, KeptBoard, KeptRound, Standings
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import RulesView

Part: TypeAlias = Literal["sender", "player", "visitor"]
"""A visitor has opened the link, and has not joined."""


class TaskReply(Message, frozen=True, tag="task"):
    title: str
    description: str
    """What the sender needs to know of it."""
    rules: RulesView


class TaskLine(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    blank: CodeTask | PuzzleTask
    """The task without its code or its seed, from which to make another like it."""
    status: str
    """How the viewer's own attempt stands. Empty for anyone but a player."""
    button: str
    """The name of the button that sends `open_task`. Empty if the viewer cannot open it."""
    is_finished: bool
    has_results: bool
    """Whether the viewer may see everyone's."""


class TaskResults(Struct, frozen=True):
    standings: Standings
    round: KeptRound
    """The code, and everyone's board. On a puzzle's board, the rows are the answers given."""
    puzzle: KeptBoard | None
    """The rows that a puzzle gives."""


class ChallengeReply(Message, frozen=True, kw_only=True, tag="challenge"):
    challenge: str
    """Its id. Its page is at /c/ID."""
    title: str
    part: Part
    name: str
    """The viewer's own, in this challenge. Empty for a visitor."""
    is_open: bool
    """False once it has expired."""
    link: str | None
    """None if the server has no page."""
    qr: tuple[str, ...]
    invitation: str
    """A sentence to send with the link."""
    tasks: tuple[TaskLine, ...]
    results: TaskResults | None
    """Of the task that was asked for, if the viewer may see them."""
    can_send_back: bool
    notes: tuple[Remark, ...]
    """What to do next, and for how long the challenge is open."""
    buttons: tuple[Button, ...]


class ChallengeLine(Struct, frozen=True, kw_only=True):
    challenge: str
    at: float
    """When it was sent or joined."""
    title: str
    summary: str


class ChallengeList(Message, frozen=True, kw_only=True, tag="challenges"):
    challenges: tuple[ChallengeLine, ...]
    """The newest first."""
    notes: tuple[Remark, ...]

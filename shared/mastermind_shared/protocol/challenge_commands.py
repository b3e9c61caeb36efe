"""The commands that make, read and play challenges. See docs/programming/views.md."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from mastermind_shared.protocol.card_commands import BaseCardCommand
from mastermind_shared.protocol.fields import Number, RuleSheet, Seed

MOST_TASKS = 20


class CodeTask(Struct, frozen=True, tag="code"):
    """A code to break."""

    code: str = ""
    """Left out, the computer picks it."""
    rules: RuleSheet = RuleSheet()
    hard: bool = False


class PuzzleTask(Struct, frozen=True, tag="puzzle"):
    rules: RuleSheet = RuleSheet()
    level: Literal["easy", "medium", "hard"] = "easy"
    seed: Seed = ""
    """Left out, the puzzle is a new one."""


class MakeChallenge(BaseCardCommand, frozen=True, tag="make_challenge"):
    name: str
    tasks: Annotated[tuple[CodeTask | PuzzleTask, ...], Meta(min_length=1, max_length=MOST_TASKS)]
    server_password: str | None = None
    key: Seed = ""
    """A random text. Sent again by the same card, it answers with the challenge that it made."""


class DescribeTask(BaseCardCommand, frozen=True, tag="describe_task"):
    """Asks what a task is called and which pegs it has, for a client that knows no rules."""

    task: CodeTask | PuzzleTask


class ShowChallenge(BaseCardCommand, frozen=True, tag="show_challenge"):
    challenge: str
    task: Number = 1
    """Whose results are wanted, from 1."""


class JoinChallenge(BaseCardCommand, frozen=True, tag="join_challenge"):
    """Joining again changes nothing."""

    challenge: str
    name: str


class OpenTask(BaseCardCommand, frozen=True, tag="open_task"):
    """Makes a player's one attempt at a task this connection's activity."""

    challenge: str
    task: Number = 1
    plain: bool = False
    """Asks for the activity's own view, for a client that knows the rules."""


class ListChallenges(BaseCardCommand, frozen=True, tag="list_challenges"):
    """Asks for those that the card has sent or joined."""


class DeleteChallenge(BaseCardCommand, frozen=True, tag="delete_challenge"):
    """Its sender deletes all of it, and a player their own name and boards."""

    challenge: str


ChallengeCommand: TypeAlias = (
    MakeChallenge
    | DescribeTask
    | ShowChallenge
    | JoinChallenge
    | OpenTask
    | ListChallenges
    | DeleteChallenge
)

"""The commands by which a client has the server run an activity for it, and plays that."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from mastermind_shared.protocol.card_commands import BaseCardCommand, require_usable
from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.fields import Number, RuleSheet, Seat, Seed
from mastermind_shared.protocol.view_commands import BaseViewCommand

MOST_ON_A_WORKSHEET = 24


class RetryGuess(BaseViewCommand, frozen=True, tag="retry"):
    """Goes back to before a mistake, on a board of the last round that ended in a room."""

    round: Number
    seat: Seat
    turn: Number = 0
    """The mistake's row. It is 0 in the command that a review offers, for the client to fill in."""


class RetryShown(BaseCommand, frozen=True, tag="retry_shown"):
    """The same, on the board that an activity on this connection last reviewed."""

    turn: Number = 0


class OpenActivity(BaseCardCommand, frozen=True, tag="open_activity"):
    """Carries on with the activity of this name that the card keeps, or starts one."""

    name: Literal["learn", "puzzle", "train", "assist", "maker", "daily"]
    afresh: bool = False
    """Whether a new one takes the kept one's place. The other fields describe a new one."""
    lesson: Number | None = None
    rules: RuleSheet = RuleSheet()
    hard: bool = False
    level: str = ""
    """Of a puzzle, or of the computer as breaker."""
    seed: Seed = ""
    day: date | None = None
    """The date on the client's device. It is all that the daily code takes."""

    def __post_init__(self) -> None:
        require_usable(self.day)


class MakeWorksheet(BaseCardCommand, frozen=True, tag="make_worksheet"):
    rules: RuleSheet = RuleSheet()
    level: Literal["easy", "medium", "hard"] = "easy"
    count: Annotated[int, Meta(ge=1, le=MOST_ON_A_WORKSHEET)] = 6


class Act(BaseCommand, frozen=True, tag="act"):
    """Answers the question of this connection's activity, or uses one of its actions."""

    text: str = ""
    action: str = ""


ActivityCommand: TypeAlias = RetryGuess | RetryShown | OpenActivity | MakeWorksheet | Act

"""The parts of a room's view that a lesson adds. They are plain data."""

from msgspec import Struct

from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.view.fact_grid import FactGrid
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import RowView, RulesView


class Presentation(Struct, frozen=True, kw_only=True):
    """A finished board that the owner steps through. It takes the place of the boards."""

    title: str
    """Such as "Bo's board, round 2" or, with no name, "A board from round 2"."""
    seat: Seat | None
    """None if it has no name."""
    round: int
    rules: RulesView
    step: int
    """How many rows are on show."""
    steps: int
    progress: str
    """The same two in words: "guess 2 of 5"."""
    rows: tuple[RowView, ...]
    """Up to this step. Each has its grade as its note."""
    cited_rows: tuple[int, ...]
    """The earlier rows, counted from 1, whose clue the latest guess ignores."""
    secret: str | None
    """Kept back until the last step, so that a class can think along."""
    remarks: tuple[Remark, ...]
    """About the latest row on show."""
    facts: FactGrid | None
    """What the rows on show prove."""
    pending: bool
    """Whether the grades and facts are still being worked out. The remarks then say so."""


class BoardToDiscuss(Struct, frozen=True, kw_only=True):
    name: str
    reason: str
    command: RoomCommand
    """Presents it."""


class ClassSummary(Struct, frozen=True, kw_only=True):
    """What the owner is told after a round."""

    title: str
    remarks: tuple[Remark, ...]
    """Who solved it, who did not, and the most ignored clue."""
    boards: tuple[BoardToDiscuss, ...]
    pending: str = ""
    """What to show in place of `boards`, while they are being graded."""

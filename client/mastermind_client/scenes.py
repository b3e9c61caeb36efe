"""What a flow has to show and to ask. Both front ends are driven by these values alone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from mastermind_client.actions import Action
from mastermind_client.network.address import Address
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.fields import Row, Seat
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.room.table import Board, Table

FREE = "_"
"""A place that is still to be filled."""

Tone: TypeAlias = Literal["plain", "muted", "good", "bad", "win", "strong"]


class Remark(NamedTuple):
    text: str
    tone: Tone = "plain"


class Prompt(NamedTuple):
    label: str = ""
    """The question. Empty when nothing is being asked."""
    status: str = ""
    """What is going on, or awaited."""
    actions: tuple[Action, ...] = ()
    pegs: Rules | None = None
    """Set when the answer is a code."""
    hidden: bool = False
    free_text: bool = False
    """Whether words such as "help" are answers here, and commands only after a slash."""
    menu: bool = False
    """Whether a word that is a command elsewhere, such as "start", may name a choice."""
    default: str = ""
    """What Enter alone means in the full screen."""
    enter: str = "submit"
    """What the key bar says that Enter does."""
    holds_input: bool = False
    """Whether a piped line should wait for the next question."""
    outlasts_input: bool = False
    """Whether the end of piped input should."""


class RoomScene(NamedTuple):
    table: Table
    seat: Seat | None
    presence: Presence = Presence()
    connected: bool = True
    skew: float = 0
    addresses: Sequence[Address] = ()
    """Where friends can join, likeliest first. Empty in solo play."""
    notes: Sequence[str] = ()
    """A few words beside each row of the viewer's own board."""
    focus: Seat | None = None
    """Whose board the viewer has asked to see in detail."""
    held: str = ""
    """The pegs that are kept for the next guess, such as "RW__"."""
    crossed: frozenset[str] = frozenset()
    caption: str = ""
    """In solo play, what stands beside the code."""

    def filled_in(self, typed: str) -> str:
        """Typed pegs set around the held ones. Too many to fit there stand alone."""
        if not self.held or len(typed) > self.held.count(FREE):
            return typed
        pegs = iter(typed)
        return "".join(next(pegs, FREE) if place == FREE else place for place in self.held)

    @property
    def solo(self) -> bool:
        return not self.addresses

    @property
    def owns(self) -> bool:
        return self.seat is not None and self.seat == self.table.owner

    @property
    def board(self) -> Board | None:
        """This viewer's own board in the latest round."""
        round = self.table.round
        return round.boards.get(self.seat) if round and self.seat is not None else None

    @property
    def shown_board(self) -> Board | None:
        """The one board that is drawn large, if there is one."""
        boards = self.table.round.boards if self.table.round else {}
        return boards.get(self.focus or 0) or self.board

    @property
    def watching(self) -> bool:
        player = self.table.players.get(self.seat or 0)
        return player is None or player.role == "spectator"

    @property
    def rules(self) -> Rules:
        return self.table.round.rules if self.table.round else self.table.rules


class BoardScene(NamedTuple):
    """A board with no room behind it, such as one that a person scores by hand."""

    title: str
    rules: Rules
    rows: Sequence[Row] = ()
    pending: Code | None = None
    """A guess that has no clue yet."""
    secret: Code | None = None
    caption: str = ""
    remarks: Sequence[Remark] = ()
    notes: Sequence[str] = ()
    """A few words beside each row."""


class Choice(NamedTuple):
    label: str
    detail: str = ""


class MenuScene(NamedTuple):
    """A numbered list or, with no choices, just a backdrop for a question."""

    title: str
    choices: Sequence[Choice] = ()
    text: Sequence[str] = ()
    selected: int = 0


Scene: TypeAlias = RoomScene | BoardScene | MenuScene


class Example(NamedTuple):
    """A line of a page that shows pegs, and their clue if there is one."""

    label: str
    rules: Rules
    code: Code
    clue: tuple[int, int] | None = None


class Narrowing(NamedTuple):
    """A guess beside a bar, whose full length is 1, of the codes left before and after it."""

    row: Example
    before: float
    after: float
    text: str


PageLine: TypeAlias = str | Remark | Example | Narrowing


class Page(NamedTuple):
    """Something to read: it covers the full screen, and is simply printed in line mode."""

    title: str
    lines: Sequence[PageLine]

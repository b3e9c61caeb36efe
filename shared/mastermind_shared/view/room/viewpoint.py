"""What a view is made from: all that one viewer knows of a room, and has chosen for themselves."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from functools import cached_property, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from msgspec import Struct

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.room.permissions import Asker
from mastermind_shared.room.round import Board
from mastermind_shared.room.standings import Scorecard, scorecards
from mastermind_shared.room.table import Table
from mastermind_shared.solver import Count
from mastermind_shared.view.analyst import Analyst
from mastermind_shared.view.fact_grid import FactGrid
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.rules import Highlight

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Phase(Enum):
    """Where a player stands between one round and the next."""

    READY = auto()
    """They play whatever comes."""
    DECIDING = auto()
    """Their round is over, and they are being asked "Play again?"."""
    OVERTAKEN = auto()
    """The next round began before they answered. A yes or no is still taken, until they move."""


class Handover(NamedTuple):
    """A shared device changes hands twice in a round: to its maker, and then to its breakers."""

    round: int
    to_maker: bool


class Viewpoint(Struct, frozen=True, kw_only=True, dict=True):
    table: Table
    """Folded from the events that this viewer was sent, so it holds no secret of another's."""
    seat: Seat | None
    presence: Presence = Presence()
    now: float = 0
    """The time on the server's clock."""
    connected: bool = True
    compact: bool = False
    """Whether the view is to be sent over a network, and so must stay small in a crowd."""
    on_server: bool = False
    """Whether the server builds the view for a browser, or a terminal for itself."""
    addresses: tuple[str, ...] = ()
    """What friends can type to join, likeliest first."""
    web_address: str | None = None
    """What friends can open in a browser, if the server has a web page."""
    solo_caption: str = ""
    """In solo play, what stands beside the code, if not the usual words."""
    phase: Phase = Phase.READY
    focus: Seat | None = None
    """Whose board the viewer has asked to see in detail."""
    pegs_open: bool = False
    """Whether a leader has asked for that board's pegs too."""
    pencil: Pencil = Pencil()
    counting: bool = False
    counts: tuple[Count | None, ...] = ()
    """The codes left after each row of the viewer's board, where they have been counted."""
    facts: FactGrid | None = None
    highlights: tuple[Highlight, ...] = ()
    """What a hint points to on the viewer's board."""
    findings: Analyst | None = None
    """The counts and grades that are too slow to work out while a view is built.
    With None, the view does without them."""
    kept_scorecards: Sequence[Scorecard] | None = None
    """The table's, if they have been worked out already."""
    has_card: bool = False
    """Whether a terminal has a card to show. A page keeps its own."""
    handed_over: Handover | None = None
    """The last one after which someone said that they were ready."""

    @cached_property
    def scorecards(self) -> Sequence[Scorecard]:
        return scorecards(self.table) if self.kept_scorecards is None else self.kept_scorecards

    @cached_property
    def _worked_out(self) -> dict[Hashable, tuple[Any, object]]:
        """For `once_for_each_view`. A changed viewpoint starts with none."""
        return {}

    @property
    def solo(self) -> bool:
        return self.table.settings.solo

    @property
    def local(self) -> bool:
        return self.table.settings.local

    @property
    def asker(self) -> Asker:
        return Asker(self.table, self.seat, self.presence.away, self.now, self.presence.just_left)

    @property
    def is_owner(self) -> bool:
        return self.table.is_owner(self.seat)

    @property
    def is_leader(self) -> bool:
        return self.table.is_leader(self.seat)

    @property
    def exports_freely(self) -> bool:
        """Whether an export may be of any match, at any time.

        A terminal has the log already. The server reads it through only for the owner.
        """
        return self.is_owner or not self.compact

    @property
    def top_only(self) -> bool:
        """Whether the viewer is a pupil, a watcher or a big screen in a led room."""
        return self.table.led and not self.is_leader

    @property
    def clocks_run(self) -> bool:
        """False if the link is down, or if every player is away, which stops the real ones."""
        if not self.connected:
            return False
        away = self.presence.away
        return not away or any(person.seat not in away for person in self.table.people)

    @property
    def watching(self) -> bool:
        return self.table.role_of(self.seat) == "spectator"

    @property
    def own_board(self) -> Board | None:
        """The viewer's board in the latest round."""
        round = self.table.round
        return round.board_of(self.seat) if round else None

    @property
    def own_part(self) -> Board | None:
        """The same, as far as the viewer has played it."""
        round = self.table.round
        return round.part_of(self.seat) if round else None

    @property
    def guessing(self) -> bool:
        round = self.table.round
        return round is not None and round.is_guessing(self.seat)


def once_for_each_view(
    work: Callable[Concatenate[Viewpoint, _P], _T],
) -> Callable[Concatenate[Viewpoint, _P], _T]:
    """For what many parts of a view ask. Arguments go by identity, since a round has no hash."""

    @wraps(work)
    def once(viewpoint: Viewpoint, /, *arguments: _P.args, **keywords: _P.kwargs) -> _T:
        assert not keywords
        found, key = viewpoint._worked_out, (work, *map(id, arguments))
        if key not in found:  # The arguments are kept, so that nothing else gets their ids.
            found[key] = (work(viewpoint, *arguments, **keywords), arguments)
        result: _T = found[key][0]
        return result

    return once

"""The parts of a room's view that are there for those who watch. They are plain data."""

from msgspec import Struct

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.view.rules import RowView


class Closeness(Struct, frozen=True, kw_only=True):
    """A racer's bar."""

    share: float
    """From 0, before any clue, to 1, when the code is found."""
    text: str
    """Such as "12 codes left" or "closest row: 2 in place, 1 elsewhere"."""
    brief: str
    """The same for a narrow place: "12 left", "2 in place"."""


class RoundClock(Struct, frozen=True, kw_only=True):
    """The one large clock. Exactly one of `deadline`, `since` and `stopped_at` is set."""

    label: str
    deadline: float | None = None
    """It counts down to this time."""
    since: float | None = None
    """It counts up from this time, in a round with no limit."""
    stopped_at: float | None = None
    """It stands still at so many seconds, during a pause."""

    def seconds_at(self, now: float) -> float:
        """What the clock shows."""
        if self.deadline is not None:
            return max(self.deadline - now, 0)
        if self.since is not None:
            return max(now - self.since, 0)
        assert self.stopped_at is not None
        return self.stopped_at


class Reveal(Struct, frozen=True, kw_only=True):
    """The winner's whole board, once a round is over."""

    title: str
    seat: Seat
    rows: tuple[RowView, ...]


class PodiumPlace(Struct, frozen=True, kw_only=True):
    place: int
    name: str
    total: str
    """With its unit: "7 guesses"."""
    is_me: bool
    colors: tuple[str, ...] = ()
    """Those of the teams on this step."""


class Award(Struct, frozen=True, kw_only=True):
    title: str
    """Such as "Most accurate"."""
    name: str
    detail: str
    text: str
    """All three as a sentence."""


class Podium(Struct, frozen=True, kw_only=True):
    """The end of a match."""

    title: str
    places: tuple[PodiumPlace, ...]
    """The first three, best first. Tied players share a step, and a team stands on one."""
    awards: tuple[Award, ...]
    pending: str = ""
    """What to show in place of the awards, while the boards are being graded."""

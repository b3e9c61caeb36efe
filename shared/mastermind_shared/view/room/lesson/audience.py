"""Who is shown a presentation, and who the class summary."""

from mastermind_shared.language import trc
from mastermind_shared.view.room.viewpoint import Viewpoint


def sees_presentation(viewpoint: Viewpoint) -> bool:
    """Big screens and the owner always do. A player does unless busy, or looking at a board."""
    table = viewpoint.table
    if table.presentation is None:
        return False
    if viewpoint.watching or viewpoint.is_owner:
        return True
    is_busy = table.live is not None and not table.paused and table.live.includes(viewpoint.seat)
    return not is_busy and viewpoint.focus is None


def has_summary(viewpoint: Viewpoint) -> bool:
    """The owner has one after a race."""
    round = viewpoint.table.round
    if round is None or not round.over or not round.counts:
        return False
    return round.is_race and viewpoint.is_owner and not viewpoint.solo


def summary_name(viewpoint: Viewpoint) -> str:
    """An owner who raced or made the code is at home, and not in front of a class."""
    return trc("a button", "Class summary") if viewpoint.watching else trc("a button", "Summary")

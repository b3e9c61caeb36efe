"""What a led room says of its leader: when they are away, and before they leave."""

from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.viewpoint import Viewpoint


def leader_absence(viewpoint: Viewpoint) -> str:
    """Empty while the leader is here, or is only reloading a page."""
    table = viewpoint.table
    if not viewpoint.top_only:
        return ""
    if table.head not in table.players:
        return tr("The leader has left. No new round can start unless they come back.")
    if table.head in viewpoint.asker.gone:
        name = table.shown_name(table.head)
        return tr("{name}, the leader, is away. The next round waits for them.", name=name)
    return ""


def what_leaving_does(table: Table, seat: Seat | None) -> str:
    """Empty for anyone but the leader."""
    if not table.is_leader(seat):
        return ""
    return tr(
        "You lead this room. If you leave, nobody takes over, and no new round can start unless "
        "you come back. To let someone else lead, hand the room on first."
    )

"""What everyone in a room is told when its owner changes something."""

from msgspec import Struct

from mastermind_shared.protocol import events
from mastermind_shared.room.table import Table
from mastermind_shared.view.settings import settings_table

_KEPT = 3


class Announcement(Struct, frozen=True):
    seq: int
    """The number of its event, by which a page can tell a new one."""
    text: str


def announcements_after(
    earlier: tuple[Announcement, ...], event: events.Event, before: Table
) -> tuple[Announcement, ...]:
    """The latest few, oldest first, once an event has happened to the table `before`."""
    text = announcement_of(event, before)
    if not text:
        return earlier
    return (*earlier, Announcement(event.seq, text))[-_KEPT:]


def announcement_of(event: events.Event, before: Table) -> str:
    """A sentence for everyone, or nothing if the event needs none."""
    if isinstance(event, events.RoomChanged):
        return _changes(event, before)
    return ""


def _changes(event: events.RoomChanged, before: Table) -> str:
    old_rows = settings_table(before.rules, before.settings)
    new_rows = settings_table(event.rules.rules(), event.settings)
    changes = [
        f"{new.field.label}: {new.text}."
        for old, new in zip(old_rows, new_rows, strict=True)
        if old.value != new.value
    ]
    if not changes:
        return ""
    return f"{before.name(before.owner)} changed the settings. {' '.join(changes)}"

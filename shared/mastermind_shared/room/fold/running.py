"""How events change the running of a room: its rules, its chat, and its big screens."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.room.features import is_possible_without_symbols
from mastermind_shared.room.table import Person, Table

CHAT_KEPT = 50


def _room_created(table: Table, event: events.RoomCreated) -> Table:
    return _room_changed(replace(table, room=event.room), event)


def _room_changed(table: Table, event: events.RoomCreated | events.RoomChanged) -> Table:
    rules = event.rules.rules()
    if rules.has_own_symbols and not is_possible_without_symbols(rules):
        table = replace(table, log_needs_symbols=True)
    return replace(table, rules=rules, settings=event.settings)


def _chat_said(table: Table, event: events.ChatSaid) -> Table:
    is_hidden = not event.text
    if is_hidden or event.echo:
        return table
    chat = (*table.chat, event)
    return replace(table, chat=chat[-CHAT_KEPT:])


def _muted(table: Table, event: events.Muted) -> Table:
    person = Person(event.name, event.seat)
    if person in table.muted:
        return table
    return replace(table, muted=(*table.muted, person))


def _unmuted(table: Table, event: events.Unmuted) -> Table:
    muted = tuple(person for person in table.muted if person.name != event.name)
    return replace(table, muted=muted)


def _banned(table: Table, event: events.Banned) -> Table:
    return replace(table, banned=(*table.banned, event.name))


def _unbanned(table: Table, event: events.Unbanned) -> Table:
    return replace(table, banned=tuple(name for name in table.banned if name != event.name))


def _presented(table: Table, event: events.Presented) -> Table:
    round = table.ended_round(event.round)
    if round is None or event.step > len(round.boards[event.seat].rows):
        raise LookupError("there is no such row to present")
    return replace(table, presentation=event)


def _presentation_ended(table: Table, event: events.PresentationEnded) -> Table:
    return replace(table, presentation=None)


CHANGES: dict[type[events.Event], Callable[[Table, Any], Table]] = {
    events.RoomCreated: _room_created,
    events.RoomChanged: _room_changed,
    events.ChatSaid: _chat_said,
    events.Muted: _muted,
    events.Unmuted: _unmuted,
    events.Banned: _banned,
    events.Unbanned: _unbanned,
    events.Presented: _presented,
    events.PresentationEnded: _presentation_ended,
}

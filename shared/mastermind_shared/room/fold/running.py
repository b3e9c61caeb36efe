"""How events change the running of a room: its rules, chat and bans, and its big screens."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from mastermind_shared.protocol import events
from mastermind_shared.room.fold.naming import after_erasing, after_renaming
from mastermind_shared.room.table import Barred, Table

CHAT_KEPT = 50


def _room_created(table: Table, event: events.RoomCreated) -> Table:
    return _room_changed(replace(table, room=event.room), event)


def _room_changed(table: Table, event: events.RoomCreated | events.RoomChanged) -> Table:
    if table.players and event.settings.local != table.settings.local:
        raise LookupError("a room cannot begin or cease to be on one device")
    if event.settings.teams != table.settings.teams:
        table = replace(table, teams=(), teams_are_settled=False)
    return replace(table, rules=event.rules.rules(), settings=event.settings)


def _chat_said(table: Table, event: events.ChatSaid) -> Table:
    is_hidden = not event.text
    if is_hidden or event.echo:
        return table
    chat = (*table.chat, event)
    return replace(table, chat=chat[-CHAT_KEPT:])


def _muted(table: Table, event: events.Muted) -> Table:
    mute = Barred(event.name, event.seat, event.who, by_head=table.is_owner(table.head))
    if mute in table.muted:
        return table
    return replace(table, muted=(*table.muted, mute))


def _unmuted(table: Table, event: events.Unmuted) -> Table:
    muted = tuple(mute for mute in table.muted if mute.name != event.name)
    return replace(table, muted=muted)


def _banned(table: Table, event: events.Banned) -> Table:
    name = event.name
    if event.who is not None:
        table, name = after_erasing(table, event), event.label
    ban = Barred(name, seat=None, who=event.who, by_head=table.is_owner(table.head))
    return replace(table, banned=(*table.banned, ban))


def _unbanned(table: Table, event: events.Unbanned) -> Table:
    return replace(table, banned=tuple(ban for ban in table.banned if ban.name != event.name))


def _presented(table: Table, event: events.Presented) -> Table:
    round = table.ended_round(event.round)
    if round is None or event.step > len(round.board(event.seat).rows):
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
    events.Renamed: after_renaming,
    events.Presented: _presented,
    events.PresentationEnded: _presentation_ended,
}

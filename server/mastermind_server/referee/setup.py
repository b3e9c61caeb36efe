"""A room's rules and settings: opening it with them, and changing them."""

from typing import Any

import msgspec

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import InvalidRules, Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import RuleSheet, Seat, Settings

_ANY_TIME = ("locked", "muted", "unlisted")


def open_room(draft: Draft, room: str, command: commands.Create, password_hash: str | None) -> None:
    settings = _changed(Settings(), command.settings)
    created = events.RoomCreated(room, _filled_in(command.rules), settings)
    draft.record(created, seal=Seal(password_hash=password_hash) if password_hash else None)


def configure(draft: Draft, seat: Seat, command: commands.Configure) -> None:
    draft.require_owner(seat, "change the room")
    table = draft.table
    before = RuleSheet.of(table.rules)
    rules = before if command.rules is None else _filled_in(command.rules)
    settings = _changed(table.settings, command.settings)
    doors = {name: getattr(settings, name) for name in _ANY_TIME}
    if rules != before or settings != msgspec.structs.replace(table.settings, **doors):
        draft.require_break("change the game")
        if table.in_match:
            raise Refusal("match_running", "You can change the game when this match is over.")
    draft.record(events.RoomChanged(rules, settings))


def _filled_in(rules: str | RuleSheet) -> RuleSheet:
    try:
        return RuleSheet.of((RuleSheet(rules) if isinstance(rules, str) else rules).rules())
    except InvalidRules as error:
        raise Refusal("bad_rules", str(error)) from None


def _changed(settings: Settings, changes: dict[str, Any]) -> Settings:
    try:
        return msgspec.convert(msgspec.structs.asdict(settings) | changes, Settings)
    except msgspec.ValidationError as error:
        raise Refusal("bad_settings", f"Those settings cannot be used: {error}.") from None

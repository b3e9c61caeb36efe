"""A room's rules and settings: opening it with them, and changing them."""

from typing import Any

import msgspec

from mastermind_server.referee import local, seating
from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Seal
from mastermind_shared.deduction.evasion import require_evadable
from mastermind_shared.errors import InvalidRules, Refusal
from mastermind_shared.language import Phrase, tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import FEWEST_TEAMS, RuleSheet, Seat, Settings
from mastermind_shared.protocol.wrong_values import what_is_wrong
from mastermind_shared.room.duel import is_for_duels
from mastermind_shared.room.permissions import Permission
from mastermind_shared.settings import SETTINGS

_WHY_NO_ROTATION = {
    "duel": Phrase(
        "In a duel both players make a code in every round, so the maker cannot rotate. "
        'Turn "rotate" off.'
    ),
    "teams": Phrase(
        "A player who made the code could tell their team, so the maker cannot rotate. "
        'Turn "rotate" off.'
    ),
}


def open_room(draft: Draft, room: str, command: commands.Create, password_hash: str | None) -> None:
    """Write a room's first event."""
    settings = local.fitted_settings(_changed(Settings(), command.settings), command)
    if settings.evasive and command.role != "breaker":
        raise Refusal(
            "bad_settings", tr("The computer can be evasive only when you break its code.")
        )
    created = events.RoomCreated(room, _rule_sheet(command.rules, settings), settings)
    seal = Seal(password_hash=password_hash, club=command.club)
    draft.record(created, seal=None if seal == Seal() else seal)


def configure(draft: Draft, seat: Seat, command: commands.Configure) -> None:
    """Change who has access, which is possible at any time, or the game itself."""
    table = draft.table
    old_rules = RuleSheet.of(table.rules)
    settings = _changed(table.settings, command.settings)
    rules = old_rules if command.rules is None else _rule_sheet(command.rules, settings)
    if settings.evasive != table.settings.evasive:
        raise Refusal("bad_settings", tr("Only a new room can have the evasive maker, or not."))
    if settings.solo != table.settings.solo:
        raise Refusal(
            "bad_settings", tr("Only a new room can be for playing the computer, or not.")
        )
    if settings.local != table.settings.local:
        raise Refusal("bad_settings", tr("Only a new room can be for sharing one device."))
    if rules != old_rules or _changes_play(table.settings, settings):
        draft.require(seat, Permission.CHANGE_GAME)
    draft.record(events.RoomChanged(rules, settings))
    if is_for_duels(draft.table):
        seating.seat_for_duel(draft)
    else:
        seating.seat_after_duels(draft)


def _changes_play(old: Settings, new: Settings) -> bool:
    """Whether they differ in more than who has access."""
    changed = [key for key in new.__struct_fields__ if getattr(new, key) != getattr(old, key)]
    return not all(SETTINGS[key].access for key in changed)


def _rule_sheet(given: str | RuleSheet, settings: Settings) -> RuleSheet:
    """A preset's name or a partial sheet, as a sheet with every field."""
    sheet = RuleSheet(preset=given) if isinstance(given, str) else given
    try:
        rules = sheet.rules()
        if settings.evasive:
            require_evadable(rules)
    except InvalidRules as error:
        raise Refusal("bad_rules", str(error)) from None
    return RuleSheet.of(rules)


def _changed(settings: Settings, changes: dict[str, Any]) -> Settings:
    try:
        changed = msgspec.convert(msgspec.structs.asdict(settings) | changes, Settings)
    except msgspec.ValidationError:
        cause = what_is_wrong(msgspec.json.encode(changes), Settings)
        raise Refusal(
            "bad_settings", tr("Those settings cannot be used: {cause}.", cause=cause)
        ) from None
    changed = _with_mode_settled(changed, changes)
    if changed.evasive and not changed.solo:
        raise Refusal("bad_settings", tr('The evasive maker plays only in a room that is "solo".'))
    if changed.solo:
        return msgspec.structs.replace(changed, locked=True, unlisted=True, hints=True)
    return changed


def _with_mode_settled(settings: Settings, changes: dict[str, Any]) -> Settings:
    """A number of teams alone chooses that mode, and none ends it. No other mode has one."""
    mode = settings.mode
    if "teams" in changes and "mode" not in changes:
        if settings.teams:
            mode = "teams"
        elif mode == "teams":
            mode = "race"
    if changes.get("teams") and mode != "teams":
        raise Refusal(
            "bad_settings",
            tr('The mode "{mode}" has no teams. Set only one of the two.', mode=mode),
        )
    if mode in _WHY_NO_ROTATION and settings.rotate:
        raise Refusal("bad_settings", str(_WHY_NO_ROTATION[mode]))
    if mode in ("duel", "teams") and settings.solo:
        raise Refusal("bad_settings", tr("A duel or teams need a room that others can join."))
    teams = (settings.teams or FEWEST_TEAMS) if mode == "teams" else None
    return msgspec.structs.replace(settings, mode=mode, teams=teams)

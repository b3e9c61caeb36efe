"""Opening a room for people who share one device."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Settings
from mastermind_shared.room.local import checked_players


def fitted_settings(settings: Settings, command: commands.Create) -> Settings:
    """A local room has one board and no match. It has no clock, since passing takes time."""
    if not settings.local:
        if command.others:
            raise Refusal("bad_settings", tr('To seat "others", add the setting "local": true.'))
        return settings
    if settings.solo:
        raise Refusal("bad_settings", tr('A room cannot be both "solo" and "local". Choose one.'))
    if settings.mode in ("duel", "teams"):
        raise Refusal("bad_settings", tr('A "local" room has one board. Leave out the "mode".'))
    if command.role == "spectator":
        raise Refusal("bad_settings", tr('Everyone in a "local" room plays. Leave out the "role".'))
    breakers = checked_players([command.name, *command.others])[1:]
    settings = replace(settings, mode="coop" if len(breakers) > 1 else "race")
    return replace(settings, locked=True, unlisted=True, rotate=True, rounds=None, clock=None)


def seat_others(draft: Draft, command: commands.Create) -> None:
    """They have no connection, token or card."""
    if draft.table.settings.local:
        for name in checked_players([command.name, *command.others])[1:]:
            seat = draft.table.last_seat + 1
            draft.record(events.PlayerJoined(seat, name, "breaker", local=True))

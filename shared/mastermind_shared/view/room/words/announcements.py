"""What everyone in a room is told of how it is run: a change of settings, a pause, a ban."""

from functools import lru_cache

from msgspec import Struct

from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.table import News, Table
from mastermind_shared.room.teams import team_of
from mastermind_shared.view.settings import settings_table

_SHOWN = 3
_ADDRESS_BANNED = "Someone is banned from this room, and so is their address."
_EXTRAS: dict[Extra, str] = {
    "double_time": "{name} has twice the time for each guess.",
    "no_clock": "{name} plays with no clock.",
    "hints": "{name} may ask for hints.",
}
_NAME_CHANGES = (events.Banned, events.Renamed)


class Announcement(Struct, frozen=True):
    seq: int
    """The number of its event, by which a page can tell a new one."""
    text: str


def announcements_of(table: Table, viewer: Seat | None) -> tuple[Announcement, ...]:
    """The latest few, oldest first."""
    announcements = []
    for news in table.news[-_SHOWN:]:
        text = _sentence(table, news, viewer)
        if text:
            announcements.append(Announcement(news.event.seq, text))
    return tuple(announcements)


def last_renaming(table: Table) -> int:
    """The number of the event that last took a name away, or 0 if that is no longer news."""
    changes = [each.event for each in table.news if isinstance(each.event, _NAME_CHANGES)]
    return changes[-1].seq if changes else 0


def _sentence(table: Table, news: News, viewer: Seat | None) -> str:
    event = news.event
    match event:
        case events.RoomChanged():
            return _changes(news, event)
        case events.Paused():
            return f"{table.name(event.seat)} paused the round."
        case events.Resumed():
            return "The pause is over. Play on!"
        case events.DealtIn():
            return _dealt_in(table.name(event.seat), news)
        case events.OwnerChanged():
            return _new_leader(table, event.seat, viewer) if event.handed else ""
        case events.TeamsChanged():
            return _new_teams(table, event, viewer)
        case events.Allowed():
            return _allowed(table.name(event.seat), event.extras)
        case _:
            return _keeping_order(event)


def _keeping_order(
    event: events.Muted | events.Unmuted | events.Banned | events.Unbanned | events.Renamed,
) -> str:
    match event:
        case events.Muted():
            return f"{event.name} is muted."
        case events.Unmuted():
            return f"{event.name} can chat again."
        case events.Banned():
            return _ADDRESS_BANNED if event.address_too else "Someone is banned from this room."
        case events.Unbanned():
            return "A ban has been lifted."
        case events.Renamed():
            return f"Someone has a new name: {event.name}." if event.by_owner else ""


def _allowed(name: str, extras: tuple[Extra, ...]) -> str:
    sentences = [_EXTRAS[extra] for extra in extras] or ["{name} plays like everyone else again."]
    return " ".join(sentence.format(name=name) for sentence in sentences)


def _new_leader(table: Table, leader: Seat, viewer: Seat | None) -> str:
    if leader == viewer:
        return "You lead the room now."
    return f"{table.name(leader)} leads the room now."


def _new_teams(table: Table, event: events.TeamsChanged, viewer: Seat | None) -> str:
    team = team_of(event.teams, event.moved or viewer)
    if team is None:
        return "The teams have been shuffled."
    if event.moved is None:
        return f"The teams have been shuffled. You are in {team.name}."
    if event.moved == viewer:
        return f"You have been moved to {team.name}."
    return f"{table.name(event.moved)} has been moved to {team.name}."


def _dealt_in(name: str, news: News) -> str:
    dealt_in = f"{name} is dealt in, as a breaker from the next round."
    if news.settings.mode == "coop":
        return dealt_in
    return f"{dealt_in} A round that they missed counts {news.rules.guesses + 1} points."


@lru_cache(maxsize=256)  # Every view of a room repeats its latest changes.
def _changes(before: News, event: events.RoomChanged) -> str:
    """Empty if nothing changed."""
    rules = event.rules.rules()
    changes = []
    if rules != before.rules:
        changes.append(f"Rules: {rules.title}.")
    if rules.guesses != before.rules.guesses and "guess" not in rules.title:
        changes.append(f"Guesses: {rules.guesses}.")
    old_rows = settings_table(rules, before.settings)
    new_rows = settings_table(rules, event.settings)
    for old, new in zip(old_rows, new_rows, strict=True):
        if old.value != new.value:
            changes.append(f"{new.label}: {new.text}.")
    if not changes:
        return ""
    return f"The settings have changed. {' '.join(changes)}"

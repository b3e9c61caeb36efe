"""What everyone in a room is told of how it is run: a change of settings, a pause, a ban."""

from msgspec import Struct

from mastermind_shared.language import Phrase, cached_by_language, tr, trn
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.table import News, Table
from mastermind_shared.room.teams import team_of
from mastermind_shared.shown_names import shown_name, shown_visitor
from mastermind_shared.view.settings import settings_table

_SHOWN = 3
_EXTRAS: dict[Extra, Phrase] = {
    "double_time": Phrase("{name} has twice the time for each guess."),
    "no_clock": Phrase("{name} plays with no clock."),
    "hints": Phrase("{name} may ask for hints."),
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
            return tr("{name} paused the round.", name=table.shown_name(event.seat))
        case events.Resumed():
            return tr("The pause is over. Play on!")
        case events.DealtIn():
            return _dealt_in(table.shown_name(event.seat), news)
        case events.SeatHanded():
            return tr("{name} has been handed their seat back.", name=table.shown_name(event.seat))
        case events.OwnerChanged():
            return _new_leader(table, event.seat, viewer) if event.handed else ""
        case events.TeamsChanged():
            return _new_teams(table, event, viewer)
        case events.Allowed():
            return _allowed(table.shown_name(event.seat), event.extras)
        case _:
            return _keeping_order(table, event)


def _keeping_order(
    table: Table,
    event: events.Muted | events.Unmuted | events.Banned | events.Unbanned | events.Renamed,
) -> str:
    seated = {player.name for player in table.players.values()}
    match event:
        case events.Muted():
            return tr("{name} is muted.", name=shown_visitor(event.name, seated))
        case events.Unmuted():
            return tr("{name} can chat again.", name=shown_visitor(event.name, seated))
        case events.Banned():
            if event.address_too:
                return tr("Someone is banned from this room, and so is their address.")
            return tr("Someone is banned from this room.")
        case events.Unbanned():
            return tr("A ban has been lifted.")
        case events.Renamed():
            if not event.by_owner:
                return ""
            return tr("Someone has a new name: {name}.", name=shown_name(event.name))


def _allowed(name: str, extras: tuple[Extra, ...]) -> str:
    if not extras:
        return tr("{name} plays like everyone else again.", name=name)
    return " ".join(str(_EXTRAS[extra].with_values(name=name)) for extra in extras)


def _new_leader(table: Table, leader: Seat, viewer: Seat | None) -> str:
    if leader == viewer:
        return tr("You lead the room now.")
    return tr("{name} leads the room now.", name=table.shown_name(leader))


def _new_teams(table: Table, event: events.TeamsChanged, viewer: Seat | None) -> str:
    team = team_of(event.teams, event.moved or viewer)
    if team is None:
        return tr("The teams have been shuffled.")
    if event.moved is None:
        return tr("The teams have been shuffled. You are in {team}.", team=team.title)
    if event.moved == viewer:
        return tr("You have been moved to {team}.", team=team.title)
    return tr(
        "{name} has been moved to {team}.", name=table.shown_name(event.moved), team=team.title
    )


def _dealt_in(name: str, news: News) -> str:
    dealt_in = tr("{name} is dealt in, as a breaker from the next round.", name=name)
    if news.settings.mode == "coop":
        return dealt_in
    penalty = trn(
        "A round that they missed counts {count} point.",
        "A round that they missed counts {count} points.",
        news.rules.guesses + 1,
    )
    return f"{dealt_in} {penalty}"


@cached_by_language  # Every view of a room repeats its latest changes.
def _changes(before: News, event: events.RoomChanged) -> str:
    """Empty if nothing changed."""
    rules = event.rules.rules()
    changes = []
    if rules != before.rules:
        changes.append(tr("Rules: {rules}.", rules=rules.worded_title))
    if rules.guesses != before.rules.guesses and not rules.has_own_guesses:
        changes.append(tr("Guesses: {number}.", number=rules.guesses))
    old_rows = settings_table(rules, before.settings)
    new_rows = settings_table(rules, event.settings)
    for old, new in zip(old_rows, new_rows, strict=True):
        if old.value != new.value:
            changes.append(tr("{setting}: {value}.", setting=new.label, value=new.text))
    if not changes:
        return ""
    return " ".join([tr("The settings have changed."), *changes])

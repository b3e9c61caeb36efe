"""What each person is called in a room, and whom the owner means by a name."""

from collections.abc import Iterable

from msgspec.structs import replace

from mastermind_server.presence.connections import Attendee
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.visitors import Visitor
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat, is_removed
from mastermind_shared.room.names import distinct_name, likeness, look_alike
from mastermind_shared.room.table import Table
from mastermind_shared.room.teams import team_names
from mastermind_shared.shown_names import NAMELESS, WATCHING, stored_name
from mastermind_shared.text import quoted


def visitor_for(draft: Draft, attendee: Attendee) -> Visitor:
    """Someone whom the room knows, or else whom the next event will make known."""
    visitor = draft.state.vault.visitor(attendee.person)
    if visitor is None:
        visitor = Visitor(who=draft.table.seq + 1, name="", person=attendee.person)
    return replace(visitor, address=attendee.address)


def seal_of(visitor: Visitor) -> Seal:
    return Seal(person=visitor.person, address=visitor.address)


def seat_of(table: Table, visitor: Visitor) -> Seat | None:
    """Where someone sits now."""
    for seat in visitor.seats:
        if seat in table.players:
            return seat
    return None


def may_know_code(table: Table, visitor: Visitor) -> bool:
    """Of the round that is being played, in any seat that they have had."""
    round = table.live
    return round is not None and any(round.may_know_code(seat) for seat in visitor.seats)


def player_name(draft: Draft, visitor: Visitor, asked_for: str, attendee: Attendee) -> str:
    """The name for a seat. Results go by name, so it differs from that of anyone else who has any.

    Outside a match, someone with no card is taken for the player who left under the same name.
    """
    table = draft.table
    was_banned = any(is_removed(table.name(seat)) for seat in visitor.seats)
    could_spell_out_code = may_know_code(table, visitor) and not was_banned
    if visitor.is_named_by_owner or could_spell_out_code:
        asked_for = visitor.name
    names = {
        seat: player.name for seat, player in (*table.players.items(), *table.departed.items())
    }
    if table.in_match or attendee.brought_card:
        names |= table.former_names
    taken = [name for seat, name in names.items() if seat not in visitor.seats]
    taken += team_names(table)
    if attendee.brought_card:
        taken += [mute.name for mute in table.muted if mute.who not in (visitor.who, None)]
    return distinct_name(asked_for, taken)


def watcher_name(draft: Draft, visitor: Visitor, spectator: Attendee) -> str:
    """A spectator's name as others see it, which differs from everyone else's.

    Someone with no card may have the name of a spectator who has gone, since it may be theirs.
    """
    table, asked_for = draft.table, spectator.name
    if visitor.is_named_by_owner or seat_of(table, visitor) is not None:
        return visitor.name
    others = [other for other in draft.state.vault.visitors.values() if other.who != visitor.who]
    if not asked_for:
        asked_for = visitor.name
    elif not spectator.brought_card and any(look_alike(other.name, asked_for) for other in others):
        here = {attendee.person for attendee in draft.situation.people()}
        others = [other for other in others if other.person in here]
    taken = [player.name for player in table.players.values()] + [other.name for other in others]
    return distinct_name(asked_for or NAMELESS, taken)


def record_name(draft: Draft, visitor: Visitor, name: str, *, by_owner: bool) -> None:
    seats = seats_to_rename(draft.table, visitor) if by_owner else visitor.seats
    draft.record(events.Renamed(name, visitor.who, seats, by_owner), seal=seal_of(visitor))


def seats_to_rename(table: Table, visitor: Visitor) -> tuple[Seat, ...]:
    """All that someone has had, and those that count as theirs because they had the same name."""
    own_names = {table.name(seat) for seat in visitor.seats}
    namesakes = [seat for seat, name in table.former_names.items() if name in own_names]
    return tuple(sorted({*visitor.seats, *namesakes}))


def visitor_named(draft: Draft, typed: str) -> Visitor:
    """Whom the owner means: a player, or else a spectator, or someone who has been here."""
    table, visitors = draft.table, draft.state.vault.visitors
    named: list[tuple[str, Visitor]] = []
    if closest(typed, [player.name for player in table.players.values() if player.computer]):
        raise Refusal(
            "unknown_seat", tr("{name} is not a person. You can remove it.", name=quoted(typed))
        )
    if not stored_name(typed, [each.name for each in table.people]).rstrip().endswith(WATCHING):
        named += [(player.name, visitors[player.who]) for player in table.people]
    for line in reversed(table.chat):
        if line.name and line.who is not None and line.who in visitors:
            named.append((line.name.removesuffix(WATCHING), visitors[line.who]))
    named += [(visitor.name, visitor) for visitor in _watchers_with_names(draft)]
    named += _names_left_behind(draft)
    met = [*reversed(list(visitors.values())), *_earlier_speakers(draft)]
    named += [(visitor.name, visitor) for visitor in met]
    name = closest(typed, [name for name, _visitor in named])
    if name is None:
        raise Refusal(
            "unknown_seat",
            tr("Nobody here is called {name}. Check the name.", name=quoted(typed)),
        )
    return next(visitor for known_as, visitor in named if known_as == name)


def closest(typed: str, names: Iterable[str]) -> str | None:
    """The first name that was typed, in any case. Failing that, the first that looks like it."""
    candidates = list(names)
    wanted = " ".join(stored_name(typed, candidates).split()).removesuffix(WATCHING)
    for name in candidates:
        if likeness(name) == likeness(wanted):
            return name
    for name in candidates:
        if look_alike(name, wanted):
            return name
    return None


def _watchers_with_names(draft: Draft) -> list[Visitor]:
    """The spectators who are connected. One who has neither a name nor a line cannot be meant."""
    players = [player.name for player in draft.table.players.values()]
    known = {visitor.person: visitor for visitor in draft.state.vault.visitors.values()}
    watchers = []
    for attendee in draft.situation.people():
        if attendee.seat is not None or attendee.person is None or not attendee.name:
            continue
        visitor = known.get(attendee.person, Visitor(draft.table.seq + 1, "", attendee.person))
        if not visitor.is_named_by_owner and seat_of(draft.table, visitor) is None:
            name = distinct_name(attendee.name, players)
            watchers.append(replace(visitor, name=name, address=attendee.address))
    return watchers


def _names_left_behind(draft: Draft) -> list[tuple[str, Visitor]]:
    """Those of people who have given up a seat, and may go by another name since."""
    by_seat = draft.state.vault.visitors_by_seat()
    names = sorted(draft.table.former_names.items())
    names += [(player.seat, player.name) for player in draft.table.leavers]
    return [(name, by_seat[seat]) for seat, name in reversed(names) if seat in by_seat]


def _earlier_speakers(draft: Draft) -> list[Visitor]:
    """The spectators in the chat of whom only a name is known."""
    lines = [line for line in draft.table.chat if line.who not in draft.state.vault.visitors]
    names = [line.name.removesuffix(WATCHING) for line in lines if line.name]
    return [Visitor(draft.table.seq + 1, name) for name in names]

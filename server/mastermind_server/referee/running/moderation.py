"""Muting, banning and renaming one person, who may be a player or a spectator.

A mute or a ban follows the card. It also covers the name, for whoever comes with no card.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mastermind_server.addresses import share_machine
from mastermind_server.presence.connections import Attendee
from mastermind_server.referee import naming
from mastermind_server.referee.draft import Draft, State
from mastermind_server.referee.visitors import Visitor
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import REMOVED, PersonId, Seat, Who
from mastermind_shared.room.names import checked_name, distinct_name, look_alike
from mastermind_shared.room.permissions import bans_to_lift, mutes_to_lift, not_yours_to_lift
from mastermind_shared.room.table import Barred, Table
from mastermind_shared.room.teams import team_names
from mastermind_shared.shown_names import WATCHING, shown_watcher
from mastermind_shared.text import quoted


def mute(draft: Draft, seat: Seat, command: commands.Mute) -> None:
    visitor = _other_person(draft, command.name, by=seat)
    if any(mute.who == visitor.who for mute in draft.table.muted):
        raise Refusal(
            "unknown_seat", tr("{name} is muted already.", name=shown_watcher(visitor.name))
        )
    muted = events.Muted(visitor.name, naming.seat_of(draft.table, visitor), visitor.who)
    draft.record(muted, seal=naming.seal_of(visitor))


def unmute(draft: Draft, seat: Seat, command: commands.Unmute) -> None:
    mute = _barred_by_name(draft.state, draft.table.muted, command.name)
    if mute is None:
        raise Refusal(
            "unknown_seat", tr("Nobody called {name} is muted.", name=quoted(command.name))
        )
    of_that_name = {each for each in draft.table.muted if each.name == mute.name}
    if not of_that_name <= set(mutes_to_lift(draft.asker(seat))):
        raise not_yours_to_lift()
    draft.record(events.Unmuted(mute.name))


def ban(draft: Draft, seat: Seat, command: commands.Ban) -> None:
    """Remove a person, keep them out, and put a label in place of their name."""
    table = draft.table
    visitor = _other_person(draft, command.name, by=seat)
    their_seat = naming.seat_of(table, visitor)
    if command.address_too:
        visitor = replace(visitor, address=_address_to_ban(draft, visitor, by=seat))
    banned = events.Banned(
        visitor.name,
        their_seat,
        address_too=command.address_too,
        who=visitor.who,
        label=distinct_name(REMOVED, names_in_use(table)),
        seats=naming.seats_to_rename(table, visitor),
    )
    public = replace(banned, name=banned.label)
    draft.record(public, private=banned, audience=draft.owner_alone, seal=naming.seal_of(visitor))
    if their_seat is not None:
        draft.record(events.PlayerLeft(their_seat, removed=True))


def unban(draft: Draft, seat: Seat, command: commands.Unban) -> None:
    ban = _barred_by_name(draft.state, draft.table.banned, command.name)
    if ban is None:
        raise Refusal(
            "unknown_seat", tr("Nobody called {name} is banned.", name=quoted(command.name))
        )
    if ban not in bans_to_lift(draft.asker(seat)):
        raise not_yours_to_lift()
    draft.record(events.Unbanned(ban.name))


def rename(draft: Draft, seat: Seat, command: commands.Rename) -> None:
    table = draft.table
    visitor = _person_in_reach(draft, command.name, by=seat)
    name = checked_name(command.to)
    if any(look_alike(name, team) for team in team_names(table)):
        raise Refusal(
            "bad_name", tr("A team is called {name}. Choose another name.", name=quoted(name))
        )
    taken = names_in_use(table, besides=naming.seats_to_rename(table, visitor), who=visitor.who)
    for line in table.chat:
        if line.name and line.seat is None and line.who != visitor.who:
            taken.append(line.name.removesuffix(WATCHING))
    if distinct_name(name, taken) != name:
        raise Refusal(
            "bad_name", tr("Someone here is called {name}. Choose another name.", name=quoted(name))
        )
    naming.record_name(draft, visitor, name, by_owner=True)


def is_muted(state: State, spectator: Attendee) -> bool:
    return _any_covers(state, state.table.muted, spectator.name, spectator)


def banned_people(state: State) -> set[PersonId]:
    visitors = [state.vault.visitors[ban.who] for ban in state.table.banned if ban.who is not None]
    return {visitor.person for visitor in visitors if visitor.person is not None}


def require_not_banned(state: State, name: str, attendee: Attendee) -> None:
    """Refuse someone with no seat. A ban of an address spares those whom the room has met."""
    room = state.table.room
    if attendee.person in banned_people(state):
        raise Refusal(
            "banned",
            tr("The owner of room {room} has banned you. Ask them to let you in.", room=room),
        )
    is_stranger = state.vault.visitor(attendee.person) is None
    if is_stranger and attendee.address in state.vault.banned_addresses.values():
        raise Refusal(
            "banned",
            tr(
                "The owner of room {room} has banned newcomers from this device or network. "
                "Ask them to let you in.",
                room=room,
            ),
        )
    if _any_covers(state, state.table.banned, name, attendee):
        raise Refusal(
            "banned",
            tr("The owner of room {room} has banned that name. Ask them to let you in.", room=room),
        )


def _any_covers(state: State, barred: Sequence[Barred], asked_for: str, attendee: Attendee) -> bool:
    """Whether one of these mutes or bans applies to someone with no seat."""
    known = state.vault.visitor(attendee.person)
    if known is not None and any(each.who == known.who for each in barred):
        return True
    has_card = attendee.brought_card or known is not None
    names = []
    for each in barred:
        visitor = state.vault.visitors.get(each.who or 0)
        if visitor is None:
            names.append(each.name)
        elif visitor.person is None or not has_card:
            names.append(visitor.name)
    if not asked_for or not names:
        return False
    numbered = distinct_name(asked_for, [player.name for player in state.table.players.values()])
    return any(look_alike(name, asked_for) or look_alike(name, numbered) for name in names)


def _barred_by_name(state: State, barred: Iterable[Barred], typed: str) -> Barred | None:
    """By the name on the table, or else by the person's own."""
    by_name = {each.name: each for each in barred}
    for each in list(by_name.values()):
        if each.who is not None:
            by_name.setdefault(state.vault.visitors[each.who].name, each)
    name = naming.closest(typed, by_name)
    return None if name is None else by_name[name]


def _other_person(draft: Draft, typed: str, *, by: Seat) -> Visitor:
    visitor = _person_in_reach(draft, typed, by=by)
    if by in visitor.seats:
        raise Refusal("unknown_seat", tr("You cannot do that to yourself."))
    return visitor


def _person_in_reach(draft: Draft, typed: str, *, by: Seat) -> Visitor:
    table = draft.table
    visitor = naming.visitor_named(draft, typed)
    if table.head in visitor.seats and by not in visitor.seats:
        raise Refusal(
            "not_owner",
            tr("{name} opened this room, so nobody can do that to them.", name=visitor.name),
        )
    for ban in table.banned:
        if ban.who == visitor.who or (ban.who is None and ban.name == visitor.name):
            raise Refusal("unknown_seat", tr("That person is banned already."))
    return visitor


def names_in_use(table: Table, besides: Iterable[Seat] = (), who: Who | None = None) -> list[str]:
    seats = {*table.players, *table.former_names} - set(besides)
    barred = [each.name for each in (*table.muted, *table.banned) if who is None or each.who != who]
    return [table.name(seat) for seat in seats] + barred


def _address_to_ban(draft: Draft, visitor: Visitor, *, by: Seat) -> str:
    address = _address_of(draft, visitor)
    if address is None:
        raise Refusal("unknown_seat", tr("Their address is not known. Ban only the person."))
    owner = draft.state.vault.visitors[draft.table.players[by].who]
    own_address = _address_of(draft, owner)
    if own_address is not None and share_machine(address, own_address):
        raise Refusal(
            "unknown_seat",
            tr(
                "They have the same address as you, and so may everyone here. Ban only the "
                "person, and lock the room."
            ),
        )
    return address


def _address_of(draft: Draft, visitor: Visitor) -> str | None:
    """Where someone is connected from, or else last was."""
    for attendee in draft.situation.people():
        if attendee.seat in visitor.seats:
            return attendee.address
    return visitor.address

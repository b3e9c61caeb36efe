"""Muting and banning one person, who may be a player or a spectator.

Spectators have no seat and may share a name, so their address is what tells them apart.
"""

from collections.abc import Iterable, Sequence

from mastermind_server.addresses import share_machine
from mastermind_server.referee.draft import Draft, State
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.lookalikes import looks_of
from mastermind_shared.room.names import distinct_name, likeness, look_alike
from mastermind_shared.room.table import CREATOR, Person, Table
from mastermind_shared.text import quoted

WATCHING = " (watching)"
"""What the chat writes after a spectator's name."""


def mute(draft: Draft, seat: Seat, command: commands.Mute) -> None:
    """Of spectators who share the name, this mutes the last to speak. Once more mutes them all."""
    person = _person_named(draft, command.name, by=seat, verb="mute")
    vault = draft.state.vault
    muted = events.Muted(person.name, person.seat)
    if person in draft.table.muted:
        if person.name not in vault.muted_addresses:
            raise Refusal("unknown_seat", f"{person.name} is muted already.")
        draft.record(muted)
        return
    last_speaker = vault.speakers.get(person.name + WATCHING)
    if person.seat is None and last_speaker and _addresses_of(draft, person) - {last_speaker}:
        draft.record(muted, seal=Seal(address=last_speaker))
    else:
        draft.record(muted)


def unmute(draft: Draft, seat: Seat, command: commands.Unmute) -> None:
    table = draft.table
    name = _closest(command.name, [person.name for person in table.muted])
    if name is None:
        raise Refusal("unknown_seat", f"Nobody called {quoted(command.name)} is muted.")
    draft.record(events.Unmuted(name))


def ban(draft: Draft, seat: Seat, command: commands.Ban) -> None:
    """Keep a name out, and its address too if that is surely nobody else's."""
    person = _person_named(draft, command.name, by=seat, verb="ban")
    if person.name in draft.table.banned:
        raise Refusal("unknown_seat", f"{person.name} is banned already.")
    address = _own_address(draft, person)
    banned = events.Banned(person.name, person.seat, address_too=address is not None)
    if address is None:
        draft.record(banned)
    else:
        draft.record(banned, seal=Seal(address=address))
    if person.seat is not None:
        draft.record(events.PlayerLeft(person.seat, removed=True))


def unban(draft: Draft, seat: Seat, command: commands.Unban) -> None:
    name = _closest(command.name, draft.table.banned)
    if name is None:
        raise Refusal("unknown_seat", f"Nobody called {quoted(command.name)} is banned.")
    draft.record(events.Unbanned(name))


def shown_name(asked_for: str, table: Table) -> str:
    """A spectator's name as others see it, which differs from every player's."""
    return distinct_name(asked_for, [player.name for player in table.players.values()])


def is_muted_spectator(state: State, name: str, address: str | None) -> bool:
    """Whether a spectator who asked for this name is kept out of the chat."""
    for person in state.table.muted:
        if person.seat is None and _goes_by(name, [person.name], state.table):
            meant = state.vault.muted_addresses.get(person.name)
            if meant is None or meant == address:
                return True
    return False


def is_banned(state: State, name: str, address: str | None) -> bool:
    """Whether someone with no seat, who asks for this name, is kept out of the room."""
    if address in state.vault.banned_addresses.values():
        return True
    return _goes_by(name, state.table.banned, state.table)


def require_not_banned(state: State, name: str, address: str | None) -> None:
    if is_banned(state, name, address):
        raise Refusal(
            "banned",
            f"The owner of room {state.table.room} has banned this name or this device. "
            "Ask them to lift the ban.",
        )


def _goes_by(asked_for: str, names: Sequence[str], table: Table) -> bool:
    """Whether someone would look like one of these names, with or without a number after theirs."""
    if not names:
        return False
    own_looks = {*looks_of(asked_for), *looks_of(shown_name(asked_for, table))}
    return any(not own_looks.isdisjoint(looks_of(name)) for name in names)


def _person_named(draft: Draft, typed: str, *, by: Seat, verb: str) -> Person:
    """Whom the owner means: a player, or else a spectator, or someone who was here lately."""
    table = draft.table
    seats = {player.name: player.seat for player in table.players.values()}
    lately_here = _lately_here(table)
    name = _closest(typed, [*seats, *_spectators(draft), *lately_here])
    if name is None:
        raise Refusal("unknown_seat", f"Nobody here is called {quoted(typed)}. Check the name.")
    seat = seats.get(name)
    if seat == by:
        raise Refusal("unknown_seat", f"You cannot {verb} yourself.")
    if CREATOR in (seat, lately_here.get(name)):
        raise Refusal("not_owner", f"{name} opened this room, so nobody can {verb} them.")
    if seat is not None and table.players[seat].computer:
        raise Refusal("unknown_seat", f"{name} is not a person. You can remove it.")
    return Person(name, seat)


def _closest(typed: str, names: Iterable[str]) -> str | None:
    """The first name that was typed, in any case. Failing that, the first that looks like it."""
    wanted = " ".join(typed.split()).removesuffix(WATCHING)
    candidates = list(names)
    for name in candidates:
        if likeness(name) == likeness(wanted):
            return name
    for name in candidates:
        if look_alike(name, wanted):
            return name
    return None


def _spectators(draft: Draft) -> dict[str, set[str]]:
    """Each name that spectators are shown by, with the addresses that they watch from."""
    by_own_name: dict[str, set[str]] = {}
    for person in draft.moment.people():
        if person.seat is None:
            by_own_name.setdefault(person.name, set()).add(person.address)
    by_shown_name: dict[str, set[str]] = {}
    for name, addresses in by_own_name.items():
        by_shown_name.setdefault(shown_name(name, draft.table), set()).update(addresses)
    return by_shown_name


def _lately_here(table: Table) -> dict[str, Seat | None]:
    """Who is in the chat, had a board in the last round, or left this match, with their seats."""
    seats = {line.name.removesuffix(WATCHING): line.seat for line in table.chat if line.name}
    for player in table.departed.values():
        seats[player.name] = player.seat
    if table.round is not None:
        for board in table.round.boards.values():
            if not board.computer:
                seats[board.name] = board.seat
    return seats


def _addresses_of(draft: Draft, person: Person) -> set[str]:
    """Where a player connects or connected from, or all the spectators of one name."""
    if person.seat is None:
        addresses = set()
        for name, of_name in _spectators(draft).items():
            if look_alike(name, person.name):
                addresses |= of_name
        return addresses
    for connected in draft.moment.people():
        if connected.seat == person.seat:
            return {connected.address}
    client = draft.state.vault.clients.get(person.seat)
    if client is None or client.address is None:
        return set()
    return {client.address}


def _own_address(draft: Draft, person: Person) -> str | None:
    """A person's address, if it is known, and neither the creator nor anyone present shares it."""
    addresses = _addresses_of(draft, person)
    if len(addresses) != 1:
        return None
    (address,) = addresses
    of_creator = _addresses_of(draft, Person(name="", seat=CREATOR))
    if any(share_machine(address, other) for other in of_creator):
        return None
    neighbors = [other for other in draft.moment.people() if share_machine(other.address, address)]
    if person.seat is None:
        is_shared = len(neighbors) > 1
    else:
        is_shared = any(neighbor.seat != person.seat for neighbor in neighbors)
    return None if is_shared else address

"""From stored entries back to a room's state, refusing a log that is damaged."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_server.referee.draft import State
from mastermind_server.storage.entries import Entry
from mastermind_server.storage.snapshots import load_snapshot, save_snapshot, slices_of_log
from mastermind_server.storage.store import DamagedLog, Store
from mastermind_shared.errors import InvalidRules, ProtocolError
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.events import Event

_STATE = "state"


class Recovered(NamedTuple):
    state: State
    snapshot_seq: int
    """The last entry that came from a snapshot, or zero."""


async def recover(store: Store, code: str) -> Recovered | None:
    """A room's state, from its snapshot and the entries after it. None if it has no log."""
    snapshot = await load_snapshot(store, code, _STATE, State)
    state = State() if snapshot is None else snapshot
    snapshot_seq = state.table.seq
    async for entries in slices_of_log(store, code, after=snapshot_seq):
        state = folded(state, entries)
    if state.table.seq == 0:
        return None
    _check(code, state)
    return Recovered(state, snapshot_seq)


async def save_state(store: Store, state: State) -> None:
    """Save the snapshot from which `recover` starts."""
    await save_snapshot(store, state.table.room, _STATE, state)


def _check(code: str, state: State) -> None:
    if state.table.room != code:
        raise DamagedLog("Its log does not begin by opening it.")
    round = state.table.live
    if round is None:
        return
    for place, target in enumerate(round.targets):
        secret, salt = state.vault.secrets.get(place, ("", ""))
        is_sound = secret if round.has_no_secret else target.commitment == commitment(salt, secret)
        if target.commitment and not is_sound:
            raise DamagedLog(f"The secret of round {round.number} is damaged.")


def folded(state: State, entries: Sequence[Entry]) -> State:
    """The state after some more entries."""
    for entry in entries:
        seq = state.table.seq + 1
        if entry.seq != seq:
            raise DamagedLog(f"Event {seq} is missing.")
        try:
            state = state.after(_checked_event(entry), entry.seal)
        except ProtocolError as error:
            if isinstance(error.__cause__, InvalidRules):
                raise DamagedLog(f"Event {seq} has rules that are unknown here.") from error
            raise DamagedLog(f"Event {seq} is damaged, or from a newer release.") from error
    return state


def _checked_event(entry: Entry) -> Event:
    """The entry's event, if it is of a known type and its public form can be read too."""
    event = entry.event()
    if type(event) is Event:
        raise ProtocolError("The event's type is unknown.")
    if entry.private is not None:
        public = decode_from_server(entry.public)
        if type(public) is not type(event) or public.seq != event.seq:
            raise ProtocolError("The event's two forms differ.")
    return event

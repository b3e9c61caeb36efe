"""Passwords: hashing them off the event loop, fairly, and no more often than is needed.

A hash takes some 50 ms, and one runs at a time. Once a password has been found right, the server
knows it by a quick digest, so a crowd that comes back after a restart costs one hash in all.
"""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from mastermind_server.people.cards import Holder
from mastermind_server.presence.connections import Peer
from mastermind_server.rooms.attempts import (
    FREE_PER_ADDRESS,
    FREE_PER_PERSON,
    Attempts,
    Tries,
    connection_name,
)
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr

_SALT_BYTES = 16
_MOST_KNOWN = 10_000
_NEW_ROOMS = ""
"""Rooms that are being opened have no code yet, and share one room's turns."""
_SERVER = "server"
"""Its password is checked as if it were a room's. No room has a code in small letters."""


class Passwords:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts
        self._key = secrets.token_bytes()
        self._known: dict[str, bytes] = {}
        """For a stored hash, the digest of its password. Neither it nor the key is ever stored."""
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def hash(self, password: str, peer: Peer) -> str:
        """The form of a new password that is stored."""
        async with self._queue((peer.address, _NEW_ROOMS)), self._turn(peer.address, _NEW_ROOMS):
            await _require_waiting(peer)
            stored = await asyncio.to_thread(new_hash, password)
        self._remember(password, stored)
        return stored

    async def check(
        self, typed: str | None, stored: str, *, peer: Peer, room: str, holder: Holder
    ) -> None:
        """Raise a `Refusal` unless `typed` is the password whose hash is `stored`.

        `holder` has the card that the person brought, or will be given.
        """
        if not typed:
            raise Refusal(
                "password_required",
                tr("Room {room} needs a password. Ask the host for it.", room=room),
            )
        if not await self._admits(typed, stored, peer, room, holder):
            raise Refusal(
                "wrong_password", tr("That is not room {room}'s password. Try again.", room=room)
            )

    async def check_servers(
        self, typed: str | None, stored: str, *, peer: Peer, holder: Holder
    ) -> None:
        """Like `check`, for the server's own password. Spaces around it do not count."""
        if not typed:
            raise Refusal(
                "server_password_required",
                tr(
                    "To invite others, you need this server's password. Ask whoever runs the "
                    "server."
                ),
            )
        if not await self._admits(typed.strip(), stored, peer, _SERVER, holder):
            raise Refusal(
                "wrong_server_password", tr("That is not this server's password. Try again.")
            )

    async def _admits(self, typed: str, stored: str, peer: Peer, room: str, holder: Holder) -> bool:
        who = connection_name(peer) if holder.is_new else holder.person
        of_person = Tries(f"{room}:{who}", FREE_PER_PERSON)
        of_address = Tries(f"{room}:{peer.address}", FREE_PER_ADDRESS)
        admission = f"{room}:{holder.person}"
        # One by one, so that a class behind one address never has all of its attempts out at once.
        async with self._queue((peer.address, room)):
            if await self._attempts.knows_admission(admission):
                # They are not guessing, so a guesser at their address does not keep them out.
                return await self._try(typed, stored, peer, room, of_person)
            if not await self._try(typed, stored, peer, room, of_person, of_address):
                return False
            await self._attempts.refund(of_address)  # Each who gets in makes up for one mistake.
            await self._attempts.note_admission(admission)
            return True

    async def _try(
        self, typed: str, stored: str, peer: Peer, room: str, *allowances: Tries
    ) -> bool:
        """Whether a password is right. Only a wrong one costs an attempt."""
        if not await self._attempts.spend(*allowances):
            raise Refusal("too_many_attempts", tr("Too many wrong passwords. Wait ten seconds."))
        is_wrong = False
        try:
            is_wrong = not await self._matches(typed, stored, peer, room)
        finally:
            if not is_wrong:
                await self._attempts.refund(*allowances)
        return not is_wrong

    async def _matches(self, typed: str, stored: str, peer: Peer, room: str) -> bool:
        if stored not in self._known:
            async with self._turn(peer.address, room):
                if stored not in self._known:  # Whoever was ahead may have had it right.
                    await _require_waiting(peer)
                    await self._learn_if_right(typed, stored)
        return hmac.compare_digest(self._digest(typed), self._known.get(stored, b""))

    async def _learn_if_right(self, typed: str, stored: str) -> None:
        salt, _, _hash = stored.partition("$")
        if hmac.compare_digest(await asyncio.to_thread(slow_hash, typed, salt), stored):
            self._remember(typed, stored)

    def _remember(self, password: str, stored: str) -> None:
        if len(self._known) >= _MOST_KNOWN:
            oldest = next(iter(self._known))
            del self._known[oldest]
        self._known[stored] = self._digest(password)

    def _digest(self, password: str) -> bytes:
        return hmac.digest(self._key, _normalized(password), "sha256")

    @asynccontextmanager
    async def _turn(self, address: str, room: str) -> AsyncIterator[None]:
        """Wait for the hasher. No address and no room has more than one place in its queue."""
        async with (
            self._queue(f"address {address}"),
            self._queue(f"room {room}"),
            self._queue("the hasher"),
        ):
            yield

    def _queue(self, name: Hashable) -> asyncio.Lock:
        """A lock that serves in order of arrival, and lasts as long as anyone waits for it."""
        return self._queues.setdefault(name, asyncio.Lock())


def new_hash(password: str) -> str:
    return slow_hash(password, secrets.token_hex(_SALT_BYTES))


def slow_hash(password: str, salt: str) -> str:
    """A deliberately slow hash, written as SALT$HASH."""
    digest = hashlib.scrypt(_normalized(password), salt=salt.encode(), n=2**14, r=8, p=1)
    return f"{salt}${digest.hex()}"


def _normalized(password: str) -> bytes:
    return unicodedata.normalize("NFC", password).encode()


async def _require_waiting(peer: Peer) -> None:
    if not await peer.drain():
        raise Refusal("not_in_room", tr("The connection ended before the password was checked."))

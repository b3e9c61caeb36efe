"""Room passwords: hashing them off the event loop, and slowing down whoever guesses at one."""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata

from mastermind_server.clock import Clock
from mastermind_server.throttle import Throttle
from mastermind_shared.errors import Refusal

_FREE_ATTEMPTS = 5
_SECONDS_PER_ATTEMPT = 10.0
_SALT_BYTES = 16


class Passwords:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._attempts: dict[tuple[str, str], Throttle] = {}
        """For each address and room that has had a wrong password, the attempts that are left."""
        self._hashing = asyncio.Lock()

    async def hash(self, password: str) -> str:
        """The form of a new password that is stored."""
        async with self._hashing:
            return await asyncio.to_thread(_hash, password, secrets.token_hex(_SALT_BYTES))

    async def check(self, typed: str | None, stored: str, *, address: str, room: str) -> None:
        """Raise a `Refusal` unless `typed` is the password whose hash is `stored`."""
        if not typed:
            raise Refusal(
                "password_required", f"Room {room} needs a password. Ask the host for it."
            )
        async with self._hashing:  # One at a time, or parallel attempts would dodge the throttle.
            attempts = self._attempts.get((address, room))
            if attempts is None:
                attempts = Throttle(rate=1 / _SECONDS_PER_ATTEMPT, burst=_FREE_ATTEMPTS)
            if attempts.allowance(self._clock.now()) < 1:
                raise Refusal("too_many_attempts", "Too many wrong passwords. Wait ten seconds.")
            if not await asyncio.to_thread(_matches, typed, stored):
                attempts.spend(self._clock.now())
                self._attempts[address, room] = attempts
                raise Refusal("wrong_password", f"That is not room {room}'s password. Try again.")

    def forget_old_attempts(self) -> None:
        now = self._clock.now()
        for key, attempts in list(self._attempts.items()):
            if attempts.allowance(now) >= _FREE_ATTEMPTS:
                del self._attempts[key]


def _hash(password: str, salt: str) -> str:
    """A deliberately slow hash, written as SALT$HASH."""
    typed = unicodedata.normalize("NFC", password).encode()
    digest = hashlib.scrypt(typed, salt=salt.encode(), n=2**14, r=8, p=1)
    return f"{salt}${digest.hex()}"


def _matches(password: str, stored: str) -> bool:
    salt, _, _digest = stored.partition("$")
    return hmac.compare_digest(_hash(password, salt), stored)

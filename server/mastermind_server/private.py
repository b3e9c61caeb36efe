"""A server for one terminal: it lives in memory, opens no socket and saves nothing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from mastermind_server.clock import Clock
from mastermind_server.limits import NO_LIMITS
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.services import Services
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.transport.memory import memory_dialer
from mastermind_shared.game.secret_codes import SecretSource
from mastermind_shared.protocol.link import Dialer


class ReplayClock(Clock):
    """It can be stopped at a past time, for playing a saved move again."""

    stands_at: float | None = None

    def now(self) -> float:
        return super().now() if self.stands_at is None else self.stands_at


@asynccontextmanager
async def private_server(
    secrets: SecretSource, seed: str | None = None, clock: Clock | None = None
) -> AsyncIterator[Dialer]:
    """Run a server whose computer takes its codes from `secrets`, and yield the way to dial it.

    With a `seed`, a computer breaker answers the same clues with the same guesses.
    """
    with closing(SqliteStore()) as store:
        services = Services(
            store, clock or Clock(), secrets=secrets, computer_pause=0, computer_seed=seed
        )
        lobby = Lobby(services, NO_LIMITS)
        await lobby.start()
        try:
            yield memory_dialer(lobby)
        finally:
            lobby.stop()

"""A node's requests to the engine, sent together and answered in order.

Invariants:
- One pipeline is in flight. What is asked meanwhile waits, and goes in the next.
- A request outlives a connection: if its reply did not come, it is sent again on the next one.
  So every request must be safe to repeat.
- A request never outlives the node's identity. It is answered with `EngineLost` then.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from valkey.asyncio.connection import AbstractConnection
from valkey.exceptions import NoScriptError, OutOfMemoryError, ReadOnlyError, ResponseError

from mastermind_server.diagnostics import log_internal_error
from mastermind_server.nodes.engine.address import EngineAddress
from mastermind_server.nodes.engine.scripts import Script
from mastermind_server.nodes.engine.troubles import PASSING_TROUBLES
from mastermind_server.storage.failures import StoreFailure
from mastermind_shared.errors import StorageError

Word: TypeAlias = bytes | str | int | float
EngineCommand: TypeAlias = tuple[Word, ...]

_GATHERING = 0.001
"""Seconds that a busy node lets requests gather. A round trip costs as much as several commits."""


class EngineLost(StorageError):
    """No answer will come. Unlike other storage errors, it leaves open what was stored."""


class EngineFull(StorageError):
    """The engine's memory is full, so it did nothing."""


class EngineRequest(NamedTuple):
    command: Callable[[], EngineCommand]
    """What to send. It is asked for at the last moment, and again for each resend."""
    answer: Callable[[Any], None]
    """Takes the engine's reply, or a `StorageError`."""


async def call(connection: AbstractConnection, *command: Word) -> Any:
    """One command and its reply, on a connection that carries nothing else yet."""
    await connection.send_command(*command)
    return await connection.read_response()


async def subscribe(connection: AbstractConnection, channels: Sequence[str]) -> None:
    """In one command, or news could come between two confirmations, and be taken for one."""
    await connection.send_command("SUBSCRIBE", *channels)
    for _ in channels:
        await connection.read_response()


class EngineLink:
    def __init__(self, address: EngineAddress) -> None:
        self.address = address
        self.channels = f"mastermind:{address.database}:"
        """How the names of this database's channels begin."""
        self.identity: int | None = None
        """The number under which this node holds its lease. Nothing is sent without one."""
        self.reachable = False
        self.trouble: StoreFailure | None = None
        """Why the engine cannot be used, from when that is known until it is over."""
        self._unanswered: deque[EngineRequest] = deque()
        self._work: asyncio.Future[None] | None = None

    def script(self, script: Script, *arguments: Word) -> EngineCommand:
        """The command that runs a script in this node's name."""
        identity = "" if self.identity is None else self.identity
        return (b"EVALSHA", script.digest, b"0", self.channels, identity, *arguments)

    def submit(self, command: Callable[[], EngineCommand], answer: Callable[[Any], None]) -> None:
        if self.identity is None:
            asyncio.get_running_loop().call_soon(answer, self.lost())
            return
        self._unanswered.append(EngineRequest(command, answer))
        if self._work is not None and not self._work.done():
            self._work.set_result(None)

    def tell(self, script: Script, *arguments: Word) -> None:
        """Run a script whose outcome nobody needs."""
        command = self.script(script, *arguments)
        self.submit(lambda: command, answer=lambda reply: None)

    async def run(self, script: Script, *arguments: Word) -> Any:
        return await self.ask(*self.script(script, *arguments))

    async def ask(self, *command: Word) -> Any:
        """Send a command and return its reply, or raise a `StorageError`."""
        outcome: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

        def on_reply(reply: Any) -> None:
            if not outcome.cancelled():
                outcome.set_result(reply)

        self.submit(lambda: command, on_reply)
        reply = await outcome
        if isinstance(reply, StorageError):
            raise reply
        return reply

    async def carry(self, connection: AbstractConnection) -> None:
        """Send requests and hand out their replies, until the connection fails."""
        while True:
            if not self._unanswered:
                self._work = asyncio.get_running_loop().create_future()
                await self._work
            commands = [request.command() for request in self._unanswered]
            await connection.send_packed_command(connection.pack_commands(commands))
            is_busy = False
            for still_due in range(len(commands), 0, -1):
                try:
                    reply = await connection.read_response()
                except ResponseError as error:
                    reply = self._refusal(error)
                is_busy = len(self._unanswered) > still_due
                _deliver(self._unanswered.popleft(), reply)
            if is_busy:
                await asyncio.sleep(_GATHERING)

    def forget_identity(self) -> None:
        """Fail every open request, and all later ones until there is a new identity."""
        self.identity = None
        while self._unanswered:
            _deliver(self._unanswered.popleft(), self.lost())

    def lost(self) -> EngineLost:
        return EngineLost(f"The engine at {self.address} is out of reach.")

    def full(self) -> EngineFull:
        return EngineFull(f"The engine at {self.address} is full. Raise its maxmemory.")

    def _refusal(self, error: ResponseError) -> StorageError:
        """What a request is answered with. An error that a new connection may cure is raised."""
        if isinstance(error, NoScriptError | ReadOnlyError):
            raise error
        if str(error).startswith(PASSING_TROUBLES):
            raise error
        if isinstance(error, OutOfMemoryError):
            return self.full()
        # Its words could quote a request, and so a secret.
        return EngineLost(f"The engine at {self.address} refused a command. Check its keys.")


def _deliver(request: EngineRequest, reply: Any) -> None:
    try:
        request.answer(reply)
    except Exception as error:  # One room's bug must not cost every room its connection.
        log_internal_error("Dropped a reply of the engine", error)

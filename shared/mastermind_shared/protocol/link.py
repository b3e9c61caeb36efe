"""What a client needs from a connection, so that a socket and a server in memory can both serve."""

from collections.abc import Awaitable, Callable
from typing import Protocol, TypeAlias


class Link(Protocol):
    """A connection to a server. Once it is down, `send` and `receive` raise `ConnectionFailed`."""

    async def send(self, frame: bytes) -> None: ...

    async def receive(self) -> str | bytes: ...

    async def close(self) -> None: ...


Dialer: TypeAlias = Callable[[], Awaitable[Link]]
"""Opens a new link to one server."""

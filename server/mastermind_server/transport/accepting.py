"""Accepting sockets one by one.

The event loop's own server hands over an encrypted connection only once its handshake is done, so
one that stays silent could be neither counted nor dropped. On Windows it also stops for good when
one accept fails (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import errno
import socket
from collections.abc import Callable
from typing import Any

_PAUSE = 0.1
"""Seconds before the next accept, when the machine is short of something such as sockets."""

_UNEXPECTED_NETWORK_ERROR = 59
_NETWORK_NAME_DELETED = 64
_WINDOWS_RESETS = (_UNEXPECTED_NETWORK_ERROR, _NETWORK_NAME_DELETED)
"""Windows' own codes for a reset, which Python does not make a `ConnectionError`."""


async def keep_accepting(
    listener: socket.socket, on_accept: Callable[[socket.socket, str], None]
) -> None:
    """Hand over each new socket and the address that it comes from, until cancelled."""
    loop = asyncio.get_running_loop()
    if loop.get_exception_handler() is None:
        loop.set_exception_handler(_report_unless_client_left)
    listener.setblocking(False)
    while True:
        try:
            client, (address, *_port) = await loop.sock_accept(listener)
        except OSError as error:
            await asyncio.sleep(0 if _client_left(error) else _PAUSE)
        else:
            on_accept(client, address)
            await asyncio.sleep(0)  # Or a flood of sockets would hold the loop.


def _report_unless_client_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows the loop would log a traceback for each reset, from a task of its own."""
    error = context.get("exception")
    if not (isinstance(error, OSError) and _client_left(error)):
        loop.default_exception_handler(context)


def _client_left(error: OSError) -> bool:
    if isinstance(error, ConnectionError) or error.errno == errno.ENOTCONN:
        return True
    return getattr(error, "winerror", None) in _WINDOWS_RESETS

"""Keeping a server on Windows accepting, through an undocumented part of asyncio.

The event loop there, the proactor, closes a listening socket for good when one accept fails, and a
client that resets its connection is enough (https://github.com/python/cpython/issues/93821). The
other loop is no way out, since it takes only 512 sockets and cannot run a bot's process. So the
loop's `_proactor.accept` is wrapped. tests/windows/test_accepting.py fails if that changes.
"""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

_PAUSE = 0.1
"""Seconds before the next accept, when the machine is short of something such as sockets."""

_UNEXPECTED_NETWORK_ERROR = 59
_NETWORK_NAME_DELETED = 64
_WINDOWS_RESETS = (_UNEXPECTED_NETWORK_ERROR, _NETWORK_NAME_DELETED)
"""Windows' own codes for a reset, which Python does not make a `ConnectionError`."""

_Accepted: TypeAlias = tuple[socket.socket, object]
_Accept: TypeAlias = Callable[[socket.socket], Awaitable[_Accepted]]


def keep_accepting() -> None:
    """From here on, the running loop tries again after a failed accept. Other loops do already."""
    loop = asyncio.get_running_loop()
    proactor = getattr(loop, "_proactor", None)
    if proactor is None or "accept" in vars(proactor):
        return
    accept_once = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_accept(accept_once, listener))
    if loop.get_exception_handler() is None:
        loop.set_exception_handler(_report_unless_client_left)


async def _accept(accept_once: _Accept, listener: socket.socket) -> _Accepted:
    while True:
        try:
            return await accept_once(listener)
        except OSError as error:
            if listener.fileno() == -1:  # The server has closed it.
                raise
            await asyncio.sleep(0 if _client_left(error) else _PAUSE)


def _report_unless_client_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor would log a traceback for each reset, from a task and a callback of its own."""
    error = context.get("exception")
    if not (isinstance(error, OSError) and _client_left(error)):
        loop.default_exception_handler(context)


def _client_left(error: OSError) -> bool:
    if isinstance(error, ConnectionError) or error.errno == errno.ENOTCONN:
        return True
    return getattr(error, "winerror", None) in _WINDOWS_RESETS

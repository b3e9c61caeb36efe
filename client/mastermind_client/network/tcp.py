"""Opening a TCP connection, and telling by the error's number why that failed."""

import asyncio
import errno
import socket
from enum import IntEnum
from typing import Any


class Failure(IntEnum):
    """Why a connection was not made. The lower ones got further, and so say more about the host."""

    REFUSED = 1
    TIMED_OUT = 2
    FORBIDDEN = 3
    NO_ROUTE = 4
    OTHER = 5


_BY_ERRNO: dict[int | None, Failure] = {
    errno.ECONNREFUSED: Failure.REFUSED,
    errno.ETIMEDOUT: Failure.TIMED_OUT,
    errno.EACCES: Failure.FORBIDDEN,
    errno.EPERM: Failure.FORBIDDEN,
    errno.EHOSTUNREACH: Failure.NO_ROUTE,
    errno.EHOSTDOWN: Failure.NO_ROUTE,
    errno.ENETUNREACH: Failure.NO_ROUTE,
    errno.ENETDOWN: Failure.NO_ROUTE,
    errno.EADDRNOTAVAIL: Failure.NO_ROUTE,
    errno.EAFNOSUPPORT: Failure.NO_ROUTE,
}
_BY_WINDOWS_ERROR = {
    121: Failure.TIMED_OUT,  # ERROR_SEM_TIMEOUT
    1225: Failure.REFUSED,  # ERROR_CONNECTION_REFUSED
    1231: Failure.NO_ROUTE,  # ERROR_NETWORK_UNREACHABLE
    1232: Failure.NO_ROUTE,  # ERROR_HOST_UNREACHABLE
    1234: Failure.REFUSED,  # ERROR_PORT_UNREACHABLE
    1256: Failure.NO_ROUTE,  # ERROR_HOST_DOWN
}
"""asyncio on Windows reports these, and Python has no `errno` for most of them."""


def failure_of(error: OSError) -> Failure:
    """What an error means. Its text is never read: that differs by system and by language."""
    if isinstance(error, TimeoutError):
        return Failure.TIMED_OUT
    windows_error = getattr(error, "winerror", None)
    if windows_error in _BY_WINDOWS_ERROR:
        return _BY_WINDOWS_ERROR[windows_error]
    return _BY_ERRNO.get(error.errno, Failure.OTHER)


async def open_socket(host: str, port: int) -> socket.socket:
    """Connect to the first of a host's addresses that answers, or raise the most telling error.

    asyncio would merge the errors of several addresses into one text, and lose their numbers.
    """
    loop = asyncio.get_running_loop()
    errors = []
    for family, kind, protocol, _, address in await loop.getaddrinfo(
        host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
    ):
        try:
            return await _connected(socket.socket(family, kind, protocol), address)
        except OSError as error:
            errors.append(error)
    raise min(errors, key=failure_of)


async def _connected(new_socket: socket.socket, address: Any) -> socket.socket:
    try:
        new_socket.setblocking(False)
        await asyncio.get_running_loop().sock_connect(new_socket, address)
    except BaseException:
        new_socket.close()
        raise
    return new_socket

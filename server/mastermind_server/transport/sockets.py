"""Listening sockets, and the operating system's limit on connections."""

import errno
import socket
import sys
from contextlib import suppress

from mastermind_server import limits
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.language import tr
from mastermind_shared.text import quoted

BACKLOG = 4096
"""How many connections may wait to be accepted."""

_LAST_PRIVILEGED_PORT = 1023
_SPARE_FILES = limits.SPARE_SOCKETS + 48 + 4 * limits.WORKERS
"""The rest are for the database, the listeners, the workers, and sockets that are being closed."""
_MOST_FILES_ON_MACOS = 10_240


def listen(bind: str | None, port: int) -> list[socket.socket]:
    """Sockets that share one port: on `bind`'s addresses, or on every interface, IPv6 too."""
    listeners: list[socket.socket] = []
    for family, host in _addresses_to_bind(bind):
        try:
            listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
        except OSError as error:
            if listeners and error.errno != errno.EADDRINUSE:
                continue  # This machine has no IPv6.
            for earlier in listeners:
                earlier.close()
            raise _explained(error, bind, port) from None
        # Connections inherit this. Without it, a second frame waits 40 ms for the first's ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listeners.append(listener)
        port = listener.getsockname()[1]  # If it was 0, the rest take the port that this one got.
    return listeners


def _addresses_to_bind(bind: str | None) -> list[tuple[socket.AddressFamily, str]]:
    if bind in (None, "::"):
        return [(socket.AF_INET, "0.0.0.0"), (socket.AF_INET6, "::")]
    try:
        found = socket.getaddrinfo(bind, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise _not_ours(bind) from None
    return sorted({(family, str(address[0])) for family, *_, address in found})


def _explained(error: OSError, bind: str | None, port: int) -> ConnectionFailed:
    if error.errno == errno.EADDRINUSE:
        return ConnectionFailed(
            tr(
                "Port {port} is already in use. Choose another with --port (0 picks a free "
                "one), or open a room on the server that is there: mastermind host --on "
                "localhost:{port}",
                port=port,
            )
        )
    if error.errno == errno.EACCES:
        return _forbidden(port)
    return _not_ours(bind)


def _forbidden(port: int) -> ConnectionFailed:
    """Windows has no privileged ports, but it sets ranges aside, as for Hyper-V."""
    if port <= _LAST_PRIVILEGED_PORT and sys.platform != "win32":
        return ConnectionFailed(
            tr(
                "You may not listen on port {port}. Choose one above {last_privileged_port}.",
                port=port,
                last_privileged_port=_LAST_PRIVILEGED_PORT,
            )
        )
    return ConnectionFailed(
        tr(
            "Port {port} is reserved by the system or by another program. Choose another "
            "with --port (0 picks a free one).",
            port=port,
        )
    )


def _not_ours(bind: str | None) -> ConnectionFailed:
    return ConnectionFailed(
        tr(
            "Cannot listen on {address}. "
            "Give --bind one of this machine's addresses, or leave it out.",
            address=quoted(bind or "*"),
        )
    )


def connection_allowance(wanted: int) -> int:
    """Raise the limit on open files, and return how many connections fit. Zero means any number."""
    if sys.platform == "win32":
        return wanted
    import resource

    def soft_limit() -> int:
        return resource.getrlimit(resource.RLIMIT_NOFILE)[0]

    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    for attempt in (_MOST_FILES_ON_MACOS, wanted + _SPARE_FILES, hard_limit):
        if attempt > soft_limit():
            with suppress(ValueError, OSError, OverflowError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (attempt, hard_limit))
    most = max(soft_limit() - _SPARE_FILES, 1)
    if wanted == 0:
        return most
    return min(wanted, most)

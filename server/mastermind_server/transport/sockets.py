"""Listening sockets, and the operating system's limit on connections."""

import errno
import socket
import sys
from contextlib import suppress

from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.text import quoted

_SPARE_FILES = 64


def listen(bind: str | None, port: int) -> list[socket.socket]:
    """Sockets that share one port: on `bind`'s addresses, or on every interface, IPv6 too."""
    if bind in (None, "::"):
        places = [(socket.AF_INET, "0.0.0.0"), (socket.AF_INET6, "::")]
    else:
        try:
            found = socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            raise _not_ours(bind) from None
        places = sorted({(family, str(address[0])) for family, _, _, _, address in found})
    listeners: list[socket.socket] = []
    for family, host in places:
        try:
            listeners.append(socket.create_server((host, port), family=family, backlog=1024))
            # Connections inherit this. Without it, a second frame waits 40 ms for the first's ACK.
            listeners[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            port = listeners[0].getsockname()[1]
        except OSError as error:
            if listeners and error.errno != errno.EADDRINUSE:
                continue  # This machine has no IPv6.
            for listener in listeners:
                listener.close()
            raise _explained(error, bind, port) from None
    return listeners


def _explained(error: OSError, bind: str | None, port: int) -> ConnectionFailed:
    if error.errno == errno.EADDRINUSE:
        return ConnectionFailed(
            f"Port {port} is already in use. Choose another with --port (0 picks a free one), or "
            f"open a room on the server that is there: mastermind host --on localhost:{port}"
        )
    if error.errno == errno.EACCES:
        return ConnectionFailed(f"You may not listen on port {port}. Choose one above 1023.")
    return _not_ours(bind)


def _not_ours(bind: str | None) -> ConnectionFailed:
    return ConnectionFailed(
        f"Cannot listen on {quoted(bind or 'this machine')}. Give --bind one of this machine's "
        "addresses, or leave it out."
    )


def connection_allowance(wanted: int) -> int:
    """Raise the limit on open files, and return how many connections fit. Zero means any number."""
    if sys.platform == "win32":
        return wanted
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    for soft in (10_240, wanted + _SPARE_FILES, hard):  # macOS refuses more than the first.
        if soft > resource.getrlimit(resource.RLIMIT_NOFILE)[0]:
            with suppress(ValueError, OSError, OverflowError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    fit = max(resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES, 1)
    return min(wanted or fit, fit)

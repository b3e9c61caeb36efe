"""Where a room is: `HOST[:PORT][/ROOM]`, or a bare room code."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol import DEFAULT_PORT, PATH, ROOM_LETTERS
from mastermind_shared.text import quoted


class Address(NamedTuple):
    host: str | None = None
    """None when the host is to be discovered."""
    port: int = DEFAULT_PORT
    room: str | None = None
    secure: bool = False
    """Whether to use TLS."""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read an address as a person types it, or raise `InvalidInput`."""
        typed = text.strip()
        if _is_room_code(typed.upper()):
            return cls(room=typed.upper())
        try:
            return cls(host=str(ipaddress.IPv6Address(typed)))
        except ValueError:
            pass  # Only a bare IPv6 address cannot be read as a URL, because of its colons.
        try:
            return _parse_url(typed)
        except ValueError:
            raise InvalidInput(
                f"{quoted(text, 60)} is not an address. Type HOST[:PORT][/ROOM], such as "
                "192.168.1.5/KQTZ, or a room's code."
            ) from None

    @property
    def url(self) -> str:
        """The server's websocket."""
        scheme = "wss" if self.secure else "ws"
        return f"{scheme}://{self.server}{PATH}"

    @property
    def server(self) -> str:
        """The host and port, as in `192.168.1.5:9000`."""
        return f"{self._host_in_url}:{self.port}"

    @property
    def loopback(self) -> bool:
        """Whether the host is this machine, under a name that no other machine can use."""
        if self.host is None:
            return False
        return self.host in ("localhost", "::1") or self.host.startswith("127.")

    @property
    def _host_in_url(self) -> str:
        if self.host is None:
            return ""
        is_ipv6 = ":" in self.host
        return f"[{self.host}]" if is_ipv6 else self.host

    def __str__(self) -> str:
        """The shortest form that a friend can type."""
        server = self._host_in_url if self.port == DEFAULT_PORT else self.server
        text = "/".join(part for part in (server, self.room) if part)
        return f"wss://{text}" if self.secure else text


def _is_room_code(text: str) -> bool:
    return re.fullmatch(f"[{ROOM_LETTERS}]{{4}}", text) is not None


def _parse_url(text: str) -> Address:
    """Read a URL whose scheme may be left out, or raise `ValueError`."""
    if "://" not in text:
        text = f"ws://{text}"
    url = urlsplit(text)
    room = url.path.removeprefix(PATH).strip("/")
    if url.scheme not in ("ws", "wss") or url.username or url.query:
        raise ValueError("not a plain websocket URL")
    if url.hostname is None or not re.fullmatch(r"[\w.:%-]+", url.hostname) or url.port == 0:
        raise ValueError("not a host and port")
    if not re.fullmatch(r"[A-Za-z0-9]*", room):
        raise ValueError("not a room")
    return Address(
        host=url.hostname,
        port=DEFAULT_PORT if url.port is None else url.port,
        room=room.upper() if room else None,
        secure=url.scheme == "wss",
    )

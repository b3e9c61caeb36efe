"""Where a room is: `HOST[:PORT][/ROOM]`, or a bare room code."""

import ipaddress
import re
from contextlib import suppress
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

    @classmethod
    def parse(cls, text: str) -> "Address":
        typed = text.strip()
        if re.fullmatch(f"[{ROOM_LETTERS}]{{4}}", typed.upper()):
            return cls(room=typed.upper())
        with suppress(ValueError):
            return cls(str(ipaddress.IPv6Address(typed)))
        with suppress(ValueError):
            url = urlsplit(typed if "://" in typed else f"ws://{typed}")
            room = url.path.removeprefix(PATH).strip("/")
            if (
                url.scheme in ("ws", "wss")
                and re.fullmatch(r"[\w.:%-]+", url.hostname or "")
                and re.fullmatch(r"[A-Za-z0-9]*", room)
                and not (url.port == 0 or url.username or url.query)
            ):
                port = url.port or DEFAULT_PORT
                return cls(url.hostname, port, room.upper() or None, url.scheme == "wss")
        raise InvalidInput(
            f"{quoted(text, 60)} is not an address. Type HOST[:PORT][/ROOM], such as "
            "192.168.1.5/KQTZ, or a room's code."
        )

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self._bracketed}:{self.port}{PATH}"

    @property
    def server(self) -> str:
        """The host and port, for messages."""
        return f"{self._bracketed}:{self.port}"

    @property
    def loopback(self) -> bool:
        return self.host in ("localhost", "::1") or (self.host or "").startswith("127.")

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in (self.host or "") else self.host or ""

    def __str__(self) -> str:
        """The shortest form that a friend can type."""
        place = self._bracketed if self.port == DEFAULT_PORT else self.server
        return ("wss://" if self.secure else "") + "/".join(filter(None, [place, self.room]))

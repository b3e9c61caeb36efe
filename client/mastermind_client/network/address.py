"""Where a room is: `HOST[:PORT][/ROOM]`, a bare room code, or the link to a room or a challenge."""

import ipaddress
import re
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol import DEFAULT_PORT, PATH, ROOM_LETTERS
from mastermind_shared.protocol.cards import IN_A_LINK, is_card
from mastermind_shared.protocol.web_address import CHALLENGE_PAGE, KEY_IN_A_LINK, web_address
from mastermind_shared.text import printable, quoted

_USUAL_PORTS = {"ws": DEFAULT_PORT, "wss": DEFAULT_PORT, "http": 80, "https": 443}
"""A web address with no port means what it does in a browser, which is where it was copied from."""
_SECURE_SCHEMES = ("wss", "https")
_LONGEST_TEXT = 2000
_KEYBOARD_VARIANTS = str.maketrans({"。": ".", "\\": "/"})
_WRAPPING = "\"'`“”„‘’«»「」<>().,;!"
"""Quotes and the punctuation of a sentence, which get copied along with an address."""
_CHALLENGE_PATH = re.compile(rf"/{CHALLENGE_PAGE}(\w+)(/\d+)?/?", re.IGNORECASE | re.ASCII)
_UP_TO_SUBCOMMAND = re.compile(r"^(.*\s)?\W?(join|watch|rooms|--on)\s", re.IGNORECASE)


class Address(NamedTuple):
    host: str | None = None
    """None when the host is to be discovered."""
    port: int = DEFAULT_PORT
    room: str | None = None
    secure: bool = False
    """Whether to use TLS."""
    challenge: str | None = None
    """The id in a challenge's link. Such an address has no room."""
    screen_key: str | None = None
    """From a big screen's link to a club's room."""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read an address as a person types or pastes it, or raise `InvalidInput`."""
        try:
            address = _parse_words(_address_words(text))
        except ValueError:
            without_secrets = text.partition(IN_A_LINK)[0].partition(KEY_IN_A_LINK)[0]
            raise InvalidInput(
                tr(
                    "{text} is not an address. Type HOST[:PORT][/ROOM], "
                    "such as 192.168.1.5/KQTZ, or a room's code.",
                    text=quoted(without_secrets, 60),
                )
            ) from None
        if address.host and is_card(address.host) and not _is_ipv6(address.host):
            # Looking it up as a host's name would tell it to the network.
            raise InvalidInput(tr("That is a card, and not an address. Give a card with --card."))
        return address

    @property
    def url(self) -> str:
        """The server's websocket."""
        scheme = "wss" if self.secure else "ws"
        return f"{scheme}://{self.server}{PATH}"

    @property
    def web_address(self) -> str:
        """The server's or the room's page, for a browser."""
        assert self.host is not None  # A room is discovered before anyone is invited to it.
        return web_address(self.host, self.port, self.room, secure=self.secure)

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
        if self.host is not None and self.secure and self.port == _USUAL_PORTS["https"]:
            return self.web_address.removesuffix("/")
        server = self._host_in_url if self.port == DEFAULT_PORT else self.server
        text = "/".join(part for part in (server, self.room) if part)
        return f"wss://{text}" if self.secure else text


def _is_room_code(text: str) -> bool:
    return re.fullmatch(f"[{ROOM_LETTERS}]{{4}}", text) is not None


def _address_words(text: str) -> list[str]:
    """The words of the address itself, in plain characters, out of a pasted command or quotes."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError("too long")
    plain = unicodedata.normalize("NFKC", text).translate(_KEYBOARD_VARIANTS)
    line = printable(" ".join(plain.split()))
    for word in line.split():  # A challenge's link is passed on with a sentence.
        if "://" in word and _CHALLENGE_PATH.search(word):
            return [word.strip(_WRAPPING)]
    arguments = _UP_TO_SUBCOMMAND.sub("", line)
    before_flags, _, _ = arguments.partition(" --")
    closed_up = re.sub(r" ?([:/]) ?", r"\1", before_flags)
    words = [word.strip(_WRAPPING) for word in closed_up.split()]
    return [word for word in words if word]


def _parse_words(words: list[str]) -> Address:
    """Read `ROOM`, or `SERVER [PORT] [ROOM]`, or raise `ValueError`."""
    match words:
        case [room] if _is_room_code(room.upper()):
            return Address(room=room.upper())
        case [server]:
            return _parse_url(server)
        case [server, port, *rest] if port.isdigit():
            return _parse_words([f"{server}:{port}", *rest])
        case [server, room] if re.fullmatch(r"[A-Za-z0-9]{4}", room):
            address = _parse_url(server)
            if address.room in (None, room.upper()):
                return address._replace(room=room.upper())
        case [room, server] if _is_room_code(room.upper()):
            return _parse_words([server, room])
    raise ValueError("not a server and a room")


def _parse_url(text: str) -> Address:
    """Read a URL whose scheme may be left out, or raise `ValueError`."""
    host, _, path = text.partition("/")
    if _is_ipv6(host):
        text = f"[{ipaddress.IPv6Address(host)}]/{path}"  # Its colons would be read as a port.
    if "://" not in text:
        text = f"ws://{text}"
    url = urlsplit(text)
    if url.scheme not in _USUAL_PORTS or url.username:
        raise ValueError("not a plain URL")
    if url.hostname is None or not re.fullmatch(r"[\w.:%-]+", url.hostname) or url.port == 0:
        raise ValueError("not a host and port")
    challenge = _CHALLENGE_PATH.fullmatch(url.path)
    return Address(
        host=url.hostname,
        port=_USUAL_PORTS[url.scheme] if url.port is None else url.port,
        room=None if challenge else _room_in_path(url.path),
        secure=url.scheme in _SECURE_SCHEMES,
        challenge=challenge[1] if challenge else None,
        screen_key=text.partition(KEY_IN_A_LINK)[2] or None,
    )


def _is_ipv6(text: str) -> bool:
    try:
        ipaddress.IPv6Address(text)
    except ValueError:
        return False
    return True


def _room_in_path(path: str) -> str | None:
    """The room of `/ROOM` or `/ROOM/watch`. The websocket's own path may come first."""
    room = path.lower().removeprefix(PATH).rstrip("/").removesuffix("/watch").strip("/")
    if not re.fullmatch(r"[a-z0-9]*", room):
        raise ValueError("not a room")
    return room.upper() if room else None

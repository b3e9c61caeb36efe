"""Reading the values of flags. Each reader raises `ArgumentTypeError` for a bad one.

What a form in the menu can meet is translated. A command line is read before a language is chosen.
"""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from mastermind_client.network.address import Address
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.language import Language, language_codes, language_for, number, tr
from mastermind_shared.protocol.cards import tidy_card
from mastermind_shared.protocol.web_address import web_address
from mastermind_shared.text import printable
from mastermind_shared.wording import decimal

_MOST_DIGITS = 12
_LONGEST_PASSWORD = 200
_LONGEST_SHORT_TEXT = 200


def whole_number(text: str) -> int:
    with suppress(ValueError):
        return int(text)
    raise argparse.ArgumentTypeError(tr("{text} is not a whole number.", text=repr(text)))


def between(least: int, most: int) -> Callable[[str], int]:
    """A reader of whole numbers in a range."""

    def read(text: str) -> int:
        is_number = text.isascii() and text.strip().isdigit() and len(text) <= _MOST_DIGITS
        if is_number and least <= int(text) <= most:
            return int(text)
        problem = tr(
            "{text} is not a number from {least} to {most}.",
            text=repr(text),
            least=least,
            most=number(most),
        )
        raise argparse.ArgumentTypeError(problem)

    return read


def seconds(least: float, most: int) -> Callable[[str], float]:
    """A reader of durations in a range. They may have a fraction."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        problem = tr(
            "{text} is not from {least} to {most} seconds.",
            text=repr(text),
            least=decimal(least),
            most=number(most),
        )
        raise argparse.ArgumentTypeError(problem)

    return read


def address(text: str) -> Address:
    """A server, a room on a server, or just a room's code."""
    try:
        return Address.parse(text)
    except InvalidInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def server(text: str) -> Address:
    """An address that names a host."""
    place = address(text)
    if place.host is None:
        raise argparse.ArgumentTypeError(
            tr("{text} is a room's code. Give the server's address.", text=repr(text))
        )
    return place


def card(text: str) -> str:
    """A card in its usual spelling."""
    try:
        return tidy_card(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def language(code: str) -> Language:
    """One that there is a catalog for."""
    found = language_for(code)
    if found is None:
        codes = ", ".join(language_codes())
        raise argparse.ArgumentTypeError(f"{code!r} is not one of the languages: {codes}")
    return found


def host_name(text: str) -> str:
    """A name with no scheme or port, in the form in which browsers send it."""
    with suppress(UnicodeError):
        name = text.encode("idna").decode().lower()
        if re.fullmatch(r"[\w.-]+", name):
            return name
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a host's name. Give the name alone, such as games.example.org"
    )


def public_url(text: str) -> str:
    """The address of a front page, as browsers write it: `https://games.example.org/`."""
    typed = text.strip()
    if "@" in typed:  # What stands before it may be a password, so it is not quoted.
        raise argparse.ArgumentTypeError("everyone sees this address, so it cannot have a login")
    try:
        url = urlsplit(typed if "://" in typed else f"https://{typed}")
        host = _browsers_host(url.hostname or "")
        is_secure = url.scheme == "https"
        usual_port = 443 if is_secure else 80
        port = usual_port if url.port is None else url.port
        home_page = web_address(host, port, secure=is_secure)
        Address.parse(home_page)  # Terminals are invited to it too.
    except (ValueError, InvalidInput, argparse.ArgumentTypeError):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address that a friend can open, such as https://games.example.org"
        ) from None
    # A bare name on the internet has https. With anything else, a guess would often be wrong.
    is_bare_name = url.port is None and re.fullmatch(r".+\.(?!local$)[a-z][\w-]*", host)
    if url.scheme not in ("http", "https") or not ("://" in typed or is_bare_name):
        raise argparse.ArgumentTypeError(
            f"{text!r} must start with http:// or https://, as it does in a browser"
        )
    if url.path.strip("/") or url.query or url.fragment:
        raise argparse.ArgumentTypeError(
            f"{text!r} has more than a server's name, and the page cannot live under a path. "
            f"Give {home_page}, or a name of its own"
        )
    return home_page


def _browsers_host(host: str) -> str:
    try:
        number = ip_address(host)
    except ValueError:
        return host_name(host.removesuffix("."))
    if number.is_unspecified:
        raise ValueError("It is for listening on, and leads nowhere.")
    return str(number)


def day(text: str) -> date:
    """A date in ISO form."""
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31")


def html_file(text: str) -> Path:
    """A file that a browser will open as a page."""
    if Path(text).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(f"{text!r} must end in .html, as in sheet.html")
    return Path(text)


def server_password(text: str) -> str:
    """One that a person can type. It is never quoted, since an error may end up in a log."""
    password = text.strip()
    if not 0 < len(password) <= _LONGEST_PASSWORD or printable(password) != password:
        raise argparse.ArgumentTypeError(
            f"a password needs 1 to {_LONGEST_PASSWORD} characters, and no control characters"
        )
    return password


def plain_text(text: str) -> str:
    """Any text that is safe to print."""
    if printable(text) != text:
        raise argparse.ArgumentTypeError(tr("{text} has control characters.", text=repr(text)))
    return text


def short_text(text: str) -> str:
    """A name or the like, which must fit in a message."""
    if not 0 < len(text.strip()) <= _LONGEST_SHORT_TEXT:
        raise argparse.ArgumentTypeError(
            tr("It needs 1 to {most} characters.", most=_LONGEST_SHORT_TEXT)
        )
    return plain_text(text.strip())

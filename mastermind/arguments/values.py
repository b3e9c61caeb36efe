"""Reading the values of flags. Each reader raises `ArgumentTypeError` for a bad one."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from mastermind_client.network.address import Address
from mastermind_shared.errors import InvalidInput, Refusal
from mastermind_shared.protocol.cards import tidy_card
from mastermind_shared.text import printable

_MOST_DIGITS = 12
_LONGEST_PASSWORD = 200


def between(least: int, most: int) -> Callable[[str], int]:
    """A reader of whole numbers in a range."""

    def number(text: str) -> int:
        is_number = text.isascii() and text.strip().isdigit() and len(text) <= _MOST_DIGITS
        if is_number and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")

    return number


def seconds(least: float, most: float) -> Callable[[str], float]:
    """A reader of durations in a range. They may have a fraction."""

    def number(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not from {least:g} to {most:,g} seconds")

    return number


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
        raise argparse.ArgumentTypeError(f"{text!r} is a room's code. Give the server's address")
    return place


def card(text: str) -> str:
    """A card in its usual spelling."""
    try:
        return tidy_card(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def host_name(text: str) -> str:
    """A name with no scheme or port, in the form in which browsers send it."""
    with suppress(UnicodeError):
        name = text.encode("idna").decode().lower()
        if re.fullmatch(r"[\w.-]+", name):
            return name
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a host's name. Give the name alone, such as games.example.org"
    )


def day(text: str) -> date:
    """A date in ISO form."""
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31")


def html_file(text: str) -> Path:
    """A file that a browser will open as a page."""
    if Path(text).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(f"{text!r} must end in .html, as in puzzles.html")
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
        raise argparse.ArgumentTypeError(f"{text!r} has control characters")
    return text

"""Reading the values of flags."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from mastermind_client.network.address import Address
from mastermind_shared.errors import InvalidInput
from mastermind_shared.text import printable


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isascii() and text.strip().isdigit() and least <= int(text[:12]) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")
        return int(text)

    return number


def seconds(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not from {least:g} to {most:,g} seconds")

    return number


def address(text: str) -> Address:
    try:
        return Address.parse(text)
    except InvalidInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def server(text: str) -> Address:
    if (place := address(text)).host is None:
        raise argparse.ArgumentTypeError(f"{text!r} is a room's code. Give the server's address")
    return place


def day(text: str) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31")


def plain_text(text: str) -> str:
    if printable(text) != text:
        raise argparse.ArgumentTypeError(f"{text!r} has control characters")
    return text

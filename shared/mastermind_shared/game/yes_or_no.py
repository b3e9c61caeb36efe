"""Reading a yes or a no."""

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words


def is_yes(text: str) -> bool:
    return words(text) in (["y"], ["yes"])


def is_no(text: str) -> bool:
    return words(text) in (["n"], ["no"])


def read_yes_or_no(text: str) -> bool:
    if not (is_yes(text) or is_no(text)):
        raise InvalidInput("Please answer y or n.")
    return is_yes(text)

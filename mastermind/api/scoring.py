"""The public `score`. It has no rules to go by, so any symbols will do, and words too."""

import re
from collections.abc import Sequence

from mastermind_shared.errors import InvalidCode
from mastermind_shared.game import palette, scoring
from mastermind_shared.game.given import GivenCode, given_pegs, shown
from mastermind_shared.game.notation import plain_forms
from mastermind_shared.game.scoring import Feedback

_LIST_MARKS = re.compile(r"""[\s,;()\[\]'"、]+""")
_JOINING_MARKS = "-/|._:"
_SHORTEST_NAME = 3
_COLOR_LETTERS = palette.COLORS.lower()
_LETTER_BY_NAME = {
    name[:length]: letter.lower()
    for letter, name in palette.COLOR_NAMES.items()
    for length in range(_SHORTEST_NAME, len(name) + 1)
}


def score(secret: GivenCode, guess: GivenCode) -> Feedback:
    """Score a guess: exact matches first, then partial ones, with no peg counted twice.

    A code is a string ("RWGG", "1 2 3 4", "red, white"), a number or a list. Case is ignored.
    """
    # Bots call this in loops, with codes that need no reading.
    if type(secret) is str and type(guess) is str and len(secret) == len(guess):
        both = secret + guess
        if both.isascii() and both.isalnum():
            return scoring.score(secret.upper(), guess.upper())

    secret_pegs, guess_pegs = _pegs_of_both(secret, guess)
    if len(secret_pegs) != len(guess_pegs):
        pegs = "1 peg" if len(guess_pegs) == 1 else f"{len(guess_pegs):,} pegs"
        message = (
            f"{shown(guess)} has {pegs}, but the secret has "
            f"{len(secret_pegs)}. Pass two codes of one length."
        )
        if isinstance(secret, int) or isinstance(guess, int):
            message += ' A code that starts with 0 must be a string, such as "043".'
        raise InvalidCode(message)
    # Between two codes of emoji, a red circle and a red square are different pegs.
    if _has_colored_emoji(secret_pegs) != _has_colored_emoji(guess_pegs):
        secret_pegs, guess_pegs = _emoji_as_letters(secret_pegs), _emoji_as_letters(guess_pegs)
    return _score_pegs(secret_pegs, guess_pegs)


def _pegs_of_both(secret: object, guess: object) -> tuple[list[str], list[str]]:
    if isinstance(secret, str):
        secret = plain_forms(secret)
    if isinstance(guess, str):
        guess = plain_forms(guess)
    if isinstance(secret, str) and isinstance(guess, str) and _padding(secret) == _padding(guess):
        secret, guess = secret.strip(), guess.strip()
    if isinstance(secret, str) and isinstance(guess, str) and len(secret) == len(guess):
        both_are_lists = _listed_pegs(secret) and _listed_pegs(guess)
        if not both_are_lists:
            # In text such as "R-GG", "1+2=3" or "ice cream", every character is a peg.
            return _characters(secret), _characters(guess)
    return _pegs(secret), _pegs(guess)


def _padding(text: str) -> tuple[int, int]:
    """How much white space a text starts and ends with, such as the newline of a file's line."""
    return len(text) - len(text.lstrip()), len(text) - len(text.rstrip())


def _pegs(code: object) -> list[str]:
    if not isinstance(code, str):
        return [_peg(_plain(text).strip()) for text in given_pegs(code)]
    listed = _listed_pegs(code)
    if listed:
        return listed
    return _characters(code.strip())


def _listed_pegs(text: str) -> list[str]:
    """The pegs of a text that lists them with separators. Empty if it is any other text."""
    words = _words(_plain(text))
    if len(words) < 2:
        return []
    pegs = [_peg(word) for word in words]
    if len(words) == 2 and "".join(words).isdigit():
        return list("".join(words))  # Digits in groups, as in "12 34".
    if all(len(peg) == 1 or peg.isdigit() for peg in pegs):
        return pegs
    if set("".join(pegs)) <= set(_COLOR_LETTERS):
        return list("".join(pegs))  # Colors in groups, as in "RR GB".
    known_colors = [word for word in words if word in _LETTER_BY_NAME]
    if len(known_colors) > len(words) / 2:
        return pegs  # Mostly names of our colors, as in "red pink blue".
    return []


def _words(text: str) -> list[str]:
    """The text split as a list is written, or else at one mark that joins all of its pegs."""
    words = [word for word in _LIST_MARKS.split(text) if word]
    for mark in _JOINING_MARKS:
        parts = [part.strip() for part in " ".join(words).split(mark)]
        is_joined = len(parts) > 1 and all(part.isalnum() for part in parts)
        if is_joined and all(len(_peg(part)) == 1 for part in parts):
            return parts
    return words


def _peg(word: str) -> str:
    """The letter of a color's name. Any other word stands for itself."""
    return _LETTER_BY_NAME.get(word, word)


def _has_colored_emoji(pegs: list[str]) -> bool:
    return any(peg in palette.NAMES_BY_EMOJI for peg in pegs)


def _emoji_as_letters(pegs: list[str]) -> list[str]:
    return [_peg(palette.NAMES_BY_EMOJI.get(peg, peg)) for peg in pegs]


def _plain(text: str) -> str:
    return plain_forms(text).lower()


def _characters(text: str) -> list[str]:
    return [_plain(char) for char in text]


def _score_pegs(secret: Sequence[str], guess: Sequence[str]) -> Feedback:
    """Score pegs that may be whole words, by giving each different one a character."""
    symbols = {peg: chr(number) for number, peg in enumerate({*secret, *guess})}
    return scoring.score(
        "".join(symbols[peg] for peg in secret), "".join(symbols[peg] for peg in guess)
    )

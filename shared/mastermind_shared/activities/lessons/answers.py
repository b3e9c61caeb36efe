"""Reading a beginner's answers: a number, a place, some colors, or a clue."""

import re
from collections.abc import Sequence

from mastermind_shared.activities.lessons.exercise import RULES
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game import palette
from mastermind_shared.game.notation import read_symbols, words
from mastermind_shared.game.typed_clues import NotAClue, read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, NONE_WORDS, PARTIAL, Meaning, terms_in
from mastermind_shared.text import quoted

_PLACE_NAMES = {
    1: ("first", "1st", "left"),
    2: ("second", "2nd"),
    3: ("third", "3rd"),
    4: ("fourth", "4th", "last", "end"),
}
_PEGS_LIKE_CLUES = ("red", "r", "yellow", "y", "green", "g", "p")
_AROUND_A_COLOR = ("i", "think", "it", "its", "s", "is", "the", "there", "no", "not", "and", "peg")


def read_number(text: str) -> int:
    """The one number in a text, as in "3", "three" or "3 pegs"."""
    terms = ["0" if term in NONE_WORDS else term for term in terms_in(text)]
    numbers = [term for term in terms if term.isascii() and term.isdigit()]
    if len(numbers) != 1 or len(numbers[0]) > 2:
        raise _unreadable(text, f"Type one number, from 0 to {RULES.pegs}.")
    return int(numbers[0])


def read_place(text: str) -> int:
    """A place, counted from 1, as in "4", "place four" or "the last one"."""
    for place, names in _PLACE_NAMES.items():
        if any(word in names for word in words(text)):
            return place
    advice = f"Type a place: 1 is on the left, and {RULES.pegs} is on the right."
    try:
        place = read_number(text)
    except InvalidInput:
        raise _unreadable(text, advice) from None
    if place not in _PLACE_NAMES:
        raise InvalidInput(f"There is no place {place}. {advice}")
    return place


def read_colors(text: str) -> str:
    """The symbols of one or more colors, as in "g", "no green" or "red and blue"."""
    without_place = re.sub(r"(in )?place \w+", "", " ".join(words(text)))
    named = [word for word in without_place.split() if word not in _AROUND_A_COLOR]
    symbols = read_symbols(" ".join(named), RULES.symbols)
    if not symbols:
        raise _unreadable(text, f"Type a color: {palette.legend(RULES.symbols)}.")
    return "".join(dict.fromkeys(symbols))


def read_counts(text: str, asked: Sequence[Meaning]) -> dict[Meaning, int]:
    """The counts that were asked for, and the other if it was given too."""
    if len(asked) == 1:
        return _read_one_count(text, asked[0])
    advice = "Type two numbers with a space: blacks, then whites. Like this: 0 3"
    if _names_a_peg(text):
        raise _unreadable(text, advice)
    if re.fullmatch(r"[0-9]{2}", text.strip()):  # Two counts, with the space forgotten.
        text = " ".join(text.strip())
    try:
        reading = read_clue(text, RULES)
    except NotAClue:
        raise _unreadable(text, advice) from None
    if len(reading.bare) == 1:
        raise InvalidInput(f"{quoted(text)} is only one number. {advice}")
    if reading.bare:
        return {EXACT: reading.bare[0], PARTIAL: reading.bare[1]}
    return {EXACT: 0, PARTIAL: 0} | reading.labelled


def _read_one_count(text: str, asked: Meaning) -> dict[Meaning, int]:
    if _names_a_peg(text):
        return {asked: read_number(text)}
    try:
        counts = read_answer(text, RULES, asked).labelled
    except NotAClue:
        return {asked: read_number(text)}
    return {asked: 0} | counts


def _names_a_peg(text: str) -> bool:
    """Other games write clues in these colors, but in a lesson they can only mean pegs."""
    return any(term in _PEGS_LIKE_CLUES for term in terms_in(text))


def _unreadable(text: str, advice: str) -> InvalidInput:
    if not text.strip():
        return InvalidInput(advice)
    return InvalidInput(f"I do not understand {quoted(text)}. {advice}")

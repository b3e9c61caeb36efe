"""Reading a beginner's answers: a number, some places, some colors, or a clue."""

import re
from collections.abc import Sequence
from itertools import pairwise

from mastermind_shared.activities.lessons.exercise import RULES
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game import palette
from mastermind_shared.game.notation import read_symbols, words
from mastermind_shared.game.typed_clues import NotAClue, read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, NONE_WORDS, PARTIAL, Meaning, terms_in
from mastermind_shared.language import (
    Typed,
    tr,
)
from mastermind_shared.text import quoted

_PLACE_NAMES = {
    1: Typed("first, 1st, left", "place in a row"),
    2: Typed("second, 2nd", "place in a row"),
    3: Typed("third, 3rd", "place in a row"),
    4: Typed("fourth, 4th, last, end", "place in a row"),
}
_PLACE = Typed("place", "before the number of a place")
_PEGS_LIKE_CLUES = ("red", "r", "yellow", "y", "green", "g", "p")
_AROUND_A_COLOR = Typed(
    "i, think, it, its, s, is, are, the, there, no, not, and, peg, "
    "must, can, cannot, t, be, in, code",
    'single words to pass over, as in "I think that there is no red in the code"',
)


def read_number(text: str) -> int:
    """The one number in a text, as in "3", "three" or "3 pegs"."""
    numbers = _numbers_in(text)
    if len(numbers) != 1 or len(numbers[0]) > 2:
        raise _unreadable(text, tr("Type one number, from 0 to {most}.", most=RULES.pegs))
    return int(numbers[0])


def read_places(text: str) -> str:
    """The digits of one or more places, as in "4", "place four", "1 and 3" or "the last one"."""
    places, others = [], words(text)
    for number, name in _PLACE_NAMES.items():
        if any(map(name.matches, others)):
            places.append(str(number))
            others = [word for word in others if not name.matches(word)]
    if places:  # In "the last one", the "one" is no place.
        others = [word for word in others if word != "one"]
    places += _numbers_in(" ".join(others))
    advice = tr("Type a place: 1 is on the left, and {last} is on the right.", last=RULES.pegs)
    if not places or any(len(place) > 2 for place in places):
        raise _unreadable(text, advice)
    for place in places:
        if int(place) not in _PLACE_NAMES:
            raise InvalidInput(f"{tr('There is no place {place}.', place=place)} {advice}")
    return "".join(str(int(place)) for place in places)


def read_color(text: str) -> str:
    colors = read_colors(text)
    if len(colors) > 1:
        raise InvalidInput(tr("{typed} is more than one color. Type just one.", typed=quoted(text)))
    return colors


def read_colors(text: str) -> str:
    """The symbols of one or more colors, as in "g", "no green" or "red and blue"."""
    symbols = read_symbols(" ".join(_color_words(text)), RULES.symbols)
    if not symbols:
        raise _unreadable(text, tr("Type a color: {legend}.", legend=palette.legend(RULES.symbols)))
    return "".join(dict.fromkeys(symbols))


def read_counts(text: str, asked: Sequence[Meaning]) -> dict[Meaning, int]:
    """The counts that were asked for, and the other if it was given too."""
    if len(asked) == 1:
        return _read_one_count(text, asked[0])
    advice = tr("Type two numbers with a space: blacks, then whites. Like this: 0 3")
    if _names_a_peg(text):
        raise _unreadable(text, advice)
    if re.fullmatch(r"[0-9]{2}", text.strip()):  # Two counts, with the space forgotten.
        text = " ".join(text.strip())
    try:
        reading = read_clue(text, RULES)
    except NotAClue:
        raise _unreadable(text, advice) from None
    if len(reading.bare) == 1:
        raise InvalidInput(f"{tr('{typed} is only one number.', typed=quoted(text))} {advice}")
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


def _color_words(text: str) -> list[str]:
    """Without "in place 2" and the like. Among letters, "y" is a peg, though Spanish for "and"."""
    said = [
        word
        for before, word in pairwise(["", *words(text)])
        if not (_PLACE.matches(before) and _numbers_in(word))
        and not any(name.matches(word) for name in (_PLACE, *_PLACE_NAMES.values()))
    ]
    named = [word for word in said if not _AROUND_A_COLOR.matches(word)]
    if all(len(word) == 1 for word in named):
        return [word for word in said if word in named or word.upper() in set(RULES.symbols)]
    return named


def _numbers_in(text: str) -> list[str]:
    terms = ["0" if term in NONE_WORDS else term for term in terms_in(text)]
    return [term for term in terms if term.isascii() and term.isdigit()]


def _names_a_peg(text: str) -> bool:
    """Other games write clues in these colors, but in a lesson they can only mean pegs."""
    return any(term in _PEGS_LIKE_CLUES for term in terms_in(text))


def _unreadable(text: str, advice: str) -> InvalidInput:
    if not text.strip():
        return InvalidInput(advice)
    return InvalidInput(f"{tr('I do not understand {typed}.', typed=quoted(text))} {advice}")

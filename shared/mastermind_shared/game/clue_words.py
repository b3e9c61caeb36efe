"""The words of a clue in the language that is being spoken, and the English that they stand for."""

import re
from typing import NamedTuple

from mastermind_shared.language import Typed, cached_by_language, folded

IN_CLUES = (
    Typed("black", "in a clue"),
    Typed("white", "in a clue"),
    Typed("green", "in a clue"),
    Typed("yellow", "in a clue"),
    Typed("red", "in a clue"),
    Typed("gray", "in a clue"),
    Typed("bull, bulls", "in a clue"),
    Typed("cow, cows", "in a clue"),
    Typed("right place, well placed, exact", "in a clue"),
    Typed("wrong place, misplaced, partial", "in a clue"),
    Typed("elsewhere", "in a clue"),
    Typed("right, correct", "in a clue"),
    Typed("wrong", "in a clue"),
    Typed("miss, absent", "in a clue"),
    Typed("no, none, nothing", "in a clue"),
    Typed("solved, won", "in a clue"),
    Typed("peg, pegs, color, colors, digit, digits, mark, marks", "in a clue"),
    Typed("zero", "number"),
    Typed("one", "number"),
    Typed("two", "number"),
    Typed("three", "number"),
    Typed("four", "number"),
    Typed("five", "number"),
    Typed("six", "number"),
    Typed("seven", "number"),
    Typed("eight", "number"),
    Typed("nine", "number"),
    Typed("ten", "number"),
)
"""Each is read as the first of its English spellings."""
SAYING_NOTHING = Typed("and, but, the, in, is, are, with, clue, answer", "in a clue, and ignored")

_GAP = r"[\s'’-]+"
_LETTER = r"[^\W\d_]"


class Glossary(NamedTuple):
    english: dict[str, str]
    """By the language's own word or phrase, `folded`. It is empty for English."""
    pattern: re.Pattern[str]

    def found_in(self, text: str) -> list[str]:
        return [_spaced(found) for found in self.pattern.findall(folded(text))]

    def translated(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.english[_spaced(found[0])], folded(text))


@cached_by_language
def glossary() -> Glossary:
    english: dict[str, str] = {}
    for typed in (*IN_CLUES, SAYING_NOTHING):
        usual = typed.english.split(", ")
        for spelling in typed.spellings():
            if spelling not in usual:
                english.setdefault(_spaced(spelling), usual[0])
    longest_first = sorted(english, key=len, reverse=True)
    phrases = "|".join(_GAP.join(map(re.escape, each.split())) for each in longest_first)
    return Glossary(english, re.compile(f"(?<!{_LETTER})(?:{phrases})(?!{_LETTER})"))


def own_word_for(term: str) -> str:
    """A term as a message shows it."""
    return next((str(each) for each in IN_CLUES if each.english.split(", ")[0] == term), term)


def _spaced(phrase: str) -> str:
    return re.sub(_GAP, " ", phrase).strip()

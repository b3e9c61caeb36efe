"""The words of a clue in the language that is being spoken, and the English that they stand for."""

import re
from typing import NamedTuple

from mastermind_shared.game.palette import AND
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
    Typed("not there", "in a clue"),
    Typed("not", "in a clue"),
    Typed("but", "in a clue"),
    AND,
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
SAYING_NOTHING = Typed("the, in, is, are, with, clue, answer", "in a clue, and ignored")

_GAP = r"[\s'’-]+"
_LETTER = r"[^\W\d_]"


class Glossary(NamedTuple):
    english: dict[str, str]
    """By the language's own word or phrase, `folded`. It is empty for English."""
    initials: dict[str, str]
    """The same, for the letters that stand for a peg each. They may be run together: "nbb"."""
    pattern: re.Pattern[str]

    def found_in(self, text: str) -> list[str]:
        return [_spaced(found) for found in self.pattern.findall(folded(text))]

    def translated(self, text: str) -> str:
        return self.pattern.sub(lambda found: self._english_for(_spaced(found[0])), folded(text))

    def _english_for(self, own: str) -> str:
        if own in self.english:
            return self.english[own]
        return "".join(f" {self.initials[letter]} " for letter in own)


@cached_by_language
def glossary() -> Glossary:
    english: dict[str, str] = {}
    initials: dict[str, str] = {}
    for typed in (*IN_CLUES, SAYING_NOTHING):
        usual = typed.english.split(", ")
        for spelling in typed.spellings():
            if len(spelling) == 1 and usual[0] in ("black", "white"):
                initials[spelling] = usual[0]
            elif spelling not in usual:
                english.setdefault(_spaced(spelling), usual[0])
    longest_first = sorted(english, key=len, reverse=True)
    phrases = [_GAP.join(map(re.escape, each.split())) for each in longest_first]
    if initials:  # The letters of "n'est" and "gibt's" are none.
        letters = re.escape("".join(initials))
        phrases.append(f"(?<!{_LETTER}['’])[{letters}]+(?!['’]{_LETTER})")
    pattern = re.compile(f"(?<!{_LETTER})(?:{'|'.join(phrases)})(?!{_LETTER})")
    return Glossary(english, initials, pattern)


def own_word_for(term: str) -> str:
    """A term as a message shows it."""
    return next((str(each) for each in IN_CLUES if each.english.split(", ")[0] == term), term)


def _spaced(phrase: str) -> str:
    return re.sub(_GAP, " ", phrase).strip()

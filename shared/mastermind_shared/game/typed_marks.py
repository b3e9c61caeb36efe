"""Reading a clue by place as people type it: "x-o-", "green gray yellow gray", or in squares."""

import re
from collections.abc import Collection
from typing import NamedTuple

from mastermind_shared.game import vocabulary
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.notation import plain_forms
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK
from mastermind_shared.game.vocabulary import EXACT, MISS, PARTIAL, terms_in

_MARKS = {EXACT: EXACT_MARK, PARTIAL: PARTIAL_MARK, MISS: MISS_MARK}
_BLANKS = ("-", ".")
"""Always a miss in a clue by place, though among counts a dash may be a partial match."""
_SQUARES = ("⬛", "⬜")
"""Misses in Wordle, which is where a clue by place in squares comes from."""
_DASH_BESIDE_A_MARK = re.compile(r"-(?!>)")
_PHRASE_WITH_A_HYPHEN = re.compile(r"[a-z]{4,}-[a-z]{4,}", re.IGNORECASE)
_WORDS_AFTER_MARKS = re.compile(r"(?<=[xo-])\s+\([a-z, ]+\)\s*$")
"""Line mode repeats marks in words, for screen readers: "x- (right, no)"."""
_NO_BETWEEN_COMMAS = re.compile(r"(?:^|(?<=,))\s*(?:no|neither)\s*(?=,|$)", re.IGNORECASE)
"""By itself in a list, "no" is a miss. In "no black, no white" it is a count."""


class TypedMarks(NamedTuple):
    """The marks that a text gives, however many there are."""

    marks: str
    doubtful: bool
    """Whether the text could mean something else, so that the reader must hear how it was taken."""


def marks_in(text: str, style: ClueStyle, game: Collection[str] = ()) -> TypedMarks | None:
    """The marks in a text, or None unless it is just a row of marks or of words for them.

    `game` has the terms of the game's other clues.
    """
    terms = _terms(text)
    if len(terms) < 2 and terms != ["-"]:
        return None
    if not _squares_may_be_key_pegs(terms, game):
        style = style._replace(misses=(*style.misses, *_SQUARES))
    marks = ""
    doubtful = set(terms) == {"b"}  # Black pegs, though Wordle's players write "b" for a miss.
    terms_by_meaning: dict[vocabulary.Meaning, str] = {}
    for term in terms:
        if term in _BLANKS:
            marks += MISS_MARK
            continue
        sense = vocabulary.sense_of(term, style, clue=terms, game=game)
        if sense is None:
            return None
        first_term = terms_by_meaning.setdefault(sense.meaning, term)
        if first_term != term and sense.meaning is not MISS:
            return None  # In "x y x y", one of the two must mean something else.
        marks += _MARKS[sense.meaning]
        doubtful = doubtful or sense.doubtful
    return TypedMarks(marks, doubtful)


def _squares_may_be_key_pegs(terms: list[str], game: Collection[str]) -> bool:
    """Wordle has one mark for a miss, so black beside white, or beside a blank, is not its."""
    has_both_squares = all(square in terms or square in game for square in _SQUARES)
    return has_both_squares or any(blank in terms for blank in _BLANKS)


def _terms(text: str) -> list[str]:
    """A text's terms. A dash is a mark even between letters, as in "ggy-gg"."""
    plain = _WORDS_AFTER_MARKS.sub("", plain_forms(vocabulary.with_english_words(text)))
    if "," in plain:
        plain = _NO_BETWEEN_COMMAS.sub("miss", plain)
    if _PHRASE_WITH_A_HYPHEN.search(plain):
        return terms_in(plain)
    return terms_in(_DASH_BESIDE_A_MARK.sub(" - ", plain))

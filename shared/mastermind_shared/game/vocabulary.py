"""The words and marks that people write clues in, and what each of them means.

A *term* is a word, a phrase or a mark, as `terms_in` spells it. Some terms have several senses: the
B of "1B 2W" is a black peg, but that of "1A2B" is a partial match. The terms beside it decide.
Terms are English: the words of the language that is being spoken are first put into it.
"""

import re
import unicodedata
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from mastermind_shared.game.clue_words import glossary
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.notation import plain_forms, separates


class Meaning(Enum):
    EXACT = auto()
    PARTIAL = auto()
    MISS = auto()


EXACT, PARTIAL, MISS = Meaning.EXACT, Meaning.PARTIAL, Meaning.MISS


class Sense(NamedTuple):
    """One meaning of some terms. In a phrase, an underscore stands for the space."""

    meaning: Meaning
    terms: str
    beside: str = ""
    """The sense holds only near one of these terms. Without any, it is the usual one."""
    doubtful: bool = False
    """Whether people also use the terms otherwise, so that the reading must be told."""


_ENGLISH_SENSES = (
    # Key pegs.
    Sense(EXACT, "black k ● ⚫"),
    Sense(PARTIAL, "white w ○ ⚪"),
    Sense(EXACT, "red r", beside="white w ○ ⚪ ⬜"),
    Sense(MISS, "red r", beside="green g 🟩"),
    Sense(MISS, "red r", beside="yellow y 🟨", doubtful=True),  # Key pegs come in these colors too.
    Sense(PARTIAL, "red", beside="black ⚫", doubtful=True),
    Sense(EXACT, "red r", doubtful=True),
    # Bulls and Cows, under its many names.
    Sense(EXACT, "bull a hit h strike s eat dead"),
    Sense(PARTIAL, "cow c blow ball bite injured wounded"),
    Sense(EXACT, "b", beside="w c"),
    Sense(PARTIAL, "b", beside="a h s e n"),
    Sense(MISS, "b", beside="g y f", doubtful=True),
    Sense(EXACT, "b"),
    # Bagels. Some books swap Fermi and Pico.
    Sense(EXACT, "fermi f", doubtful=True),
    Sense(PARTIAL, "pico p", doubtful=True),
    Sense(MISS, "bagel"),
    # Wordle and its kin, where a black or white square is a miss.
    Sense(EXACT, "green g 🟩"),
    Sense(PARTIAL, "y", beside="g"),
    Sense(EXACT, "y", beside="x"),  # It may be "yes", so "x y" is refused as two exact marks.
    Sense(PARTIAL, "yellow y 🟨"),
    Sense(MISS, "gray grey"),
    Sense(EXACT, "🟧"),  # Wordle's high contrast has orange and blue for green and yellow.
    Sense(PARTIAL, "🟦"),
    Sense(EXACT, "orange", beside="blue gray grey"),
    Sense(PARTIAL, "blue", beside="orange gray grey"),
    Sense(MISS, "⬛ ⬜ ⚫ ⚪", beside="🟩 🟨 🟧 🟦"),
    Sense(EXACT, "⬛", doubtful=True),
    Sense(PARTIAL, "⬜", doubtful=True),
    # Marks from a keyboard.
    Sense(EXACT, "x", beside="o"),
    Sense(MISS, "x", beside="g + ✓", doubtful=True),
    Sense(EXACT, "x + * ✓"),
    Sense(PARTIAL, "o ↔"),
    Sense(PARTIAL, "+", beside="*", doubtful=True),
    Sense(PARTIAL, "?", beside="+ * x", doubtful=True),
    Sense(PARTIAL, "~", doubtful=True),
    Sense(PARTIAL, "-", beside="+"),
    Sense(PARTIAL, "-", beside="*", doubtful=True),
    Sense(MISS, "-", beside="x o b w r g y ● ○ ⚫ ⚪ ✓ ↔"),
    Sense(MISS, "- ."),
    # Plain English, without the words that `FILLERS` lists.
    Sense(EXACT, "exact e full perfect place well_place right_place right_right_place"),
    Sense(PARTIAL, "misplaced m half partial near near_miss close almost elsewhere present"),
    Sense(PARTIAL, "wrong_place right_wrong_place out_place"),
    Sense(PARTIAL, "not_place not_right_place", doubtful=True),  # Nor is a miss in the right place.
    Sense(PARTIAL, "wrong_order wrong_slot wrong_hole"),
    Sense(EXACT, "right", beside="misplaced partial near close almost present wrong_place"),
    Sense(EXACT, "right", doubtful=True),
    Sense(MISS, "miss not_there wrong absent blank empty nothing ✗"),
)
_FOREIGN_SENSES = (
    Sense(EXACT, "schwarz schwarze noir negro negra nero neri zwart preto svart n", doubtful=True),
    Sense(PARTIAL, "weiss weisse blanc blanco blanca bianco bianchi wit branco vit", doubtful=True),
    Sense(EXACT, "bien_placé", doubtful=True),
    Sense(PARTIAL, "mal_placé", doubtful=True),
)
"""From somebody who is not speaking that language, so the reading is always told."""
_SENSES = (*_ENGLISH_SENSES, *_FOREIGN_SENSES)

OTHER_DASHES = "‐‑‒–—―−➖"
"""What a word processor or a phone may make of a hyphen."""
_SPELLINGS = {
    "right": "correct correctly",
    "wrong": "incorrect incorrectly wrongly",
    "place": "placed position pos spot location",
    "miss": "misses",
    "black": "blk",
    "white": "wht",
    "red": "🔴 🟥",
    "●": "• ■ ◉ ⬤",
    "○": "◦ □ ◯",
    "🟩": "🟢 💚",
    "🟨": "🟡 💛",
    "🟧": "🟠 🧡",
    "🟦": "🔵 💙",
    "⬛": "◼ ◾ 🖤",
    "⬜": "◻ ◽ 🤍",
    "bull": "🐂",
    "cow": "🐄 🐮",
    "✓": "✔ ✅",
    "✗": "✘ ❌",
    "x": "×",
    "-": " ".join(OTHER_DASHES),
    "+": "➕",
    ".": "· _",
}
_USUAL_SPELLING = {other: term for term, others in _SPELLINGS.items() for other in others.split()}

CLUE_LABELS = ("clue", "response", "feedback", "result", "score", "hint", "answer", "reply", "key")
NOUNS = ("peg", "pin", "mark", "match", "matches", "color", "colour", "digit", "number", "count")
"""What a count may be of, without saying which count it is."""
FILLERS = (
    *CLUE_LABELS,
    *NOUNS,
    *("and", "but", "in", "the", "of", "is", "are", "with", "get", "got", "gave", "give", "scored"),
)
"""Words that may stand in a clue and say nothing."""

WHERE_TERMS = (
    *("place", "well place", "right place", "exact", "misplaced", "elsewhere", "partial"),
    *("wrong place", "out place", "not place", "not right place"),
    *("wrong order", "wrong slot", "wrong hole"),
    *("almost", "near", "close", "half", "present", "full", "perfect"),
)
"""Terms that may go on about the pegs before them, as in "2 right, elsewhere"."""

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS)} | {"ten": 10}
NONE_WORDS = ("no", "none", "nil")
WIN_WORDS = ("solved", "win", "won")

TERMS = {term.replace("_", " ") for sense in _SENSES for term in sense.terms.split()}
_KNOWN_WORDS = {word for term in TERMS for word in term.split()} | {*FILLERS, *_USUAL_SPELLING}
_ENGLISH_WORDS = {
    *(word for sense in _ENGLISH_SENSES for word in re.split("[ _]", sense.terms)),
    *(*FILLERS, *_USUAL_SPELLING, *_NUMBERS, *NONE_WORDS, *WIN_WORDS),
}
_LONGEST_PHRASE = 3
_RUN_OF_LETTERS = re.compile(r"[xo]+|[bwkr]+|[bc]+|[ab]+|[gybxr]+|[fpb]+")
"""Letters that stand for a peg each, and are written together, as in "BWW"."""
_PIECE = re.compile(r"[0-9]+|[^\W\d_]+|\S")
_ARROW = re.compile(r"(?<![-+])--?>|-?>")
_HYPHEN = re.compile(r"(?<=[a-z]{2}[^xo\W])-(?=[a-z]{2})")
_RIGHT_BUT = re.compile(
    r"\b(right|correct)( colou?rs?| pegs?| digits?)?[\s,]+but\s+"
    r"(?=((is|are|in|the)\s+)*(elsewhere|misplaced|wrong|not|out)\b)"
)
"""The start of "right but elsewhere", which is one match and not two."""
_DENIAL = re.compile(r"\bnot there(?=\s+(?!and\b|but\b)[a-z])")
"""By itself, Spanish "no está" is a miss. It denies what follows it in "no está en su sitio"."""
_SIGNS = "+-*~?.#@%^"
"""Punctuation that may be a mark."""


def with_english_words(text: str) -> str:
    """A clue with the spoken language's words replaced.

    A word that English has too is replaced only beside one that it has not. So to a Spaniard, the
    "y" of "1 negra y 2 blancas" is "and", while that of "g y y" is still yellow.
    """
    own = glossary()
    if not own.english and not own.initials:
        return text
    plain = plain_forms(text)
    if all(_is_english(word) for word in own.found_in(plain)):
        return text
    return own.translated(plain)


def _is_english(word: str) -> bool:
    singular = word.removesuffix("s") if len(word) > 3 else word
    is_known = word in _ENGLISH_WORDS or singular in _ENGLISH_WORDS
    return is_known or _RUN_OF_LETTERS.fullmatch(word) is not None


def has_false_friend(text: str) -> bool:
    """Whether a word was read as English, though the spoken language has another use for it."""
    own = glossary().english
    if not own or with_english_words(text) != text:
        return False
    return any(term in own and own[term] not in FILLERS for term in terms_in(text))


def unclear_initial(text: str, style: ClueStyle, game: Collection[str]) -> str | None:
    """A letter that means one thing in English and another in the spoken language, if nothing says
    which is meant. The "b" of "2 b" is black or "blancas", but that of "2b 1w" is black.
    """
    initials = glossary().initials
    if not initials:
        return None
    terms = terms_in(text)
    senses = {term: sense_of(term, style, clue=terms, game=game) for term in terms}
    meanings = {sense.meaning for sense in senses.values() if sense is not None}
    for letter, word in initials.items():
        english, own = senses.get(letter), sense_of(word, style, clue=())
        if english and own and not english.beside and own.meaning not in meanings:
            return letter
    return None


def terms_in(text: str) -> list[str]:
    """A text's terms, numbers and unknown words, in order and each in its usual spelling."""
    folded = unicodedata.normalize("NFC", plain_forms(with_english_words(text))).casefold()
    spaced = _HYPHEN.sub(" ", _ARROW.sub(" ", folded))
    spaced = _RIGHT_BUT.sub("", _DENIAL.sub("not", spaced))
    words: list[str] = []
    for piece in _PIECE.findall(spaced):
        words += _usual_words(piece)

    terms = []
    while words:
        length = _phrase_length(words)
        terms.append(" ".join(words[:length]))
        del words[:length]
    return terms


def _usual_words(piece: str) -> list[str]:
    word = piece
    if word not in _KNOWN_WORDS and len(word) > 3 and word.removesuffix("s") in _KNOWN_WORDS:
        word = word.removesuffix("s")
    word = _USUAL_SPELLING.get(word, word)
    if word in FILLERS:
        return []
    if word in _NUMBERS:
        return [str(_NUMBERS[word])]
    if word in _KNOWN_WORDS or is_sign(word):
        return [word]
    if len(word) == 1 and separates(word):
        return []
    if _RUN_OF_LETTERS.fullmatch(word):
        return list(word)
    return [word]


def _phrase_length(words: list[str]) -> int:
    """How many of the first words make one term."""
    for length in range(_LONGEST_PHRASE, 1, -1):
        if " ".join(words[:length]) in TERMS:
            return length
    return 1


def is_sign(term: str) -> bool:
    """Whether a term is punctuation, which is a mark only where there are no words or numbers."""
    return len(term) == 1 and term in _SIGNS


def sense_of(
    term: str, style: ClueStyle, *, clue: Collection[str], game: Collection[str] = ()
) -> Sense | None:
    """What a term means, or None if it is unknown.

    The other terms of its `clue` decide first, then the rule set's style, and then the terms of the
    other clues in the `game`.
    """
    senses = _SENSES_BY_TERM.get(term, [])
    for sense in senses:
        if _is_beside(sense, clue):
            if sense.meaning is MISS and term in style.misses:
                return sense._replace(doubtful=False)
            return sense
    if term in style.misses:
        return Sense(MISS, term)
    for sense in senses:
        if _is_beside(sense, game):
            return sense
    for sense in senses:
        if not sense.beside:
            return sense
    return None


def _is_beside(sense: Sense, others: Collection[str]) -> bool:
    return any(term in others for term in _split(sense.beside))


def _split(terms: str) -> list[str]:
    return [term.replace("_", " ") for term in terms.split()]


def _senses_by_term() -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    for sense in _SENSES:
        for term in _split(sense.terms):
            senses.setdefault(term, []).append(sense)
    return senses


_SENSES_BY_TERM = _senses_by_term()

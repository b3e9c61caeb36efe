"""What a board's rows, pegs and marks are called in a reason.

Each name is `Words` and not text, so that a translated sentence can ask it for the form it needs.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mastermind_shared.deduction.steps import Has
from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, Words
from mastermind_shared.view.reasons import nouns
from mastermind_shared.view.reasons.nouns import Noun
from mastermind_shared.wording import all_of


class RowNames(NamedTuple):
    one: Phrase
    several: Phrase
    this: Phrase


GUESSES = RowNames(
    Phrase("guess {number}", "in a reason"),
    Phrase("guesses {numbers}", "in a reason"),
    Phrase("this guess", "in a reason"),
)
ROWS = RowNames(
    Phrase("row {number}", "in a reason"),
    Phrase("rows {numbers}", "in a reason"),
    Phrase("this row", "in a reason"),
)
_KEY_PEG_COLORS = "KW"
_NTH_PEGS = {
    2: Phrase("the second {peg}", "in a reason"),
    3: Phrase("the third {peg}", "in a reason"),
    4: Phrase("the fourth {peg}", "in a reason"),
    5: Phrase("the fifth {peg}", "in a reason"),
    6: Phrase("the sixth {peg}", "in a reason"),
    7: Phrase("the seventh {peg}", "in a reason"),
    8: Phrase("the eighth {peg}", "in a reason"),
    9: Phrase("the ninth {peg}", "in a reason"),
    10: Phrase("the tenth {peg}", "in a reason"),
}


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Get them from `terms_of`."""

    rules: Rules
    row_names: RowNames
    kind: palette.SymbolKind
    """Color, digit, letter or symbol."""
    peg: Noun
    mark: Noun = nouns.MARK
    """A match of either kind."""
    black: Noun = nouns.BLACK_MARK
    white: Noun = nouns.WHITE_MARK
    gets_marks: bool = True
    """A peg would "get" a mark, but a digit would "be" a right digit."""

    @property
    def this_row(self) -> Words:
        return self.row_names.this

    def rows(self, *numbers: int) -> Words:
        """Such as "guess 2", or "rows 1 and 3"."""
        if len(numbers) == 1:
            return self.row_names.one.with_values(number=numbers[0])
        return self.row_names.several.with_values(numbers=all_of(sorted(numbers)))

    def sounds_like_a_mark(self, symbol: str) -> bool:
        """By itself, "two whites" would be taken for a clue."""
        return symbol in _KEY_PEG_COLORS and palette.are_colors(self.rules.symbols)

    def name(self, symbol: str) -> Words:
        """As the subject of a sentence: "red", "the 7"."""
        if symbol == palette.HOLE:
            return Phrase("the empty hole", "a subject, as in: The empty hole is in place 1")
        if palette.are_colors(self.rules.symbols):
            color = palette.COLOR_WORDS[symbol]
            return Phrase("{color}", "a subject, as in: Red is in place 1", color=color)
        if symbol.isdigit():
            return Phrase("the {digit}", "a subject, as in: The 7 is in place 1", digit=symbol)
        return Phrase("the {letter}", "a subject, as in: The A is in place 1", letter=symbol)

    def name_among_marks(self, symbol: str) -> Words:
        """The same, in a sentence that speaks of marks too: "red", but "the white peg"."""
        if not self.sounds_like_a_mark(symbol):
            return self.name(symbol)
        color = palette.COLOR_WORDS[symbol]
        return Phrase("the {color} peg", "a subject, if it is black or white", color=color)

    def nth_peg(self, claim: Has) -> Words:
        """The peg that a claim adds to the code: "red", or "the second red"."""
        if claim.count == 1:
            return self.name(claim.symbol)
        return _NTH_PEGS[claim.count].with_values(peg=self.pegs_of(claim.symbol).one)

    def pegs_of(self, symbol: str) -> Noun:
        """A symbol as a thing to count: "one red", "two 7s"."""
        if symbol == palette.HOLE:
            return Noun(Phrase("empty hole", "in a reason"), Phrase("empty holes", "in a reason"))
        if self.sounds_like_a_mark(symbol):
            color = palette.COLOR_WORDS[symbol]
            return Noun(
                Phrase("{color} peg", "a black or white peg", color=color),
                Phrase("{color} pegs", "black or white pegs", color=color),
            )
        if palette.are_colors(self.rules.symbols):
            color = palette.COLOR_WORDS[symbol]
            return Noun(
                Phrase("{color}", "a peg of a color, as in: one red", color=color),
                Phrase("{color}s", "pegs of a color, as in: two reds", color=color),
            )
        if symbol.isdigit():
            return Noun(
                Phrase("{digit}", "a peg with a digit, as in: one 7", digit=symbol),
                Phrase("{digit}s", "pegs with a digit, as in: two 7s", digit=symbol),
            )
        return Noun(
            Phrase("{letter}", "a peg with a letter, as in: one A", letter=symbol),
            Phrase("{letter}'s", "pegs with a letter, as in: two A's", letter=symbol),
        )


def terms_of(rules: Rules, row_names: RowNames = GUESSES) -> Terms:
    """A game's rows are guesses. A puzzle's are just rows."""
    peg = nouns.DIGIT if palette.kind(rules.symbols) == "digit" else nouns.PEG
    kind = palette.noun_for(rules.symbols)
    with_marks = Terms(rules=rules, row_names=row_names, kind=kind, peg=peg)
    if rules.clue is clues.KEY_PEGS:
        return with_marks
    if rules.clue is clues.GRID and rules.clues == "counts":
        return replace(with_marks, black=nouns.X_MARK, white=nouns.O_MARK)
    unmarked = replace(with_marks, mark=nouns.RIGHT[peg], gets_marks=False)
    if rules.clue is clues.CATTLE:
        return replace(unmarked, black=nouns.BULL, white=nouns.COW)
    return replace(unmarked, black=nouns.WELL_PLACED[peg], white=nouns.MISPLACED[peg])


def places_named(places: Sequence[int]) -> Words:
    """Such as "place 2", or "places 1 and 3"."""
    if len(places) == 1:
        return Phrase("place {number}", "in a reason", number=places[0])
    return Phrase("places {numbers}", "in a reason", numbers=all_of(places))

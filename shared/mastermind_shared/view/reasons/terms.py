"""What a board's rows, pegs and marks are called in a reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mastermind_shared.deduction.steps import Has
from mastermind_shared.game import clues, palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.view.naming import KEY_PEG_COLORS, NUMBERS, joined, plural, symbol_name


class Noun(NamedTuple):
    one: str
    article: str = "a"
    irregular: str = ""

    @property
    def many(self) -> str:
        return self.irregular or f"{self.one}s"

    @property
    def any(self) -> str:
        """Such as "a black mark"."""
        return f"{self.article} {self.one}"

    def times(self, number: int) -> str:
        """Such as "no marks", "one mark" or "two marks"."""
        return f"{in_words(number)} {self.one if number == 1 else self.many}"

    def at_most(self, number: int) -> str:
        return f"at most {self.times(number)}" if number else self.times(0)


GUESS = Noun("guess", irregular="guesses")
ROW = Noun("row")
PLACE = Noun("place")
_MARK, _BLACK, _WHITE = Noun("mark"), Noun("black mark"), Noun("white mark")
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth"),
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Get them from `terms_of`."""

    rules: Rules
    row_noun: Noun
    color: Noun
    peg: Noun
    mark: Noun = _MARK
    """A match of either kind."""
    black: Noun = _BLACK
    white: Noun = _WHITE
    get: str = "get"
    """A peg would "get" a mark, but a digit would "be" a right digit."""
    match: str = "get a mark"
    """What a peg does if its color is in the code: "get a mark", or "be right"."""

    @property
    def this_row(self) -> str:
        return f"this {self.row_noun.one}"

    def rows(self, *numbers: int) -> str:
        """Such as "guess 2", or "rows 1 and 3"."""
        noun = self.row_noun.one if len(numbers) == 1 else self.row_noun.many
        return f"{noun} {joined([str(number) for number in sorted(numbers)], 'and')}"

    def name(self, symbol: str) -> str:
        """As the subject of a sentence: "red", "the 7"."""
        name = symbol_name(self.rules, symbol)
        is_color = palette.are_colors(self.rules.symbols) and symbol != palette.HOLE
        return name if is_color else f"the {name}"

    def name_among_marks(self, symbol: str) -> str:
        """The same, in a sentence that speaks of marks too: "red", but "the white peg"."""
        if symbol_name(self.rules, symbol) in KEY_PEG_COLORS:
            return f"the {self.pegs_of(symbol).one}"
        return self.name(symbol)

    def nth_peg(self, claim: Has) -> str:
        """The peg that a claim adds to the code: "red", or "the second red"."""
        if claim.count == 1:
            return self.name(claim.symbol)
        return f"the {_ORDINALS[claim.count - 1]} {self.pegs_of(claim.symbol).one}"

    def pegs_of(self, symbol: str) -> Noun:
        """A symbol as a thing to count: "one red", "two 7s"."""
        name = symbol_name(self.rules, symbol)
        if name in KEY_PEG_COLORS:  # By itself, "two whites" sounds like a clue.
            return Noun(f"{name} peg")
        return Noun(name, irregular=plural(name))


def terms_of(rules: Rules, row_noun: Noun = GUESS) -> Terms:
    """A game's rows are guesses. A puzzle's are just rows."""
    color = palette.noun(rules.symbols)
    with_marks = Terms(
        rules=rules,
        row_noun=row_noun,
        color=Noun(color),
        peg=Noun("digit" if color == "digit" else "peg"),
    )
    if rules.clue is clues.KEY_PEGS:
        return with_marks
    if rules.clue is clues.GRID and rules.clues == "counts":
        return replace(with_marks, black=Noun("x mark", "an"), white=Noun("o mark", "an"))
    unmarked = replace(with_marks, mark=Noun(f"right {color}"), get="be", match="be right")
    if rules.clue is clues.CATTLE:
        return replace(unmarked, black=Noun("bull"), white=Noun("cow"))
    return replace(unmarked, black=Noun(f"well-placed {color}"), white=Noun(f"misplaced {color}"))


def places_named(places: Sequence[int]) -> str:
    """Such as "place 2", or "places 1 and 3"."""
    noun = PLACE.one if len(places) == 1 else PLACE.many
    return f"{noun} {joined([str(place) for place in places], 'and')}"


def in_words(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves a letter such as the B of a code as it is."""
    return text[:1].upper() + text[1:]

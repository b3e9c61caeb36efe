"""The things that a reason counts: marks and pegs, and the words that go with them."""

from typing import NamedTuple

from mastermind_shared.language import Phrase, Plural, Words
from mastermind_shared.view.naming import in_words, spelled


class Noun(NamedTuple):
    one: Words
    many: Words
    article: Phrase = Phrase("a {thing}", "a mark or a peg")

    @property
    def any(self) -> Words:
        """Such as "a black mark"."""
        return self.article.with_values(thing=self.one)

    def counted_in(self, plural: Plural, number: int) -> Words:
        """The phrase's `thing` is in the singular or the plural, as the number needs."""
        return spelled(plural, number, thing=self.one if number == 1 else self.many)

    def times(self, number: int) -> Words:
        """Such as "one mark" or "two marks". For none, a sentence of its own reads better."""
        if number == 0:
            return Phrase("no {things}", "zero marks or pegs", things=self.many)
        return self.counted_in(Plural("one {thing}", "{count} {thing}"), number)

    def more(self, number: int) -> Words:
        return self.counted_in(Plural("one more {thing}", "{count} more {thing}"), number)

    def every(self, number: int) -> Words:
        if number == 1:
            return Phrase("the {thing}", "the only mark", thing=self.one)
        if number == 2:
            return Phrase("both {things}", "marks", things=self.many)
        return Phrase("all {number} {things}", "marks", number=in_words(number), things=self.many)


_AN = Phrase("an {thing}", "a mark or a peg")

PEG = Noun(Phrase("peg", "in a reason"), Phrase("pegs", "in a reason"))
DIGIT = Noun(Phrase("digit", "in a reason"), Phrase("digits", "in a reason"))

MARK = Noun(Phrase("mark", "in a reason"), Phrase("marks", "in a reason"))
BLACK_MARK = Noun(Phrase("black mark", "in a reason"), Phrase("black marks", "in a reason"))
WHITE_MARK = Noun(Phrase("white mark", "in a reason"), Phrase("white marks", "in a reason"))
X_MARK = Noun(Phrase("x mark", "in a reason"), Phrase("x marks", "in a reason"), _AN)
O_MARK = Noun(Phrase("o mark", "in a reason"), Phrase("o marks", "in a reason"), _AN)
BULL = Noun(Phrase("bull", "in a reason"), Phrase("bulls", "in a reason"))
COW = Noun(Phrase("cow", "in a reason"), Phrase("cows", "in a reason"))

RIGHT = {
    PEG: Noun(Phrase("right peg", "in a reason"), Phrase("right pegs", "in a reason")),
    DIGIT: Noun(Phrase("right digit", "in a reason"), Phrase("right digits", "in a reason")),
}
WELL_PLACED = {
    PEG: Noun(Phrase("well-placed peg", "in a reason"), Phrase("well-placed pegs", "in a reason")),
    DIGIT: Noun(
        Phrase("well-placed digit", "in a reason"), Phrase("well-placed digits", "in a reason")
    ),
}
MISPLACED = {
    PEG: Noun(Phrase("misplaced peg", "in a reason"), Phrase("misplaced pegs", "in a reason")),
    DIGIT: Noun(
        Phrase("misplaced digit", "in a reason"), Phrase("misplaced digits", "in a reason")
    ),
}

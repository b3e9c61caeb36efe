"""What an exercise can ask about a hidden code, and the claim that each answer makes."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mastermind_shared.activities.lessons.answers import read_color, read_colors, read_places
from mastermind_shared.activities.lessons.exercise import RULES
from mastermind_shared.activities.tapping import TapRow, colors, numbers
from mastermind_shared.deduction.steps import At, Claim, Has
from mastermind_shared.game.palette import COLOR_WORDS
from mastermind_shared.language import Phrase

_PLACES = range(1, RULES.pegs + 1)


class Ask(NamedTuple):
    question: Phrase
    claims: Mapping[str, Claim]
    """By the symbol of a color, or by the digit of a place."""
    reader: Callable[[str], str]
    """It finds those symbols or digits in an answer."""

    @property
    def taps(self) -> TapRow:
        return numbers(1, RULES.pegs) if self.reader is read_places else colors(RULES.symbols)

    def read(self, text: str) -> list[Claim]:
        return [self.claims[named] for named in self.reader(text)]


def missing_color() -> Ask:
    claims = {color: Has(color, holds=False) for color in RULES.symbols}
    return Ask(Phrase("Which color is not in the code?"), claims, read_colors)


def present_color() -> Ask:
    claims = {color: Has(color) for color in RULES.symbols}
    return Ask(Phrase("Which color must be in the code?"), claims, read_colors)


def color_in(place: int) -> Ask:
    claims = {color: At(color, place) for color in RULES.symbols}
    return Ask(Phrase("Which color is in place {place}?", place=place), claims, read_color)


def color_not_in(place: int) -> Ask:
    claims = {color: At(color, place, holds=False) for color in RULES.symbols}
    return Ask(Phrase("Which color cannot be in place {place}?", place=place), claims, read_colors)


def place_of(color: str) -> Ask:
    claims = {str(place): At(color, place) for place in _PLACES}
    question = Phrase("Which place must be {color}?", color=COLOR_WORDS[color])
    return Ask(question, claims, read_places)


def place_without(color: str) -> Ask:
    claims = {str(place): At(color, place, holds=False) for place in _PLACES}
    question = Phrase("Which place cannot be {color}?", color=COLOR_WORDS[color])
    return Ask(question, claims, read_places)

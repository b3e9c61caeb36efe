"""A breaker's private marks: pegs held for the next guess, and colors crossed off."""

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game import palette
from mastermind_shared.game.notation import read_symbols, words
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import tr
from mastermind_shared.text import quoted
from mastermind_shared.view.actions import HOLD


def free_mark(symbols: str) -> str:
    """What stands for a place that is still to be filled. It is never one of the symbols."""
    return "." if palette.HOLE in symbols else "_"


class Pencil(Struct, frozen=True):
    held_places: frozenset[int] = frozenset()
    """Counted from 0."""
    crossed: frozenset[str] = frozenset()

    def toggle_places(self, text: str, pegs: int) -> "Pencil":
        """Hold the places that a text names, or let them go if held. Naming none lets all go."""
        places = _read_places(text, pegs)
        if not places:
            return replace(self, held_places=frozenset())
        return replace(self, held_places=self.held_places ^ places)

    def toggle_symbols(self, text: str, symbols: str) -> "Pencil":
        """Cross off the symbols that a text names, or bring them back. None brings all back."""
        named = frozenset(read_symbols(text, symbols))
        if not named:
            return replace(self, crossed=frozenset())
        return replace(self, crossed=self.crossed ^ named)

    def held_from(self, guess: Code, symbols: str) -> str:
        """A guess with only its held pegs, such as "RW__". Empty if no place is held."""
        if not self.held_places:
            return ""
        free = free_mark(symbols)
        return "".join(
            symbol if place in self.held_places else free for place, symbol in enumerate(guess)
        )


def filled_in(held: str, typed: str, symbols: str) -> str:
    """Typed pegs set in the free places among held ones. Too many to fit there stand alone."""
    free = free_mark(symbols)
    if not held or len(typed) > held.count(free):
        return typed
    for symbol in typed:
        held = held.replace(free, symbol, 1)
    return held


def _read_places(text: str, pegs: int) -> frozenset[int]:
    """Both "1 2" and "12" name the first two places. Only "10" is one number of two digits."""
    numbers = []
    for word in words(text):
        if word == "10":
            numbers.append(word)
        else:
            numbers.extend(word)
    on_board = {str(number) for number in range(1, pegs + 1)}
    if not on_board.issuperset(numbers):
        raise InvalidInput(
            tr(
                "{typed} is not places from 1 to {last}, as in {hold} 1 2.",
                typed=quoted(text),
                last=pegs,
                hold=HOLD.typed,
            )
        )
    return frozenset(int(number) - 1 for number in numbers)

"""Rule sets. A rule set is data: nothing else in the program knows a preset by its name."""

import math
from collections.abc import Sized
from dataclasses import dataclass, field
from typing import NamedTuple

from mastermind_shared.errors import InvalidCode, InvalidRules
from mastermind_shared.game import clues, notation, palette
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.given import GivenCode, given_feedback, given_pegs, shown, whole_number
from mastermind_shared.game.scoring import Code
from mastermind_shared.text import quoted
from mastermind_shared.wording import counted

FEWEST_PEGS = 2
MOST_PEGS = 10
FEWEST_COLORS = 2
MOST_COLORS = 12
MOST_GUESSES = 99


class Preset(NamedTuple):
    """A named rule set before any changes. Its fields mean what they do in `Rules`."""

    pegs: int
    symbols: str
    guesses: int
    clue: ClueStyle
    repeats: bool = True
    guess_repeats: bool = True


PRESETS = {
    "classic": Preset(pegs=4, symbols="RYBGPW", guesses=10, clue=clues.KEY_PEGS),
    "grid": Preset(pegs=4, symbols="KRBGYW", guesses=11, clue=clues.GRID),
    "digits": Preset(pegs=4, symbols="123456", guesses=12, clue=clues.COUNTS),
    "bagels": Preset(pegs=3, symbols="0123456789", guesses=10, clue=clues.FLAGS, repeats=False),
    "bulls": Preset(
        pegs=4,
        symbols="0123456789",
        guesses=10,
        clue=clues.CATTLE,
        repeats=False,
        guess_repeats=False,
    ),
    "super": Preset(pegs=5, symbols="RYBGPWOC", guesses=12, clue=clues.KEY_PEGS),
}
DEFAULT_PRESET = "classic"


@dataclass(frozen=True, init=False)
class Rules:
    """A preset with any changes: `Rules()`, `Rules(pegs=8, colors=12)`, `Rules.preset("bulls")`."""

    base: str
    """The name of the preset."""
    pegs: int
    symbols: str
    """The color letters or the digits that a code is made of."""
    guesses: int
    """How many guesses a breaker gets."""
    repeats: bool
    """Whether a secret may repeat a symbol."""
    guess_repeats: bool
    """Whether a guess may repeat a symbol."""
    clue: ClueStyle = field(repr=False, compare=False)

    def __init__(
        self,
        pegs: int | None = None,
        colors: int | None = None,
        guesses: int | None = None,
        repeats: bool | None = None,
        *,
        guess_repeats: bool | None = None,
        base: str = DEFAULT_PRESET,
    ) -> None:
        base = _preset_name(base)
        preset = PRESETS[base]
        if isinstance(pegs, str) and pegs.lower() in PRESETS:
            raise InvalidRules(f"For a rule set by its name, call Rules.preset({quoted(pegs)}).")
        if pegs is None:
            pegs = preset.pegs
        if colors is None:
            colors = len(preset.symbols)
        pegs = _in_range("pegs", pegs, least=FEWEST_PEGS, most=MOST_PEGS)
        colors = _in_range("colors", colors, least=FEWEST_COLORS, most=MOST_COLORS)
        _check_switch("repeats", repeats)
        _check_switch("guess_repeats", guess_repeats)

        # A choice about repeats holds for guesses too, unless they are given their own.
        if guess_repeats is None:
            guess_repeats = preset.guess_repeats if repeats is None else repeats
        if repeats is None:
            repeats = preset.repeats
        if not repeats and colors < pegs:
            raise InvalidRules(
                f"{pegs} pegs with no repeats need at least {pegs} "
                f"{palette.noun(preset.symbols)}s, not {colors}."
            )
        symbols = _symbols(preset.symbols, colors)

        if guesses is None:
            guesses = _usual_guesses(preset, pegs, colors)
        guesses = _in_range("guesses", guesses, least=1, most=MOST_GUESSES)

        # The class is frozen, so its fields cannot be assigned.
        vars(self).update(
            base=base,
            pegs=pegs,
            symbols=symbols,
            guesses=guesses,
            repeats=bool(repeats),
            guess_repeats=bool(guess_repeats or repeats),
            clue=preset.clue,
        )

    @classmethod
    def preset(
        cls,
        name: str,
        *,
        pegs: int | None = None,
        colors: int | None = None,
        guesses: int | None = None,
        repeats: bool | None = None,
    ) -> "Rules":
        """A named rule set, with any changes."""
        return cls(pegs=pegs, colors=colors, guesses=guesses, repeats=repeats, base=name)

    @property
    def colors(self) -> int:
        """How many symbols there are."""
        return len(self.symbols)

    @property
    def size(self) -> int:
        """How many secrets there are."""
        return count_codes(self.pegs, self.colors, self.repeats)

    @property
    def title(self) -> str:
        """The preset's name and whatever was changed: "classic", "digits 5x8, no repeats"."""
        preset = PRESETS[self.base]
        parts = [self.base]
        if (self.pegs, self.symbols) != (preset.pegs, preset.symbols):
            parts[0] += f" {self.pegs}x{self.colors}"
        if (self.repeats, self.guess_repeats) != (preset.repeats, preset.guess_repeats):
            parts.append("repeats" if self.repeats else "no repeats")
        if self.guesses != _usual_guesses(preset, self.pegs, self.colors):
            parts.append(counted(self.guesses, "guess", "guesses"))
        return ", ".join(parts)

    def parse(self, text: GivenCode) -> Code:
        """A guess, typed or given as a list or a number, as a code, or `InvalidCode`."""
        return self._read(text, repeats=self.guess_repeats)

    def parse_secret(self, text: GivenCode) -> Code:
        """As `parse`, for a secret. Some rule sets allow repeats in guesses only."""
        return self._read(text, repeats=self.repeats)

    def describe(self, feedback: tuple[int, int]) -> str:
        """A clue in this rule set's words. The grid's has two lines."""
        return "\n".join(self.clue.write(given_feedback(feedback, most=MOST_PEGS), self.pegs))

    def _read(self, given: object, *, repeats: bool) -> Code:
        if isinstance(given, str):
            return notation.read_code(given, self.symbols, self.pegs, repeats)
        pegs = given_pegs(given)
        code = notation.read_code(" ".join(pegs), self.symbols, self.pegs, repeats)
        if len(pegs) != self.pegs:
            raise InvalidCode(f"{shown(given)} must have {self.pegs} items, one for each peg.")
        return code


def count_codes(pegs: int, colors: int, repeats: bool) -> int:
    """How many different codes a board has."""
    if repeats:
        return int(colors**pegs)
    return math.perm(colors, pegs)


def _preset_name(name: object) -> str:
    if isinstance(name, str) and name.strip().lower() in PRESETS:
        return name.strip().lower()
    wrong = quoted(name) if isinstance(name, str) else shown(name)
    raise InvalidRules(f"There is no rule set {wrong}. Choose from {', '.join(PRESETS)}.")


def _in_range(what: str, value: object, *, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise InvalidRules(
            f"The number of {what} must be from {least} to {most}, not {shown(value)}."
        )
    return number


def _check_switch(name: str, value: object) -> None:
    """Refuse a value such as "no", which would count as true."""
    if isinstance(value, Sized):
        raise InvalidRules(f"{name} must be True or False, not {shown(value)}.")


def _usual_guesses(preset: Preset, pegs: int, colors: int) -> int:
    """The preset's number of guesses, raised to suit a larger board."""
    if pegs == preset.pegs and colors == len(preset.symbols):
        return preset.guesses
    return max(preset.guesses, pegs + colors)


def _symbols(usual: str, count: int) -> str:
    """The preset's symbols, cut short or continued with the rest of their family."""
    family = palette.DIGITS if usual.isdigit() else palette.COLORS
    if count > len(family):
        raise InvalidRules(f"There are only ten digits, not {count}. Use a rule set with colors.")
    others = "".join(symbol for symbol in family if symbol not in usual)
    return (usual + others)[:count]

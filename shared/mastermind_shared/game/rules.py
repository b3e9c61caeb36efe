"""Rule sets. A rule set is data: nothing else in the program knows a preset by its name."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from mastermind_shared.errors import InvalidRules
from mastermind_shared.game import clues, notation, palette
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.text import quoted
from mastermind_shared.wording import counted

MOST_PEGS = 10
MOST_COLORS = 12
MOST_GUESSES = 99


class Preset(NamedTuple):
    pegs: int
    symbols: str
    guesses: int
    clue: ClueStyle
    repeats: bool = True
    guess_repeats: bool = True


PRESETS = {
    "classic": Preset(4, "RYBGPW", 10, clues.KEY_PEGS),
    "grid": Preset(4, "KRBGYW", 11, clues.GRID),
    "digits": Preset(4, "123456", 12, clues.COUNTS),
    "bagels": Preset(3, "0123456789", 10, clues.FLAGS, repeats=False),
    "bulls": Preset(4, "0123456789", 10, clues.CATTLE, repeats=False, guess_repeats=False),
    "super": Preset(5, "RYBGPWOC", 12, clues.KEY_PEGS),
}
DEFAULT_PRESET = "classic"


@dataclass(frozen=True, init=False)
class Rules:
    """A preset with any changes: `Rules()`, `Rules(pegs=8, colors=12)`, `Rules.preset("bulls")`."""

    base: str
    pegs: int
    symbols: str
    guesses: int
    repeats: bool
    """Whether a secret may repeat a symbol."""
    guess_repeats: bool
    """Whether a guess may."""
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
        if base not in PRESETS:
            raise InvalidRules(
                f"There is no rule set {quoted(str(base))}. Choose from {', '.join(PRESETS)}."
            )
        preset = PRESETS[base]
        pegs = _bounded("pegs", pegs, preset.pegs, 2, MOST_PEGS)
        colors = _bounded("colors", colors, len(preset.symbols), 2, MOST_COLORS)
        changed = (pegs, colors) != (preset.pegs, len(preset.symbols))
        usual = max(preset.guesses, pegs + colors) if changed else preset.guesses
        if guess_repeats is None:
            guess_repeats = preset.guess_repeats if repeats is None else repeats
        if repeats is None:
            repeats = preset.repeats
        if not repeats and colors < pegs:
            raise InvalidRules(
                f"{pegs} pegs with no repeats need at least {pegs} "
                f"{palette.noun(preset.symbols)}s, not {colors}."
            )
        vars(self).update(
            base=base,
            pegs=pegs,
            symbols=_symbols(preset.symbols, colors),
            guesses=_bounded("guesses", guesses, usual, 1, MOST_GUESSES),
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
        return cls(pegs, colors, guesses, repeats, base=name)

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
        usual = Rules(self.pegs, self.colors, base=self.base, repeats=self.repeats)
        preset = PRESETS[self.base]
        parts = [self.base]
        if (self.pegs, self.symbols) != (preset.pegs, preset.symbols):
            parts[0] += f" {self.pegs}x{self.colors}"
        if (self.repeats, self.guess_repeats) != (preset.repeats, preset.guess_repeats):
            parts.append("repeats" if self.repeats else "no repeats")
        if self.guesses != usual.guesses:
            parts.append(counted(self.guesses, "guess", "guesses"))
        return ", ".join(parts)

    def parse(self, text: str) -> Code:
        """A typed guess as a code, or `InvalidCode`."""
        return notation.read_code(text, self.symbols, self.pegs, self.guess_repeats)

    def parse_secret(self, text: str) -> Code:
        """A typed secret as a code. Some rule sets allow repeats in guesses only."""
        return notation.read_code(text, self.symbols, self.pegs, self.repeats)

    def describe(self, feedback: tuple[int, int]) -> str:
        """A clue in this rule set's words. The grid's has two lines."""
        return "\n".join(self.clue.write(Feedback(*feedback), self.pegs))


def count_codes(pegs: int, colors: int, repeats: bool) -> int:
    return int(colors**pegs) if repeats else math.perm(colors, pegs)


def _bounded(what: str, value: int | None, default: int, least: int, most: int) -> int:
    if value is None:
        return default
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise InvalidRules(f"The number of {what} must be from {least} to {most}, not {value!r}.")
    return value


def _symbols(usual: str, count: int) -> str:
    """The preset's symbols, cut short or continued with the rest of their family."""
    family = palette.DIGITS if usual.isdigit() else palette.COLORS
    if count > len(family):
        raise InvalidRules(f"There are only ten digits, not {count}. Use a rule set with colors.")
    return (usual + "".join(symbol for symbol in family if symbol not in usual))[:count]

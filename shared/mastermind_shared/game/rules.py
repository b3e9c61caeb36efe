"""The rules of a game: a preset, with any changes to its board and its clues."""

import math
from collections.abc import Sized
from dataclasses import dataclass
from typing import get_args

from mastermind_shared import wording
from mastermind_shared.errors import InvalidCode, InvalidRules
from mastermind_shared.game import notation, own_symbols, palette, presets, scoring
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.given import GivenCode, given_feedback, given_pegs, shown, whole_number
from mastermind_shared.game.presets import Preset
from mastermind_shared.game.scoring import ClueKind, Code, Feedback
from mastermind_shared.language import ENGLISH, Phrase, speaking, tr, trc, trn
from mastermind_shared.text import quoted

FEWEST_PEGS = 2
MOST_PEGS = 10
FEWEST_COLORS = own_symbols.FEWEST_COLORS
MOST_COLORS = own_symbols.MOST_COLORS
MOST_GUESSES = 99
CLUE_KINDS: tuple[ClueKind, ...] = get_args(ClueKind)
PRESETS = presets.PRESETS
DEFAULT_PRESET = "classic"

_WRONG_PEGS = Phrase("The number of pegs must be from {least} to {most}, not {given}.")
_WRONG_COLORS = Phrase("The number of colors must be from {least} to {most}, not {given}.")
_WRONG_GUESSES = Phrase("The number of guesses must be from {least} to {most}, not {given}.")


@dataclass(frozen=True, init=False)
class Rules:
    """A preset with any changes: `Rules()`, `Rules(pegs=8, colors=12)`, `Rules.preset("bulls")`."""

    base: str
    """The name of the preset."""
    pegs: int
    symbols: str
    """The colors, digits or letters that a code is made of. "_" is an empty hole."""
    guesses: int
    """How many guesses a breaker gets."""
    repeats: bool
    """Whether a secret may repeat a symbol."""
    guess_repeats: bool
    """Whether a guess may repeat a symbol."""
    clues: ClueKind
    """Whether a clue has "counts", or a mark for each of the "places"."""

    def __init__(
        self,
        pegs: int | None = None,
        colors: int | None = None,
        guesses: int | None = None,
        repeats: bool | None = None,
        *,
        guess_repeats: bool | None = None,
        base: str = DEFAULT_PRESET,
        symbols: GivenCode | None = None,
        clues: str | None = None,
    ) -> None:
        base = _preset_name(base)
        preset = PRESETS[base]
        if isinstance(pegs, str) and pegs.lower() in PRESETS:
            raise InvalidRules(f"For a rule set by its name, call Rules.preset({quoted(pegs)}).")
        if pegs is None:
            pegs = preset.pegs
        pegs = _in_range(_WRONG_PEGS, pegs, least=FEWEST_PEGS, most=MOST_PEGS)
        symbols = _chosen_symbols(preset, colors, symbols)
        colors = len(symbols)
        _check_switch("repeats", repeats)
        _check_switch("guess_repeats", guess_repeats)

        # A choice about repeats holds for guesses too, unless they are given their own.
        if guess_repeats is None:
            guess_repeats = preset.guess_repeats if repeats is None else repeats
        if repeats is None:
            repeats = preset.repeats
        if not repeats and colors < pegs:
            raise _too_few_symbols(pegs, symbols)

        if guesses is None:
            guesses = usual_guesses(preset, pegs, colors)
        guesses = _in_range(_WRONG_GUESSES, guesses, least=1, most=MOST_GUESSES)

        # The class is frozen, so its fields cannot be assigned.
        vars(self).update(
            base=base,
            pegs=pegs,
            symbols=symbols,
            guesses=guesses,
            repeats=bool(repeats),
            guess_repeats=bool(guess_repeats or repeats),
            clues=preset.clues if clues is None else _clue_kind(clues),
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
        symbols: GivenCode | None = None,
        clues: str | None = None,
    ) -> "Rules":
        """A named rule set, with any changes."""
        return cls(
            pegs=pegs,
            colors=colors,
            guesses=guesses,
            repeats=repeats,
            base=name,
            symbols=symbols,
            clues=clues,
        )

    @property
    def clue(self) -> ClueStyle:
        """How this rule set words the counts of a clue."""
        return PRESETS[self.base].clue

    @property
    def colors(self) -> int:
        """How many symbols there are."""
        return len(self.symbols)

    @property
    def size(self) -> int:
        """How many secrets there are."""
        return count_codes(self.pegs, self.colors, self.repeats)

    @property
    def has_own_symbols(self) -> bool:
        """Whether the symbols differ from those that the preset has for this many colors."""
        return self.symbols != _usual_symbols(PRESETS[self.base])[: self.colors]

    @property
    def has_own_guesses(self) -> bool:
        return self.guesses != usual_guesses(PRESETS[self.base], self.pegs, self.colors)

    @property
    def has_own_clues(self) -> bool:
        """Whether the kind of clue differs from the preset's."""
        return self.clues != PRESETS[self.base].clues

    @property
    def title(self) -> str:
        """In English, for programs and files."""
        with speaking(ENGLISH):
            return self.worded_title

    @property
    def worded_title(self) -> str:
        """The preset's name and whatever was changed: "classic", "digits 5x8, no repeats"."""
        preset = PRESETS[self.base]
        parts = [str(preset.name)]
        if (self.pegs, self.colors) != (preset.pegs, len(preset.symbols)):
            parts[0] += f" {self.pegs}x{self.colors}"
        if self.has_own_symbols:
            parts.append(tr("symbols {symbols}", symbols=self.symbols))
        if self.has_own_clues:
            parts.append(tr("clues by place") if self.clues == "places" else tr("clues by counts"))
        if (self.repeats, self.guess_repeats) != (preset.repeats, preset.guess_repeats):
            parts.append(_repeats_in_words(self))
        if self.has_own_guesses:
            parts.append(wording.guesses(self.guesses))
        return ", ".join(parts)

    def parse(self, text: GivenCode) -> Code:
        """A guess, typed or given as a list or a number, as a code, or `InvalidCode`."""
        return self._read(text, repeats=self.guess_repeats)

    def parse_secret(self, text: GivenCode) -> Code:
        """As `parse`, for a secret. Some rule sets allow repeats in guesses only.

        Others may see the error, so it names the mistake without quoting any of the text.
        """
        try:
            return self._read(text, repeats=self.repeats)
        except InvalidCode as error:
            raise type(error)(notation.secret_refusal(text, self.symbols, self.pegs)) from None

    def score(self, secret: GivenCode, guess: GivenCode) -> Feedback:
        """The clue that a guess earns under these rules. With clues by place, it has `marks`."""
        secret, guess = self._read(secret, repeats=True), self._read(guess, repeats=True)
        return scoring.score(secret, guess, self.clues)

    def describe(self, feedback: tuple[int, int] | str) -> str:
        """A clue in this rule set's words. The grid's has two lines, and one by place is "x-o-"."""
        clue = given_feedback(feedback, most=MOST_PEGS)
        if clue.marks is not None and self.clues == "places":
            return clue.marks
        return "\n".join(self.clue.write(Feedback(clue.exact, clue.partial), self.pegs))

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


def _too_few_symbols(pegs: int, symbols: str) -> InvalidRules:
    return InvalidRules(
        trn(
            "{count} peg with no repeats needs at least {needed}, not {given}.",
            "{count} pegs with no repeats need at least {needed}, not {given}.",
            pegs,
            needed=palette.noun_for(symbols).counted.of(pegs),
            given=len(symbols),
        )
    )


def _repeats_in_words(rules: Rules) -> str:
    if rules.repeats:
        return trc("a code may have them", "repeats")
    return tr("repeats in guesses only") if rules.guess_repeats else tr("no repeats")


def _preset_name(name: object) -> str:
    if isinstance(name, str) and name.strip().lower() in PRESETS:
        return name.strip().lower()
    wrong = quoted(name) if isinstance(name, str) else shown(name)
    raise InvalidRules(
        tr(
            "There is no rule set {typed}. Choose from {names}.",
            typed=wrong,
            names=", ".join(PRESETS),
        )
    )


def _in_range(refusal: Phrase, value: object, *, least: int, most: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= most:
        raise InvalidRules(str(refusal.with_values(least=least, most=most, given=shown(value))))
    return number


def _check_switch(name: str, value: object) -> None:
    """Refuse a value such as "no", which would count as true."""
    if isinstance(value, Sized):
        raise InvalidRules(f"{name} must be True or False, not {shown(value)}.")


def usual_guesses(preset: Preset, pegs: int, colors: int) -> int:
    """The preset's number of guesses, raised to suit a larger board."""
    if pegs == preset.pegs and colors == len(preset.symbols):
        return preset.guesses
    return max(preset.guesses, pegs + colors)


def _clue_kind(name: object) -> ClueKind:
    for kind in CLUE_KINDS:
        if isinstance(name, str) and name.strip().lower() == kind:
            return kind
    wrong = quoted(name) if isinstance(name, str) else shown(name)
    raise InvalidRules(f"There are no clues {wrong}. Choose from {', '.join(CLUE_KINDS)}.")


def _chosen_symbols(preset: Preset, colors: int | None, given: object) -> str:
    """The symbols that were given, or else as many of the usual ones as there are to be colors."""
    if colors is not None:
        colors = _in_range(_WRONG_COLORS, colors, least=FEWEST_COLORS, most=MOST_COLORS)
    if given is not None:
        symbols = own_symbols.read_own_symbols(given)
        if colors not in (None, len(symbols)):
            raise InvalidRules(
                trn(
                    "{typed} has {count} symbol, not {wanted}. Give the symbols or the number of "
                    "colors, and leave out the other.",
                    "{typed} has {count} symbols, not {wanted}. Give the symbols or the number of "
                    "colors, and leave out the other.",
                    len(symbols),
                    typed=quoted(symbols),
                    wanted=colors,
                )
            )
        return symbols
    if colors is None:
        return preset.symbols
    usual = _usual_symbols(preset)
    if colors > len(usual):
        raise InvalidRules(
            tr(
                "There are only ten digits, not {wanted}. Use a rule set with colors.",
                wanted=colors,
            )
        )
    return usual[:colors]


def _usual_symbols(preset: Preset) -> str:
    """The preset's symbols, continued with the rest of their family."""
    family = palette.DIGITS if preset.symbols.isdigit() else palette.COLORS
    return preset.symbols + "".join(symbol for symbol in family if symbol not in preset.symbols)

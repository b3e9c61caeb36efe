"""The named rule sets, as data. Nothing else in the program knows a preset by its name."""

from typing import NamedTuple

from mastermind_shared.game import clues
from mastermind_shared.game.clues import ClueStyle
from mastermind_shared.game.scoring import ClueKind
from mastermind_shared.language import Phrase, Typed


class Preset(NamedTuple):
    """A named rule set before any changes. Its fields mean what they do in `Rules`."""

    name: Typed
    pegs: int
    symbols: str
    guesses: int
    clue: ClueStyle
    description: Phrase
    """One line, for choosing among the presets."""
    repeats: bool = True
    guess_repeats: bool = True
    clues: ClueKind = "counts"


PRESETS = {
    "classic": Preset(
        name=Typed("classic", "rule set"),
        pegs=4,
        symbols="RYBGPW",
        guesses=10,
        clue=clues.KEY_PEGS,
        description=Phrase("The board game: 4 pegs from 6 colors"),
    ),
    "grid": Preset(
        name=Typed("grid", "rule set"),
        pegs=4,
        symbols="KRBGYW",
        guesses=11,
        clue=clues.GRID,
        description=Phrase("4 pegs from 6 colors, with clues in a grid of x and o"),
    ),
    "digits": Preset(
        name=Typed("digits", "rule set"),
        pegs=4,
        symbols="123456",
        guesses=12,
        clue=clues.COUNTS,
        description=Phrase("The board game in numbers: 4 digits from 1 to 6"),
    ),
    "bagels": Preset(
        name=Typed("bagels", "rule set"),
        pegs=3,
        symbols="0123456789",
        guesses=10,
        clue=clues.FLAGS,
        description=Phrase("3 different digits, with Green, Yellow and Red clues"),
        repeats=False,
    ),
    "bulls": Preset(
        name=Typed("bulls", "rule set"),
        pegs=4,
        symbols="0123456789",
        guesses=10,
        clue=clues.CATTLE,
        description=Phrase("Bulls and Cows: 4 different digits"),
        repeats=False,
        guess_repeats=False,
    ),
    "super": Preset(
        name=Typed("super", "rule set"),
        pegs=5,
        symbols="RYBGPWOC",
        guesses=12,
        clue=clues.KEY_PEGS,
        description=Phrase("The larger board: 5 pegs from 8 colors"),
    ),
    "junior": Preset(
        name=Typed("junior", "rule set"),
        pegs=3,
        symbols="RYBG",
        guesses=8,
        clue=clues.KEY_PEGS,
        description=Phrase("For small children: 3 pegs from 4 colors, clues by place"),
        clues="places",
    ),
}

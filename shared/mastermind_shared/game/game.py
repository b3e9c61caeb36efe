"""Which game it is: the rules, with the variants that are switched on.

A variant is a switch that changes play. The wire's settings, the flags and the stored files each
have it as a field of the same name, which `Game.of` reads and `Game.variants` fills in.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from mastermind_shared.game.rows import BrokenRow, broken_row
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.language import ENGLISH, Phrase, speaking

_NAMES = {
    "hard": Phrase("hard", "hard mode, in a game's title"),
    "evasive": Phrase("evasive", "the computer, in a game's title"),
}
_BRIEFINGS = {
    "evasive": Phrase(
        "The computer is evasive: it never settles on a code, and gives the clue that keeps the "
        "most codes alive. Its clues never contradict each other, so corner it."
    ),
    "hard": Phrase(
        "Hard mode: every guess must fit all of your clues so far. One that does not is refused, "
        "and costs no turn."
    ),
}


class Game(NamedTuple):
    """Results are compared only where this is equal."""

    rules: Rules = Rules()
    hard: bool = False
    """Every guess must fit all of its board's clues."""
    evasive: bool = False
    """The computer never settles on a code."""

    @classmethod
    def of(cls, rules: Rules, switches: object) -> "Game":
        """The game that some settings, or a stored record, make of these rules."""
        return cls(rules, *_read_variants(switches))

    @property
    def variants(self) -> dict[str, Any]:
        """Whether each is on, as keywords for settings or a stored record."""
        return {name: getattr(self, name) for name in VARIANTS}

    @property
    def title(self) -> str:
        """In English, for programs and files."""
        with speaking(ENGLISH):
            return self.worded_title

    @property
    def worded_title(self) -> str:
        """The rules' title and the variants: "classic", "bulls, hard"."""
        variants = [str(_NAMES[name]) for name, on in self.variants.items() if on]
        return ", ".join([self.rules.worded_title, *variants])

    @property
    def briefing(self) -> tuple[str, ...]:
        """What a breaker must be told of each variant before the first guess."""
        return tuple(str(words) for name, words in _BRIEFINGS.items() if getattr(self, name))

    def forbidding_row(
        self, guess: Code, history: History, turns: Sequence[int] | None = None
    ) -> BrokenRow | None:
        """The earlier row because of which this guess is not allowed, or None if it is.

        `turns` are the rows' numbers on the board, for where missed turns lie between them.
        """
        if self.hard:
            return broken_row(self.rules, guess, history, turns)
        return None


VARIANTS = Game._fields[1:]
_read_variants = attrgetter(*VARIANTS)

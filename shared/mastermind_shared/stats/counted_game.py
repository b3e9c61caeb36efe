"""What the figures need to know of one finished game, wherever it is kept."""

from datetime import date

from msgspec import Struct

from mastermind_shared.game.rules import Rules
from mastermind_shared.room.results import StoredVariants
from mastermind_shared.stats.opponents import Opponent


class CountedGame(Struct, frozen=True, kw_only=True, gc=False):
    is_as_maker: bool = False
    rules: Rules
    variants: StoredVariants
    ended: float
    seconds: float
    guesses: int
    solved: bool
    outraced: bool
    """Whether the computer, as a rival, needed fewer guesses."""
    hints: int
    graded: bool
    accuracy: int | None
    slips: tuple[str, ...]
    day: date | None
    """The date of a daily code."""
    is_on_its_day: bool
    """Whether that was the player's own date when the game began or ended."""
    opponents: tuple[Opponent, ...] = ()

    @property
    def won(self) -> bool:
        return self.solved and not self.outraced

    @property
    def score(self) -> int:
        """The guesses or, if it was not solved, the limit plus one, as in a match."""
        return self.guesses if self.solved else self.rules.guesses + 1

"""How a game was played, besides its rules. Games that differ in it are never compared."""

from typing import NamedTuple

from mastermind_shared.game.rules import Rules
from mastermind_shared.room.table import Round


class Way(NamedTuple):
    hard: bool = False
    evasive: bool = False
    rival: str | None = None
    """The level of the computer that raced a solo player."""

    @classmethod
    def of(cls, round: Round) -> "Way":
        return cls(hard=round.settings.hard, evasive=round.settings.evasive, rival=round.rival)

    def title(self, rules: Rules) -> str:
        """The rules' title and whatever this adds: "classic", "bulls, hard, rival best"."""
        parts = [rules.title]
        if self.hard:
            parts.append("hard")
        if self.evasive:
            parts.append("evasive")
        if self.rival is not None:
            parts.append(f"rival {self.rival}")
        return ", ".join(parts)


PLAIN_WAY = Way()

"""A contest between bots: playing each against the same secrets, and ranking them."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mastermind_client.bots.bot import Bot, BotFault, ProcessLost, running_bot
from mastermind_client.bots.entrants import Entrant
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.tally import Tally

_MOST_RESTARTS_IN_A_ROW = 20
"""With no win between them. A bot that hangs in ever new positions could take hours."""
FORFEITED = f"hung or crashed {_MOST_RESTARTS_IN_A_ROW} times without a win, and played no more"


class Terms(NamedTuple):
    """What is the same for every bot in a contest."""

    rules: Rules
    hard: bool
    timeout: float
    seed: str | None


class Failure(NamedTuple):
    """A lost game, with what it takes to play it again."""

    secret: Code
    history: list[tuple[Code, Feedback]]
    """What the bot was given when it failed or, if it ran out of guesses, the whole game."""


class Contestant:
    """A bot, and how its games have gone."""

    def __init__(self, entrant: Entrant, terms: Terms) -> None:
        self.name = entrant.name
        self.tally = Tally(Counter())
        """A lost game counts the limit plus one."""
        self.losses: Counter[str] = Counter()
        """How many games were lost, by cause."""
        self.failures: dict[str, Failure] = {}
        """The first game that was lost by each cause, unless it was never played."""
        self.uses_solver = False
        self._source = entrant.source
        self._terms = terms
        self._restarts = 0

    async def play(self, secrets: Iterable[Code]) -> None:
        """Start the bot, play every secret, and stop it. No two bots share the machine."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            sign = Path(folder, "solver")
            timeout, seed = self._terms.timeout, self._terms.seed
            async with running_bot(self._source, timeout, seed, solver_sign=sign) as bot:
                for secret in secrets:
                    await self._play_game(bot, secret)
            self.uses_solver = sign.exists()

    async def _play_game(self, bot: Bot, secret: Code) -> None:
        if self._restarts >= _MOST_RESTARTS_IN_A_ROW:
            self._count_loss(FORFEITED)
            return
        history: list[tuple[Code, Feedback]] = []
        try:
            await self._break_code(bot, secret, history)
        except BotFault as fault:
            self._count_loss(str(fault))
            self.failures.setdefault(str(fault), Failure(secret, history))
            if isinstance(fault, ProcessLost):
                self._restarts += 1
        else:
            self.tally.lengths[len(history)] += 1
            self._restarts = 0

    async def _break_code(
        self, bot: Bot, secret: Code, history: list[tuple[Code, Feedback]]
    ) -> None:
        """Add rows to `history` until the code is found, or raise `BotFault`."""
        rules = self._terms.rules
        while len(history) < rules.guesses:
            guess = await bot(rules, history, hard=self._terms.hard)
            history.append((guess, rules.score(secret, guess)))
            if guess == secret:
                return
        raise BotFault("ran out of guesses")

    def _count_loss(self, cause: str) -> None:
        self.losses[cause] += 1
        self.tally.lengths[self._terms.rules.guesses + 1] += 1


class Placing(NamedTuple):
    place: int
    contestant: Contestant


def rank(contestants: list[Contestant]) -> list[Placing]:
    """Fewest guesses first. Equal totals share a place."""
    in_order = sorted(contestants, key=lambda contestant: contestant.tally.total)
    totals = [contestant.tally.total for contestant in in_order]
    return [
        Placing(place=totals.index(contestant.tally.total) + 1, contestant=contestant)
        for contestant in in_order
    ]

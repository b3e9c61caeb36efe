"""A contest between bots: playing each against the same secrets, and ranking them."""

from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeAlias

from mastermind_client.bots.bot import Bot, BotFault, BotWatch, NotPlayed, ProcessLost, running_bot
from mastermind_client.bots.entrants import Entrant
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.tally import Tally
from mastermind_shared.solver import STRATEGY_NAMES

_MOST_RESTARTS_IN_A_ROW = 20
"""With no win between them. A bot that hangs in ever new positions could take hours."""
FORFEITED = f"hung or crashed {_MOST_RESTARTS_IN_A_ROW} times without a win, and played no more"
_LOSSES_PLAYED_AFRESH = 3

OnRow: TypeAlias = Callable[[int, Code, Feedback], None]
"""Hears of each row as it is played: its number, guess and clue."""


class Contest(NamedTuple):
    """What is the same for every bot in a contest."""

    game: Game
    timeout: float
    seed: str


class BotGame(NamedTuple):
    """How a bot did against one secret."""

    secret: Code
    history: list[tuple[Code, Feedback]]
    """The rows that were played. If the bot failed, this is what it had been given."""
    fault: BotFault | None
    """Why it was lost."""


class Contestant:
    """A bot, and how its games have gone."""

    def __init__(self, entrant: Entrant, contest: Contest) -> None:
        self.name = entrant.name
        self.tally = Tally(Counter())
        """A lost game counts the limit plus one."""
        self.losses: Counter[str] = Counter()
        """How many games were lost, by cause."""
        self.failures: dict[str, BotGame] = {}
        """The first game that was lost by each cause, unless it was never played."""
        self.uses_solver = False
        self.won_afresh: Code | None = None
        """A secret that it lost to only because of what earlier games had left in its process."""
        self.shown_game: BotGame | None = None
        self._source = entrant.source
        self._contest = contest
        self._restarts = 0
        self._latest_losses: deque[Code] = deque(maxlen=_LOSSES_PLAYED_AFRESH)

    async def play(self, secrets: Iterable[Code]) -> None:
        """Start the bot, play every secret, and stop it. No two bots share the machine."""
        async with self._running() as bot:
            for secret in secrets:
                if self._restarts >= _MOST_RESTARTS_IN_A_ROW:
                    self._count_loss(FORFEITED)
                else:
                    self._count(await self._play_game(bot, secret))
        if self._source not in STRATEGY_NAMES:
            self.won_afresh = await self._loss_to_its_own_state()

    async def show_game(self, secret: Code, on_row: OnRow) -> BotGame:
        """Play just one secret, for someone who is watching."""
        async with self._running(traces_hangs=True) as bot:
            game = await self._play_game(bot, secret, on_row)
        self._count(game)
        self.shown_game = game
        return game

    @asynccontextmanager
    async def _running(
        self, *, traces_hangs: bool = False, silent: bool = False
    ) -> AsyncIterator[Bot]:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            sign = Path(folder, "solver")
            watch = BotWatch(self.name, sign, traces_hangs=traces_hangs, silent=silent)
            timeout, seed = self._contest.timeout, self._contest.seed
            async with running_bot(self._source, timeout, seed, watch=watch) as bot:
                yield bot
            self.uses_solver |= sign.exists()

    async def _play_game(self, bot: Bot, secret: Code, on_row: OnRow | None = None) -> BotGame:
        rules = self._contest.game.rules
        history: list[tuple[Code, Feedback]] = []
        while len(history) < rules.guesses:
            try:
                guess = await bot(self._contest.game, history, occasion=secret)
            except BotFault as fault:
                return BotGame(secret, history, fault)
            clue = rules.score(secret, guess)
            history.append((guess, clue))
            if on_row is not None:
                on_row(len(history), guess, clue)
            if guess == secret:
                return BotGame(secret, history, fault=None)
        return BotGame(secret, history, BotFault("ran out of guesses"))

    def _count(self, game: BotGame) -> None:
        if game.fault is None:
            self.tally.lengths[len(game.history)] += 1
            self._restarts = 0
            return
        self._count_loss(str(game.fault))
        self.failures.setdefault(str(game.fault), game)
        if isinstance(game.fault, ProcessLost):
            self._restarts += 1
        elif not isinstance(game.fault, NotPlayed):
            self._latest_losses.append(game.secret)

    def _count_loss(self, cause: str) -> None:
        self.losses[cause] += 1
        self.tally.lengths[self._contest.game.rules.guesses + 1] += 1

    async def _loss_to_its_own_state(self) -> Code | None:
        """A fresh process gets the same chance. If two differ, the bot has luck of its own."""
        for secret in reversed(self._latest_losses):
            game = await self._play_afresh(secret)
            if game.fault is None:
                return secret if game == await self._play_afresh(secret) else None
        return None

    async def _play_afresh(self, secret: Code) -> BotGame:
        async with self._running(silent=True) as bot:
            return await self._play_game(bot, secret)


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

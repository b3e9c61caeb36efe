"""A contest between bots: playing each against the same secrets, and ranking them."""

from collections import Counter
from typing import NamedTuple

from mastermind_client.bots.bot import Bot, BotFault
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.game.tally import Tally


class Contestant:
    """A bot, and how its games have gone so far."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name = name
        self.tally = Tally(Counter())
        """A lost game counts the limit plus one."""
        self.losses: Counter[str] = Counter()
        """How many games were lost, by cause."""
        self._bot = bot

    async def play(self, rules: Rules, secret: Code) -> None:
        """Play one game, and count its result."""
        try:
            length = await _guesses_to_break(self._bot, rules, secret)
        except BotFault as fault:
            self.losses[str(fault)] += 1
            length = rules.guesses + 1
        self.tally.lengths[length] += 1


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


async def _guesses_to_break(bot: Bot, rules: Rules, secret: Code) -> int:
    history: list[tuple[Code, Feedback]] = []
    for turn in range(1, rules.guesses + 1):
        guess = await bot(rules, history)
        if guess == secret:
            return turn
        history.append((guess, score(secret, guess)))
    raise BotFault("ran out of guesses")

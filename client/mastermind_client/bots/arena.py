"""A bot against a list of secrets."""

from collections import Counter
from typing import NamedTuple

from mastermind_client.bots.bot import Bot, BotFault
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.game.tally import Tally


class Contestant(NamedTuple):
    name: str
    tally: Tally
    """A lost game counts the limit plus one."""
    losses: Counter[str]
    """By cause."""


async def play_game(contestant: Contestant, bot: Bot, rules: Rules, secret: Code) -> None:
    history: list[tuple[Code, Feedback]] = []
    try:
        while not history or history[-1][0] != secret:
            if len(history) == rules.guesses:
                raise BotFault("ran out of guesses")
            guess = await bot(rules, history)
            history.append((guess, score(secret, guess)))
    except BotFault as fault:
        contestant.losses[str(fault)] += 1
        contestant.tally.lengths[rules.guesses + 1] += 1
    else:
        contestant.tally.lengths[len(history)] += 1

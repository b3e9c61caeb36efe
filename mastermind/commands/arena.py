"""`mastermind arena`: bots and strategies on identical secrets."""

import asyncio
import json
from argparse import Namespace
from collections import Counter
from contextlib import AsyncExitStack

from mastermind_client.bots.arena import Contestant, play_game
from mastermind_client.bots.bot import running_bot
from mastermind_client.reports.arena import ranking_table
from mastermind_client.reports.figures import optimal_mean, tally_data
from mastermind_client.reports.progress import with_progress
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.tally import Tally
from mastermind_shared.solver.trial import SAMPLED_GAMES, trial_secrets
from mastermind_shared.text import printable
from mastermind_shared.wording import counted

_PLAYED_WHOLE = 2_000


def run(arguments: Namespace) -> None:
    rules, seed = arguments.rules, arguments.seed or ""
    games = arguments.games or (None if rules.size <= _PLAYED_WHOLE else SAMPLED_GAMES)
    secrets = trial_secrets(rules, games, seed)
    contestants = sorted(
        asyncio.run(_contest(arguments, secrets)), key=lambda contestant: contestant.tally.total
    )
    totals = [contestant.tally.total for contestant in contestants]
    ranking = [(totals.index(contestant.tally.total) + 1, contestant) for contestant in contestants]
    if arguments.json:
        bots = [
            {"place": place, "name": name, **tally_data(tally), "losses": losses}
            for place, (name, tally, losses) in ranking
        ]
        about = {"rules": rules.title, "sampled": bool(games), "optimum": optimal_mean(rules)}
        print(json.dumps(about | {"bots": bots}, indent=2))
        return
    print(f"{rules.title}, {'a sample of' if games else 'all'} {counted(len(secrets), 'secret')}")
    for line in ranking_table(rules, ranking):
        print(printable(line))


async def _contest(arguments: Namespace, secrets: list[Code]) -> list[Contestant]:
    contestants = [Contestant(source, Tally(Counter()), Counter()) for source in arguments.bots]
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(running_bot(name, arguments.timeout, arguments.seed))
            for name in arguments.bots
        ]
        for secret in with_progress(secrets, len(secrets), "Secrets"):
            for contestant, bot in zip(contestants, bots, strict=True):
                await play_game(contestant, bot, arguments.rules, secret)
    return contestants

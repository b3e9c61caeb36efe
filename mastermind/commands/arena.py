"""`mastermind arena`: bots and strategies on identical secrets."""

import asyncio
import json
from argparse import Namespace
from contextlib import AsyncExitStack

from mastermind_client.bots.arena import Contestant, rank
from mastermind_client.bots.bot import running_bot
from mastermind_client.reports.arena import ranking_data, ranking_table
from mastermind_client.reports.figures import optimal_mean
from mastermind_client.reports.progress import with_progress
from mastermind_shared.game.scoring import Code
from mastermind_shared.solver.trial import SAMPLED_GAMES, trial_secrets
from mastermind_shared.text import printable
from mastermind_shared.wording import counted

_MOST_SECRETS_PLAYED_IN_FULL = 2_000


def run(arguments: Namespace) -> None:
    rules = arguments.rules
    sample_size = arguments.games
    if sample_size is None and rules.size > _MOST_SECRETS_PLAYED_IN_FULL:
        sample_size = SAMPLED_GAMES
    sampled = sample_size is not None
    secrets = trial_secrets(rules, sample_size, arguments.seed or "")
    ranking = rank(asyncio.run(_hold_contest(arguments, secrets)))

    if arguments.json:
        report = {
            "rules": rules.title,
            "sampled": sampled,
            "optimum": optimal_mean(rules),
            "bots": ranking_data(ranking),
        }
        print(json.dumps(report, indent=2))
    else:
        which = "a sample of" if sampled else "all"
        print(f"{rules.title}, {which} {counted(len(secrets), 'secret')}")
        for line in ranking_table(rules, ranking):
            print(printable(line))


async def _hold_contest(arguments: Namespace, secrets: list[Code]) -> list[Contestant]:
    contestants = []
    async with AsyncExitStack() as stack:
        for source in arguments.bots:
            bot = await stack.enter_async_context(
                running_bot(source, timeout=arguments.timeout, seed=arguments.seed)
            )
            contestants.append(Contestant(name=source, bot=bot))
        for secret in with_progress(secrets, total=len(secrets), what="Secrets"):
            for contestant in contestants:
                await contestant.play(arguments.rules, secret)
    return contestants

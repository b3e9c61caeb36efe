"""`mastermind solve`: a strategy against every secret."""

import json
from argparse import Namespace
from collections import Counter
from functools import partial

from mastermind_client.reports.figures import histogram, tally_data
from mastermind_client.reports.progress import with_progress
from mastermind_shared.game.tally import Tally
from mastermind_shared.solver import suggest
from mastermind_shared.solver.books import known_optimum
from mastermind_shared.solver.shape import Shape
from mastermind_shared.solver.trial import game_lengths, proving, trial_secrets


def run(arguments: Namespace) -> None:
    rules, strategy, seed = arguments.rules, arguments.strategy, arguments.seed or ""
    play = partial(suggest, rules, strategy=strategy, effort=arguments.effort, seed=seed)
    player = proving(rules, arguments.effort) if arguments.prove else play
    secrets = trial_secrets(rules, arguments.games, seed)
    tally = Tally(Counter(with_progress(game_lengths(player, secrets), len(secrets), "Games")))
    sampled = arguments.games is not None or len(secrets) != rules.size
    optimum = tally.total if arguments.prove else known_optimum(Shape.of(rules))
    optimal = not sampled and tally.total == optimum
    if arguments.json:
        about = {"rules": rules.title, "strategy": strategy, "sampled": sampled, "optimal": optimal}
        print(json.dumps(about | tally_data(tally), indent=2))
        return
    which = "a sample of" if sampled else "all"
    print(f"{strategy} on {rules.title}, {which} {tally.games:,} secrets")
    print(f"Total guesses = {tally.total}\nMean = {tally.mean:.4f}\nWorst case = {tally.worst}")
    print(*histogram(tally), sep="\n")
    if late := sum(games for length, games in tally.lengths.items() if length > rules.guesses):
        print(f"{late:,} of these took more than the {rules.guesses} that the rules allow.")
    if optimal:
        print("This is optimal" + ": proved by exhaustive search" * arguments.prove + ".")
    elif optimum:
        print(f"The least possible mean over all secrets is {optimum / rules.size:.4f}.")

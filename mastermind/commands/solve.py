"""`mastermind solve`: a strategy against every secret."""

import json
from argparse import Namespace
from collections import Counter
from functools import partial

from mastermind_client.reports.figures import histogram, tally_data
from mastermind_client.reports.progress import with_progress
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.tally import Tally
from mastermind_shared.settings import guess_variants
from mastermind_shared.solver import NO_LIMIT, suggest
from mastermind_shared.solver.books import known_optimum
from mastermind_shared.solver.shape import Shape
from mastermind_shared.solver.trial import Guesser, game_lengths, proving_guesser, trial_secrets


def run(arguments: Namespace) -> None:
    """Play the games, and print how long they took and whether any strategy could do better."""
    game = arguments.game
    rules = game.rules
    seed = "" if arguments.seed is None else arguments.seed
    guesser = _guesser(arguments, seed)
    secrets = trial_secrets(rules, arguments.games, seed)
    lengths = game_lengths(guesser, secrets, clues=rules.clues)
    tally = Tally(Counter(with_progress(lengths, len(secrets), "Games")))

    sampled = arguments.games is not None or len(secrets) != rules.size
    least_total = tally.total if arguments.prove else known_optimum(Shape.of(game))
    optimal = not sampled and tally.total == least_total
    if arguments.json:
        about = {
            "rules": rules.title,
            **guess_variants(game),
            "strategy": arguments.strategy,
            "sampled": sampled,
            "optimal": optimal,
        }
        print(json.dumps(about | tally_data(tally), indent=2))
        return

    which = "a sample of" if sampled else "all"
    print(f"{arguments.strategy} on {game.title}, {which} {tally.games:,} secrets")
    _print_figures(tally, rules)
    if optimal and arguments.prove:
        print("This is optimal: proved by exhaustive search.")
    elif optimal:
        print("This is optimal.")
    elif least_total is not None:
        print(f"The least possible mean over all secrets is {least_total / rules.size:.4f}.")


def _guesser(arguments: Namespace, seed: str) -> Guesser:
    if arguments.prove:
        return proving_guesser(arguments.game, arguments.effort)
    return partial(
        suggest,
        arguments.game,
        strategy=arguments.strategy,
        effort=arguments.effort,
        seed=seed,
        guesses_left=NO_LIMIT,  # A trial plays every game to its end.
    )


def _print_figures(tally: Tally, rules: Rules) -> None:
    print(f"Total guesses = {tally.total}")
    print(f"Mean = {tally.mean:.4f}")
    print(f"Worst case = {tally.worst}")
    for line in histogram(tally):
        print(line)
    too_long = sum(games for length, games in tally.lengths.items() if length > rules.guesses)
    if too_long:
        print(f"{too_long:,} of these took more than the {rules.guesses} that the rules allow.")

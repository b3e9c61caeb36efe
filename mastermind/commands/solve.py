"""`mastermind solve`: a strategy against every secret."""

import json
from argparse import Namespace
from collections import Counter
from functools import partial

from mastermind_client.reports.figures import histogram, tally_data
from mastermind_client.reports.printing import print_lines
from mastermind_client.reports.progress import with_progress
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.tally import Tally
from mastermind_shared.language import Plural, tr, trn
from mastermind_shared.settings import guess_variants
from mastermind_shared.solver import NO_LIMIT, suggest
from mastermind_shared.solver.books import known_optimum
from mastermind_shared.solver.shape import Shape
from mastermind_shared.solver.trial import Guesser, game_lengths, proving_guesser, trial_secrets
from mastermind_shared.wording import decimal

_ON_ALL = Plural(
    "{strategy} on {rules}, {count} secret", "{strategy} on {rules}, all {count} secrets"
)
_ON_A_SAMPLE = Plural(
    "{strategy} on {rules}, a sample of {count} secret",
    "{strategy} on {rules}, a sample of {count} secrets",
)


def run(arguments: Namespace) -> None:
    """Play the games, and print how long they took and whether any strategy could do better."""
    game = arguments.game
    rules = game.rules
    seed = "" if arguments.seed is None else arguments.seed
    guesser = _guesser(arguments, seed)
    secrets = trial_secrets(rules, arguments.games, seed)
    lengths = game_lengths(guesser, secrets, clues=rules.clues)
    tally = Tally(Counter(with_progress(lengths, len(secrets), tr("Games"))))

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

    heading = _ON_A_SAMPLE if sampled else _ON_ALL
    print_lines(heading.of(tally.games, strategy=arguments.strategy, rules=game.worded_title))
    _print_figures(tally, rules)
    if optimal and arguments.prove:
        print_lines(tr("This is optimal: proved by exhaustive search."))
    elif optimal:
        print_lines(tr("This is optimal."))
    elif least_total is not None:
        least = decimal(least_total / rules.size, 4)
        print_lines(tr("The least possible mean over all secrets is {mean}.", mean=least))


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
    print_lines(tr("Total guesses = {total}", total=tally.total))
    print_lines(tr("Mean = {mean}", mean=decimal(tally.mean, 4)))
    print_lines(tr("Worst case = {worst}", worst=tally.worst))
    for line in histogram(tally):
        print_lines(line)
    too_long = sum(games for length, games in tally.lengths.items() if length > rules.guesses)
    if too_long:
        print_lines(
            trn(
                "{count} of these took more than the {most} that the rules allow.",
                "{count} of these took more than the {most} that the rules allow.",
                too_long,
                most=rules.guesses,
            )
        )

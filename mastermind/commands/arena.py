"""`mastermind arena`: bots and strategies on identical secrets."""

import asyncio
import json
from argparse import Namespace
from importlib.resources import files
from pathlib import Path

from mastermind.arguments.unused import unused_flags_notice
from mastermind_client.bots.arena import Contest, Contestant, Placing, rank
from mastermind_client.bots.entrants import entrants_from
from mastermind_client.reports.arena import (
    ending_lines,
    ranking_data,
    ranking_sheet,
    ranking_table,
    row_line,
)
from mastermind_client.reports.progress import with_progress
from mastermind_client.saved.new_files import ReportFile, write_new_file
from mastermind_shared.game.scoring import Code
from mastermind_shared.solver import STRATEGY_NAMES, suggest
from mastermind_shared.solver.books import optimal_mean
from mastermind_shared.solver.trial import SAMPLED_GAMES, trial_secrets
from mastermind_shared.text import complain, printable

_MOST_SECRETS_PLAYED_IN_FULL = 2_000


def run(arguments: Namespace) -> None:
    if notice := unused_flags_notice(arguments):
        complain(notice)
    if arguments.new is not None:
        news = _write_starter(arguments.new)
        if not arguments.bots:
            print(printable(news))
            return
        complain(news)

    terms = Contest(arguments.game, arguments.timeout, seed=arguments.seed or "")
    if arguments.secret is None:
        _rank_bots(arguments, terms)
    else:
        _show_games(arguments, terms)


def _rank_bots(arguments: Namespace, terms: Contest) -> None:
    sheet_file = ReportFile(arguments.csv, "arena sheet") if arguments.csv else None
    contestants = _contestants(arguments.bots, terms)
    sample_size = arguments.games
    if sample_size is None and terms.game.rules.size > _MOST_SECRETS_PLAYED_IN_FULL:
        sample_size = SAMPLED_GAMES
    sampled = sample_size is not None
    secrets = trial_secrets(terms.game.rules, sample_size, terms.seed)
    asyncio.run(_hold_contest(contestants, secrets))
    ranking = rank(contestants)

    if arguments.json:
        _print_data(terms, ranking, sampled=sampled)
    else:
        which = "a sample of" if sampled else "all"
        how_many = "1 secret" if len(secrets) == 1 else f"{len(secrets):,} secrets"
        print(f"{terms.game.title}, {which} {how_many}")
        _print_lines(*ranking_table(terms.game, ranking))
    if sheet_file is not None:
        sheet_file.write(ranking_sheet(ranking))
        if not arguments.json:
            _print_lines(f"Saved {sheet_file.path}")


def _show_games(arguments: Namespace, terms: Contest) -> None:
    """Each bot plays the one secret."""

    def show(*lines: str) -> None:
        if not arguments.json:
            _print_lines(*lines)

    contestants = _contestants(arguments.bots, terms)
    for contestant in contestants:
        show(f"{contestant.name} plays {terms.game.title}, secret {arguments.secret}")
        game = asyncio.run(
            contestant.show_game(arguments.secret, lambda *row: show(row_line(*row)))
        )
        show(*ending_lines(contestant.name, game))
    if arguments.json:
        _print_data(terms, rank(contestants), sampled=True)


def _print_lines(*lines: str) -> None:
    """At once, so that they keep their place among those that a bot prints."""
    for line in lines:
        print(printable(line), flush=True)


def _print_data(terms: Contest, ranking: list[Placing], *, sampled: bool) -> None:
    report = {
        "rules": terms.game.title,
        "sampled": sampled,
        "optimum": optimal_mean(terms.game),
        "bots": ranking_data(ranking),
    }
    print(json.dumps(report, indent=2))


def _write_starter(path: Path) -> str:
    """Write a bot to begin from, and return a sentence that says how to try it."""
    starter = files("mastermind_client.bots").joinpath("starter.py.txt").read_bytes()
    written = write_new_file(path, starter)
    return f"Saved a starter bot in {written}. To try it: mastermind arena {path} knuth --games 50"


def _contestants(sources: list[str], terms: Contest) -> list[Contestant]:
    """A strategy that cannot play this board says so at once, and not after a class has played."""
    entrants = entrants_from(sources, warn=complain)
    for entrant in entrants:
        if entrant.source in STRATEGY_NAMES:
            suggest(terms.game, [], entrant.source, seed=terms.seed)
    return [Contestant(entrant, terms) for entrant in entrants]


async def _hold_contest(contestants: list[Contestant], secrets: list[Code]) -> None:
    for number, contestant in enumerate(contestants, start=1):
        what = printable(f"Bot {number} of {len(contestants)}, {contestant.name}")
        await contestant.play(with_progress(secrets, total=len(secrets), what=what))

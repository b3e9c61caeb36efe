"""`mastermind review`."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from mastermind_client.saved.past_games import past_games, piped_in
from mastermind_client.words.coaching import review_page
from mastermind_client.words.plain import plain
from mastermind_shared.errors import InvalidInput
from mastermind_shared.solver.review import Step, review
from mastermind_shared.text import complain, printable


def run(arguments: Namespace) -> None:
    path = arguments.file or (Path("-") if piped_in() else None)
    games = past_games(path, arguments.rules, arguments.of, arguments.round, complain)
    if path and len(games) > 1:
        raise InvalidInput(f"{path} has {len(games)} games. Choose one with --of and --round.")
    title, rules, history, *_ = games[0]
    found = review(rules, history)
    if arguments.json:
        about = {"rules": rules.title, "estimate": not found.exact, "par": found.par}
        print(json.dumps(about | {"guesses": [*map(_data, found.steps)]}, indent=2))
        return
    page = review_page(f"Review of {title}, {rules.title}", rules, found)
    for line in (page.title, *page.lines):
        print(printable(plain(line)))


def _data(step: Step) -> dict[str, Any]:
    return {
        "guess": step.guess,
        **step.feedback._asdict(),
        "before": step.before.number,
        "remaining": step.after.number,
        "counted": step.after.exact,
        "possible": step.possible,
        "best": step.best,
        "lost": step.lost,
        "luck": step.luck,
    }

"""`mastermind review`: the coach's verdict on one past game."""

import json
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mastermind_client.line.plain import plain
from mastermind_client.saved.past_games import PastGame, past_games, piped_in
from mastermind_shared.errors import InvalidInput
from mastermind_shared.solver import review_game
from mastermind_shared.text import complain, printable
from mastermind_shared.view.coaching import review_page

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Step


def run(arguments: Namespace) -> None:
    game = _chosen_game(arguments)
    review = review_game(game.rules, game.history)
    if arguments.json:
        data = {
            "rules": game.rules.title,
            "estimate": not review.exact,
            "par": review.par,
            "guesses": [_step_data(step) for step in review.steps],
        }
        print(json.dumps(data, indent=2))
        return
    page = review_page(f"Review of {game.title}, {game.rules.title}", game.rules, review)
    for line in (page.title, *page.lines):
        print(printable(plain(line)))


def _chosen_game(arguments: Namespace) -> PastGame:
    """The one game in the file or the pipe, or else the latest in the history."""
    path = arguments.file
    if path is None and piped_in():
        path = Path("-")
    games = past_games(path, arguments.rules, arguments.of, arguments.round, complain)
    if path is not None and len(games) > 1:
        raise InvalidInput(f"{path} has {len(games)} games. Choose one with --of and --round.")
    return games[0]


def _step_data(step: "Step") -> dict[str, Any]:
    return {
        "guess": step.guess,
        "exact": step.feedback.exact,
        "partial": step.feedback.partial,
        "before": step.before.number,
        "remaining": step.after.number,
        "counted": step.after.exact,
        "possible": step.possible,
        "best": step.best,
        "lost": step.lost,
        "luck": step.luck,
    }

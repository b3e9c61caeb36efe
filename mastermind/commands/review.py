"""`mastermind review`: the coach's verdict on one past game."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec

from mastermind.arguments.unused import saved_rules_notice
from mastermind_client.line.plain import plain
from mastermind_client.saved.past_games import PastGame, past_games, piped_in
from mastermind_shared.deduction.commentary import Comment, comments_on, review_from
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rows import broken_row, row_data
from mastermind_shared.text import complain, printable
from mastermind_shared.view.review.page import review_page

_MOST_QUICK_SECRETS = 1_296
_MOST_QUICK_GUESSES = 12


def run(arguments: Namespace) -> None:
    game = _chosen_game(arguments)
    notice = saved_rules_notice(arguments, game.rules.title)
    if notice:
        complain(notice)
    comments = _comments(game)
    if arguments.json:
        review = review_from(game.rules, comments)
        data = {
            "rules": game.rules.title,
            "hard": game.way.hard,
            "estimate": not review.exact,
            "par": review.par,
            "guesses": [_guess_data(comment) for comment in comments],
        }
        print(json.dumps(data, indent=2))
        return
    page = review_page(f"Review of {game.title}, {game.rules_title}", game.rules, comments)
    lines = page.details if arguments.details else page.lines
    for line in (page.title, *lines):
        print(printable(plain(line)))


def _chosen_game(arguments: Namespace) -> PastGame:
    """The one game in the file or the pipe, or else the latest in the history."""
    path = arguments.file
    if path is None and piped_in():
        path = Path("-")
    games = past_games(path, arguments.rules, arguments.of, arguments.round, complain)
    if path is not None and len(games) > 1:
        raise InvalidInput(f"{path} has {len(games)} games. Choose one with --of and --round.")
    game = games[0].open()
    if arguments.hard:
        return _as_hard_game(game)
    return game


def _as_hard_game(game: PastGame) -> PastGame:
    for turn, (guess, _clue) in enumerate(game.history):
        broken = broken_row(game.rules, guess, game.history[:turn])
        if broken is not None:
            raise InvalidInput(
                f"Guess {turn + 1} breaks hard mode. {broken.sentence} Leave out --hard."
            )
    return game._replace(way=game.way._replace(hard=True))


def _comments(game: PastGame) -> list[Comment]:
    """A quick review does without the progress line, which is slow to load."""
    coming = comments_on(game.rules, game.history, hard=game.way.hard)
    if game.rules.size <= _MOST_QUICK_SECRETS and len(game.history) <= _MOST_QUICK_GUESSES:
        return list(coming)

    from mastermind_client.reports.progress import with_progress

    return list(with_progress(coming, total=len(game.history), what="Guesses"))


def _guess_data(comment: Comment) -> dict[str, Any]:
    step = comment.step
    return {
        **row_data(step.guess, step.feedback),
        "before": step.before.number,
        "remaining": step.after.number,
        "counted": step.after.exact,
        "possible": step.possible,
        "best": step.best,
        "lost": step.lost,
        "luck": step.luck,
        "grade": comment.grade,
        "contradicts": comment.contradicts,
        "facts": msgspec.to_builtins(comment.facts),
    }

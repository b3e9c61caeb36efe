"""`mastermind review`: the coach's verdict on one past game."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from mastermind.arguments.unused import saved_rules_notice
from mastermind_client.reports.printing import print_lines
from mastermind_client.saved.past_games import PastGame, past_games, piped_in
from mastermind_client.terminal.line.plain import plain
from mastermind_shared.deduction.commentary import Comment, comments_on
from mastermind_shared.deduction.grading import grade_board
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.game import Game
from mastermind_shared.game.rows import row_data
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.settings import GUESS_VARIANTS, Setting, guess_variants
from mastermind_shared.text import complain
from mastermind_shared.view import actions
from mastermind_shared.view.prose import TryAgain
from mastermind_shared.view.reasons import step_data, terms_of
from mastermind_shared.view.review.page import review_page

_MOST_QUICK_SECRETS = 1_296
_MOST_QUICK_GUESSES = 12
_WAY_TO_RETRY = Phrase(
    'To try a mistake again, open this game in "mastermind replay" and type "{retry}".',
    retry=actions.RETRY.typed,
)


def run(arguments: Namespace) -> None:
    game = _chosen_game(arguments)
    board = game.board
    notice = saved_rules_notice(arguments, board.rules.worded_title)
    if notice:
        complain(notice)
    comments = _comments(board)
    if arguments.json:
        print(json.dumps(_review_data(board, comments), indent=2))
        return
    title = tr("Review of {game}, {rules}", game=game.title, rules=game.rules_title)
    page = review_page(title, board, comments)
    lines = page.details if arguments.details else page.lines
    for line in (page.title, *lines):
        if not isinstance(line, TryAgain):
            print_lines(plain(line))
    if any(isinstance(line, TryAgain) for line in lines):
        print_lines(_WAY_TO_RETRY)


def _chosen_game(arguments: Namespace) -> PastGame:
    """The one game in the file or the pipe, or else the latest in the history."""
    path = arguments.file
    if path is None and piped_in():
        path = Path("-")
    games = past_games(path, arguments.rules, arguments.of, arguments.round, complain)
    if path is not None and len(games) > 1:
        raise InvalidInput(
            trn(
                "{path} has {count} game. Choose one with --of and --round.",
                "{path} has {count} games. Choose one with --of and --round.",
                len(games),
                path=path,
            )
        )
    game = games[0].open()
    for variant in GUESS_VARIANTS:
        if variant.key in arguments.settings:
            game = _with_variant(game, variant)
    return game


def _with_variant(past: PastGame, variant: Setting) -> PastGame:
    """The game with a variant switched on, or `InvalidInput` if a guess did not keep to it."""
    switch: dict[str, Any] = {variant.key: True}
    variant_alone = Game(past.board.rules, **switch)
    history, turns = past.board.history, past.board.turns
    for index, (guess, _clue) in enumerate(history):
        forbidding = variant_alone.forbidding_row(guess, history[:index], turns)
        if forbidding is not None:
            problem = tr(
                "Guess {turn} breaks {rule}.", turn=turns[index], rule=variant.in_headline(True)
            )
            advice = tr("Leave out {flag}.", flag=variant.flag)
            raise InvalidInput(f"{problem} {forbidding.sentence} {advice}")
    return past._replace(board=replace(past.board, game=past.board.game._replace(**switch)))


def _comments(board: PlayedBoard) -> list[Comment]:
    """A quick review does without the progress line, which is slow to load."""
    coming = comments_on(board)
    if board.rules.size <= _MOST_QUICK_SECRETS and len(board.history) <= _MOST_QUICK_GUESSES:
        return list(coming)

    from mastermind_client.reports.progress import with_progress

    return list(with_progress(coming, total=len(board.history), what=tr("Guesses")))


def _review_data(board: PlayedBoard, comments: list[Comment]) -> dict[str, Any]:
    graded = grade_board(board)
    return {
        "rules": board.rules.title,
        **guess_variants(board.game),
        "estimate": not graded.review.exact,
        "par": graded.review.par,
        "accuracy": graded.accuracy,
        "missed": [turn for turn, row in enumerate(board.rows, 1) if row.missed],
        "guesses": [_guess_data(board, comment) for comment in comments],
    }


def _guess_data(board: PlayedBoard, comment: Comment) -> dict[str, Any]:
    step = comment.graded.step
    return {
        "turn": step.turn,
        **row_data(step.guess, step.feedback),
        "before": step.before.number,
        "remaining": step.after.number,
        "counted": step.after.exact,
        "possible": step.possible,
        "best": step.best,
        "best_possible": step.best_possible,
        "lost": step.lost,
        "luck": step.luck,
        "grade": comment.graded.grade,
        "contradicts": comment.graded.contradicts,
        "facts": msgspec.to_builtins(comment.facts),
        "steps": [step_data(terms_of(board.rules), each) for each in comment.steps],
    }

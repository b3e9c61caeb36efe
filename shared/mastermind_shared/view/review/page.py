"""The page that reviews a game."""

import math
from typing import TYPE_CHECKING

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.deduction.grading import grade_board
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import Count
from mastermind_shared.view.prose import Narrowing, Page, PageLine, PegLine, Remark
from mastermind_shared.view.review import decimals, words
from mastermind_shared.view.rules import clue_view

if TYPE_CHECKING:
    from mastermind_shared.solver.review import GuessVerdict

_INDENT = "    "


def review_page(title: str, board: PlayedBoard, comments: list[Comment]) -> Page:
    """The review in words, with the decimals as its details."""
    comment_on = {comment.graded.turn: comment for comment in comments}
    lines: list[PageLine] = []
    details: list[PageLine] = []
    for turn in range(1, len(board.rows) + 1):
        if turn not in comment_on:
            missed = f"{turn:2}. out of time"
            lines.append(missed)
            details.append(missed)
            continue
        step = comment_on[turn].graded.step
        narrowing = _narrowing(board.rules, step)
        lines.append(narrowing)
        for remark in words.on_guess(board, comment_on[turn]):
            lines.append(Remark(_INDENT + remark.text, remark.tone))
        details += [narrowing, Remark(_INDENT + decimals.verdict(step))]

    review = grade_board(board).review
    lines += ["", *words.on_game(board)]
    details += [
        "",
        Remark(decimals.summary(review), "strong"),
        Remark("The bars show the codes left, on a logarithmic scale.", "muted"),
    ]
    if not review.exact:
        title += " (an estimate)"
    return Page(title, lines, details=details)


def _narrowing(rules: Rules, step: "GuessVerdict") -> Narrowing:
    def bar_length(count: Count) -> float:
        """Both are doubled, so that the last code still has a bar."""
        return math.log(2 * count.number, 2 * rules.size)

    longest_count = f"about {rules.size:,}"
    return Narrowing(
        row=PegLine(f"{step.turn:2}.", step.guess, clue_view(rules, step.feedback)),
        before=bar_length(step.before),
        after=bar_length(step.after),
        text=f"{step.before} to {step.after}",
        longest_text=len(f"{longest_count} to {longest_count}"),
    )

"""The page that reviews a game."""

import math
from typing import TYPE_CHECKING

from mastermind_shared.deduction.commentary import Comment, review_from
from mastermind_shared.game.rules import Rules
from mastermind_shared.solver import Count
from mastermind_shared.view.prose import Narrowing, Page, PageLine, PegLine, Remark
from mastermind_shared.view.review import decimals, words
from mastermind_shared.view.rules import clue_view

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review, Step

_INDENT = "    "


def review_page(title: str, rules: Rules, comments: list[Comment], *, over: bool = True) -> Page:
    """The review in words, with the decimals as its details.

    `over` is False if the game goes on after these guesses, so that nobody has given up.
    """
    review = review_from(rules, comments)
    lines: list[PageLine] = []
    for turn, comment in enumerate(comments, start=1):
        lines.append(_narrowing(turn, rules, comment.step))
        for remark in words.on_last_guess(rules, comments[:turn]):
            lines.append(Remark(_INDENT + remark.text, remark.tone))
    lines += ["", *words.on_game(rules, comments, over=over)]
    if not review.exact:
        title += " (an estimate)"
    return Page(title, lines, details=_details(rules, review))


def _details(rules: Rules, review: "Review") -> list[PageLine]:
    lines: list[PageLine] = []
    for turn, step in enumerate(review.steps, start=1):
        lines += [_narrowing(turn, rules, step), Remark(_INDENT + decimals.verdict(step))]
    lines += [
        "",
        Remark(decimals.summary(review), "strong"),
        Remark("The bars show the codes left, on a logarithmic scale.", "muted"),
    ]
    return lines


def _narrowing(turn: int, rules: Rules, step: "Step") -> Narrowing:
    def bar_length(count: Count) -> float:
        """Both are doubled, so that the last code still has a bar."""
        return math.log(2 * count.number, 2 * rules.size)

    longest_count = f"about {rules.size:,}"
    return Narrowing(
        row=PegLine(f"{turn:2}.", step.guess, clue_view(rules, step.feedback)),
        before=bar_length(step.before),
        after=bar_length(step.after),
        text=f"{step.before} to {step.after}",
        longest_text=len(f"{longest_count} to {longest_count}"),
    )

"""What the coach says: hints, and the review of a game."""

import math
from typing import TYPE_CHECKING

from mastermind_shared.game.rules import Rules
from mastermind_shared.solver import Count
from mastermind_shared.view.prose import Narrowing, Page, PageLine, PegLine, Remark
from mastermind_shared.view.rules import clue_view

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review, Step

PROBE = "It cannot be the code: it is a probe, to learn the most."
_NOTICEABLE_LOSS = 0.005
"""A smaller loss, in guesses, would be shown as 0.00."""
_SERIOUS_LOSS = 0.1
_MILLION = 10**6


def codes_left(count: Count) -> str:
    fit = "code fits" if count.number == 1 else "codes fit"
    return f"{str(count).capitalize()} {fit} the clues."


def codes_left_note(count: Count) -> str:
    """The same, short enough to stand beside a row."""
    if count.number >= 10 * _MILLION:
        return f"~{count.number / _MILLION:,.0f}M left"
    return f"{count} left".replace("about ", "~")


def review_page(title: str, rules: Rules, review: "Review") -> Page:
    lines: list[PageLine] = []
    for turn, step in enumerate(review.steps, 1):
        lines.append(_narrowing(turn, rules, step))
        if step.lost < _SERIOUS_LOSS:
            lines.append(Remark(f"    {verdict(step)}", "muted"))
        else:
            lines.append(Remark(f"    {verdict(step)}"))
    lines += [
        "",
        Remark(summary(review), "strong"),
        Remark("The bars show the codes left, on a logarithmic scale.", "muted"),
    ]
    if not review.exact:
        title += " (an estimate)"
    return Page(title, lines)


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


def summary(review: "Review") -> str:
    """A whole game against par, with skill and luck told apart."""
    lost = sum(step.lost for step in review.steps)
    luck = sum(step.luck for step in review.steps)
    effect = "saved" if luck >= 0 else "cost"
    sentences = (
        f"Par is {review.par:.2f} guesses. Against best play, these choices lost {lost:.2f}, and "
        f"luck {effect} {abs(luck):.2f}."
    )
    if not review.exact:
        sentences += " On this board, that is an estimate."
    return sentences


def verdict(step: "Step") -> str:
    """One guess: its skill, whether it could have won, and its luck."""
    if step.lost < _NOTICEABLE_LOSS:
        skill = "A best guess"
    else:
        skill = f"Lost {step.lost:.2f} to {step.best}"
    chance = "Could be right" if step.possible else "Could not be right"
    return f"{skill}. {chance}. Luck {step.luck:+z.2f}."

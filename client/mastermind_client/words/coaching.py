"""What the coach says: hints, and the review of a game."""

import math
from typing import TYPE_CHECKING

from mastermind_client.scenes import Example, Narrowing, Page, PageLine, Remark
from mastermind_client.words.rules import clue_line
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History, misfits, score
from mastermind_shared.solver import Advice, Count, could_be

if TYPE_CHECKING:
    from mastermind_shared.solver.review import Review, Step

PROBE = "It cannot be the code: it is a probe, to learn the most."
_NOTICEABLE = 0.005


def codes_left(count: Count) -> str:
    fit = "code fits" if count.number == 1 else "codes fit"
    return f"{str(count).capitalize()} {fit} the clues."


def left(count: Count) -> str:
    """The same, short enough to stand beside a row."""
    digits = len(str(count.number))
    if digits > 7:
        return f"~{count.number / 10**6:,.0f}M left"
    return f"{count} left".replace("about ", "~")


def check(rules: Rules, history: History, code: Code) -> str:
    """Whether a guess can be the secret and, if not, why."""
    if could_be(rules, history, code):
        return f"{code} fits every clue, so it could be the code."
    if not (rows := misfits(code, history)):
        return f"{code} repeats a {palette.noun(rules.symbols)}, which the code does not."
    guess, clue = history[rows[0] - 1]
    return (
        f"{code} contradicts guess {rows[0]}: if it were the code, {guess} would have got "
        f"{clue_line(rules, score(code, guess))}, but it got {clue_line(rules, clue)}."
    )


def best_guess(advice: Advice) -> str:
    return f"A best guess is {advice.guess}." + f" {PROBE}" * advice.probe


def review_page(title: str, rules: Rules, review: "Review") -> Page:
    lines: list[PageLine] = []
    for turn, step in enumerate(review.steps, 1):
        before, after = (math.log(2 * count.number, 2 * rules.size) for count in step[2:4])
        row = Example(f"{turn:2}.", rules, step.guess, step.feedback)
        lines.append(Narrowing(row, before, after, f"{step.before} to {step.after}"))
        lines.append(Remark(f"    {verdict(step)}", "muted" if step.lost < 0.1 else "plain"))
    key = Remark("The bars show the codes left, on a logarithmic scale.", "muted")
    title += " (an estimate)" * (not review.exact)
    return Page(title, [*lines, "", Remark(summary(review), "strong"), key])


def summary(review: "Review") -> str:
    lost, luck = sum(step.lost for step in review.steps), sum(step.luck for step in review.steps)
    return (
        f"Par is {review.par:.2f} guesses. Against best play, these choices lost {lost:.2f}, and "
        f"luck {'saved' if luck >= 0 else 'cost'} {abs(luck):.2f}."
    ) + " On this board, that is an estimate." * (not review.exact)


def verdict(step: "Step") -> str:
    skill = "A best guess" if step.lost < _NOTICEABLE else f"Lost {step.lost:.2f} to {step.best}"
    chance = "Could be right" if step.possible else "Could not be right"
    return f"{skill}. {chance}. Luck {round(step.luck, 2) + 0:+.2f}."

"""The figures of a review: guesses lost, luck and par."""

from mastermind_shared.language import tr
from mastermind_shared.solver.verdicts import GameVerdict, GuessVerdict
from mastermind_shared.view.review.words import best_guess_named
from mastermind_shared.wording import decimal

_SMALLEST_SHOWN = 0.005
"""A smaller loss, in guesses, would be shown as 0.00."""


def summary(review: GameVerdict) -> str:
    """A whole game against par, with skill and luck told apart."""
    lost = sum(step.lost for step in review.steps)
    luck = sum(step.luck for step in review.steps)
    figures = {
        "par": decimal(review.par, 2),
        "lost": decimal(lost, 2),
        "luck": decimal(abs(luck), 2),
    }
    if luck >= 0:
        sentences = tr(
            "Par is {par} guesses. "
            "Against best play, these choices lost {lost}, and luck saved {luck}.",
            **figures,
        )
    else:
        sentences = tr(
            "Par is {par} guesses. "
            "Against best play, these choices lost {lost}, and luck cost {luck}.",
            **figures,
        )
    if review.exact:
        return sentences
    return " ".join([sentences, tr("On this board, that is an estimate.")])


def verdict(step: GuessVerdict) -> str:
    """One guess: its skill, whether it could have won, and its luck."""
    best = best_guess_named(step)
    if step.lost == 0:
        skill = tr("A best guess.")
    elif step.lost < _SMALLEST_SHOWN:
        skill = tr("Lost under 0.01 to {best}.", best=best)
    else:
        skill = tr("Lost {lost} to {best}.", lost=decimal(step.lost, 2), best=best)
    chance = tr("Could be right.") if step.possible else tr("Could not be right.")
    sign = "-" if round(step.luck, 2) < 0 else "+"
    luck = tr("Luck {luck}.", luck=sign + decimal(abs(step.luck), 2))
    return f"{skill} {chance} {luck}"

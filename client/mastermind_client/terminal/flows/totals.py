"""The totals that end a series of games."""

from mastermind_shared.language import tr
from mastermind_shared.wording import decimal


def total_lines(lengths: list[int]) -> list[str]:
    """`lengths` has the guesses of each finished game, won or lost."""
    average = round(sum(lengths) / max(len(lengths), 1), 2)
    places = 1 if average == round(average, 1) else 2
    return [
        tr("Total games = {number}", number=len(lengths)),
        tr("Total guesses = {number}", number=sum(lengths)),
        tr("Average guesses/game = {number}", number=decimal(average, places)),
    ]

"""What both front ends say about a player's figures."""

from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.language import tr, trn
from mastermind_shared.stats.by_game import GameFigures, Standard
from mastermind_shared.stats.summary import GAMES
from mastermind_shared.wording import decimal


def notes_on_average(figures: GameFigures) -> list[str]:
    notes = []
    if figures.optimum is not None:
        optimum = decimal(figures.optimum, 2)
        notes.append(tr("Optimal play averages {average} guesses.", average=optimum))
    if figures.summary.wins < figures.summary.games:
        notes.append(
            trn(
                "An unsolved game counts as {count} guess.",
                "An unsolved game counts as {count} guesses.",
                figures.game.rules.guesses + 1,
            )
        )
    return notes


def standards(figures: GameFigures) -> list[str]:
    """How the games without help went, and those with it."""
    lines = []
    if figures.unaided.games:
        lines.append(tr("On your own: {figures}", figures=_standard(figures.unaided)))
    if figures.helped.games:
        lines.append(tr("With help: {figures}", figures=_standard(figures.helped)))
    return lines


def accuracy_title(figures: GameFigures) -> str:
    if figures.unaided.games:
        return tr("Accuracy (higher is better)")
    return tr("Accuracy with help (higher is better)")


def guesses_title(figures: GameFigures) -> str:
    if figures.unaided.games:
        return tr("Guesses (lower is better)")
    return tr("Guesses with help (lower is better)")


def most_common_mistake(mistakes: dict[str, int]) -> str:
    slip, times = next(iter(mistakes.items()))
    return trn(
        "Most common mistake: {mistake} ({count} time).",
        "Most common mistake: {mistake} ({count} times).",
        times,
        mistake=SLIPS[slip],
    )


def _standard(standard: Standard) -> str:
    parts = [
        str(GAMES.of(standard.games)),
        trn("won {count}", "won {count}", standard.wins),
        tr("average {average}", average=decimal(standard.average_score or 0, 2)),
    ]
    if standard.accuracy is not None:
        parts.append(tr("accuracy {accuracy}", accuracy=round(standard.accuracy)))
    return ", ".join(parts)

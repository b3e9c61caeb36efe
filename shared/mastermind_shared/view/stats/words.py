"""What both front ends say about a player's figures."""

from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.stats.by_game import GameFigures, Standard
from mastermind_shared.wording import counted, guesses


def notes_on_average(figures: GameFigures) -> list[str]:
    notes = []
    if figures.optimum is not None:
        notes.append(f"Optimal play averages {figures.optimum:.2f} guesses.")
    if figures.summary.wins < figures.summary.games:
        notes.append(f"An unsolved game counts as {guesses(figures.game.rules.guesses + 1)}.")
    return notes


def standards(figures: GameFigures) -> list[str]:
    """How the games without help went, and those with it."""
    labelled = (("On your own", figures.unaided), ("With help", figures.helped))
    return [f"{label}: {_standard(standard)}" for label, standard in labelled if standard.games]


def accuracy_title(figures: GameFigures) -> str:
    if figures.unaided.games:
        return "Accuracy (higher is better)"
    return "Accuracy with help (higher is better)"


def guesses_title(figures: GameFigures) -> str:
    if figures.unaided.games:
        return "Guesses (lower is better)"
    return "Guesses with help (lower is better)"


def most_common_mistake(mistakes: dict[str, int]) -> str:
    slip, times = next(iter(mistakes.items()))
    return f"Most common mistake: {SLIPS[slip]} ({counted(times, 'time')})."


def _standard(standard: Standard) -> str:
    parts = [
        counted(standard.games, "game"),
        f"won {standard.wins:,}",
        f"average {standard.average_score:.2f}",
    ]
    if standard.accuracy is not None:
        parts.append(f"accuracy {standard.accuracy:.0f}")
    return ", ".join(parts)

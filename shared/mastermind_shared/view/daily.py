"""What is said of a daily code."""

from mastermind_shared.game.clues import marks
from mastermind_shared.room.results import Result
from mastermind_shared.stats.daily import Dailies
from mastermind_shared.view.prose import Remark
from mastermind_shared.wording import counted

BEGUN_YESTERDAY = Remark("You began this game yesterday. Finish it, and it still counts.")
COME_BACK = Remark("There is a new code tomorrow.", "muted")
NOT_KEPT = Remark("This game is not among your results, so it does not count.", "muted")


def streak(dailies: Dailies) -> Remark:
    now, best = counted(dailies.streak, "day"), counted(dailies.best_streak, "day")
    if dailies.streak == 0 and dailies.best_streak == 0:
        return Remark("Break a daily code to start a streak.", "strong")
    if dailies.streak == dailies.best_streak:
        return Remark(f"Your streak is {now}.", "strong")
    return Remark(f"Your streak is {now}. Your best is {best}.", "strong")


def shareable(result: Result, day: str, *, ascii: bool = False) -> list[str]:
    """The lines of a result that gives nothing away."""
    rules = result.rules.rules()
    took = result.guesses if result.solved else "X"
    title = f"Mastermind daily {day}, {result.title}: {took}/{rules.guesses}"
    if result.hints:
        title += f", {counted(result.hints, 'hint')}"
    symbols = "xo-" if ascii else "●○·"
    return [title, *(marks(row.feedback, rules.pegs, symbols) for row in result.rows)]

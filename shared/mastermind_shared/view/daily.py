"""What is said of a daily code."""

from mastermind_shared.game.clues import marks
from mastermind_shared.language import tr, trn
from mastermind_shared.room.results import Result
from mastermind_shared.stats.daily import Dailies
from mastermind_shared.view.prose import Remark


def begun_yesterday() -> Remark:
    return Remark(tr("You began this game yesterday. Finish it, and it still counts."))


def come_back() -> Remark:
    return Remark(tr("There is a new code tomorrow."), "muted")


def not_kept() -> Remark:
    return Remark(tr("This game is not among your results, so it does not count."), "muted")


def streak(dailies: Dailies) -> Remark:
    if dailies.streak == 0 and dailies.best_streak == 0:
        return Remark(tr("Break a daily code to start a streak."), "strong")
    now = trn("Your streak is {count} day.", "Your streak is {count} days.", dailies.streak)
    if dailies.streak == dailies.best_streak:
        return Remark(now, "strong")
    best = trn("Your best is {count} day.", "Your best is {count} days.", dailies.best_streak)
    return Remark(f"{now} {best}", "strong")


def shareable(result: Result, day: str, *, ascii: bool = False) -> list[str]:
    """The lines of a result that gives nothing away."""
    rules = result.rules.rules()
    took = result.guesses if result.solved else "X"
    title = tr(
        "Mastermind daily {day}, {rules}: {score}",
        day=day,
        rules=result.worded_title,
        score=f"{took}/{rules.guesses}",
    )
    if result.hints:
        title += ", " + trn("{count} hint", "{count} hints", result.hints)
    symbols = "xo-" if ascii else "●○·"
    return [title, *(marks(row.feedback, rules.pegs, symbols) for row in result.rows)]

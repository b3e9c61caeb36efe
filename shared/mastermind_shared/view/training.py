"""What is said of a player's training: between its puzzles, and in Stats."""

from datetime import datetime

from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.game.rules import Rules
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import Progress
from mastermind_shared.view.prose import PageLine, Remark
from mastermind_shared.view.rules import composition, rules_view

POSITION_TITLE = "Training: a mistake to mend"
WELCOME = Remark(
    "A first try with no hint earns points. A hint or a wrong answer costs points.", "good"
)
COST_OF_RESIGNING = "You will see the code, and your rating may go down."
OWN_GAME = "This is from one of your games."
ALREADY_COUNTED = Remark("This one was already counted, in another window.", "muted")
MENDED = Remark("This mistake is mended for good.", "good")
COMES_BACK = Remark("This position will come back later.", "muted")


def title(progress: Progress) -> str:
    return f"Training: rating {progress.rating}"


def change_of_clues(rules: Rules) -> Remark:
    """For a puzzle whose clues are not of the same kind as the last one's."""
    if rules.clues == "places":
        return Remark("This time, each mark is about its own peg. Can you find the code?", "strong")
    return Remark("This time, the marks do not say which peg. Can you find the code?", "strong")


def after_a_solve(rating_before: int, progress: Progress, learned: tuple[str, ...]) -> list[Remark]:
    """`learned` has the keys of the moves that have just become known."""
    news = f"Your rating rose from {rating_before} to {progress.rating}."
    if progress.rating == rating_before:
        news = f"Your rating is {progress.rating}, the highest there is."
    remarks = [Remark(news, "good")]
    titles = ", ".join(f'"{move.title}"' for move in MOVES if move.key in learned)
    if titles:
        remarks.append(Remark(f"You now know {titles}.", "good"))
    return remarks


def points_lost(rating_before: int, progress: Progress) -> str:
    """While the puzzle is still being solved."""
    return f"Your rating went from {rating_before} to {progress.rating}. Hints are free now."


def after_a_miss(rating_before: int, progress: Progress, needed: tuple[str, ...]) -> list[Remark]:
    """`needed` has the keys of the puzzle's moves. The first that is not known has a lesson."""
    if progress.rating == rating_before:
        news = f"Good try! Your rating stays at {progress.rating}."
    else:
        change = f"from {rating_before} to {progress.rating}"
        news = f"Good try! Your rating went {change}. Everyone misses some."
    for move in MOVES:
        if move.key in needed and move not in progress.known_moves:
            lesson = f'Lesson {move.lesson} in Learn, "{move.title}", may help.'
            return [Remark(news), Remark(lesson, "muted")]
    return [Remark(news)]


def position_origin(mistake: PastMistake) -> str:
    """By the clock of the machine that it runs on."""
    return f"This is your game of {datetime.fromtimestamp(mistake.ended):%Y-%m-%d %H:%M}."


def position_rules(rules: Rules) -> str:
    """Its board is seldom that of the puzzle before it."""
    return f"{composition(rules)} {rules_view(rules).legend}"


def progress_lines(progress: Progress) -> list[PageLine]:
    known, next_move = [move.title for move in progress.known_moves], progress.next_move
    lines: list[PageLine] = [
        Remark(title(progress), "strong"),
        Remark(f"  Puzzles solved at the first try: {progress.solved:,} of {progress.puzzles:,}"),
        Remark(f"  Moves that you know: {len(known)} of {len(MOVES)}"),
        *(Remark(f"    {move}", "good") for move in known),
    ]
    if next_move is not None:
        lines.append(Remark(f'  To learn next: lesson {next_move.lesson}, "{next_move.title}"'))
    return lines

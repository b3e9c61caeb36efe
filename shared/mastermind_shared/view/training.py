"""What is said of a player's training: between its puzzles, and in Stats."""

from datetime import datetime

from mastermind_shared.deduction.moves import MOVES
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, number, tr, trc
from mastermind_shared.training.positions import PastMistake
from mastermind_shared.training.progress import Progress
from mastermind_shared.view.prose import PageLine, Remark
from mastermind_shared.view.rules import composition, rules_view
from mastermind_shared.wording import date_in_report

POSITION_TITLE = Phrase("Training: a mistake to mend")
COST_OF_RESIGNING = Phrase("You will see the code, and your rating may go down.")
OWN_GAME = Phrase("This is from one of your games.")


def title(progress: Progress) -> str:
    return tr("Training: rating {rating}", rating=progress.rating)


def welcome() -> Remark:
    text = tr("A first try with no hint earns points. A hint or a wrong answer costs points.")
    return Remark(text, "good")


def already_counted() -> Remark:
    return Remark(tr("This one was already counted, in another window."), "muted")


def mended() -> Remark:
    return Remark(tr("This mistake is mended for good."), "good")


def comes_back() -> Remark:
    return Remark(tr("This position will come back later."), "muted")


def change_of_clues(rules: Rules) -> Remark:
    """For a puzzle whose clues are not of the same kind as the last one's."""
    if rules.clues == "places":
        text = tr("This time, each mark is about its own peg. Can you find the code?")
    else:
        text = tr("This time, the marks do not say which peg. Can you find the code?")
    return Remark(text, "strong")


def after_a_solve(rating_before: int, progress: Progress, learned: tuple[str, ...]) -> list[Remark]:
    """`learned` has the keys of the moves that have just become known."""
    rating = progress.rating
    news = tr("Your rating rose from {before} to {rating}.", before=rating_before, rating=rating)
    if rating == rating_before:
        news = tr("Your rating is {rating}, the highest there is.", rating=rating)
    remarks = [Remark(news, "good")]
    titles = [
        trc("quotes round a title", '"{title}"', title=move.title)
        for move in MOVES
        if move.key in learned
    ]
    if titles:
        remarks.append(Remark(tr("You now know {moves}.", moves=", ".join(titles)), "good"))
    return remarks


def points_lost(rating_before: int, progress: Progress) -> str:
    """While the puzzle is still being solved."""
    return tr(
        "Your rating went from {before} to {rating}. Hints are free now.",
        before=rating_before,
        rating=progress.rating,
    )


def after_a_miss(rating_before: int, progress: Progress, needed: tuple[str, ...]) -> list[Remark]:
    """`needed` has the keys of the puzzle's moves. The first that is not known has a lesson."""
    if progress.rating == rating_before:
        news = tr("Good try! Your rating stays at {rating}.", rating=progress.rating)
    else:
        news = tr(
            "Good try! Your rating went from {before} to {rating}. Everyone misses some.",
            before=rating_before,
            rating=progress.rating,
        )
    for move in MOVES:
        if move.key in needed and move not in progress.known_moves:
            lesson = tr(
                'Lesson {number} in Learn, "{title}", may help.',
                number=move.lesson,
                title=move.title,
            )
            return [Remark(news), Remark(lesson, "muted")]
    return [Remark(news)]


def position_origin(mistake: PastMistake) -> str:
    """By the clock of the machine that it runs on."""
    ended = datetime.fromtimestamp(mistake.ended)
    return tr(
        "This is your game of {date} {time}.",
        date=date_in_report(ended.date()),
        time=f"{ended:%H:%M}",
    )


def position_rules(rules: Rules) -> str:
    """Its board is seldom that of the puzzle before it."""
    return f"{composition(rules)} {rules_view(rules).legend}"


def progress_lines(progress: Progress) -> list[PageLine]:
    known, next_move = progress.known_moves, progress.next_move
    solved = tr(
        "Puzzles solved at the first try: {solved} of {total}",
        solved=number(progress.solved),
        total=number(progress.puzzles),
    )
    moves = tr("Moves that you know: {known} of {total}", known=len(known), total=len(MOVES))
    lines: list[PageLine] = [
        Remark(title(progress), "strong"),
        Remark(f"  {solved}"),
        Remark(f"  {moves}"),
        *(Remark(f"    {move.title}", "good") for move in known),
    ]
    if next_move is not None:
        advice = tr(
            'To learn next: lesson {number}, "{title}"',
            number=next_move.lesson,
            title=next_move.title,
        )
        lines.append(Remark(f"  {advice}"))
    return lines

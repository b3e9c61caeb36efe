"""What is said to a player who tries a guess again. Until the end, it names no better guess."""

from mastermind_shared.deduction.commentary import Splits
from mastermind_shared.deduction.grading import GuessGrade
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, number, tr, trn
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import NEAR_THE_LIMIT
from mastermind_shared.view.actions import BACK, HINT, RESIGN
from mastermind_shared.view.hints import Tip
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.review.splits import Advantage, advantage_of_best
from mastermind_shared.view.rules import Highlight

_SHORTCOMINGS: dict[Advantage, Phrase] = {
    "smaller_biggest": Phrase(
        "{guess} could leave {most} of the {codes} codes. "
        "A better guess leaves at most {better_most}."
    ),
    "more_groups": Phrase(
        "{guess} sorts the {codes} codes into too few groups. "
        "A better guess can get more different clues."
    ),
    "smaller_groups": Phrase("On average, {guess} leaves more codes than a better guess would."),
    "could_win": Phrase(
        "{guess} cannot be the code. A better guess tells as much, and could win at once."
    ),
}


def commands() -> str:
    return tr(
        'Type "{hint}" for help, "{resign}" to see a best guess, or "{back}" to stop.',
        hint=HINT.typed,
        resign=RESIGN.typed,
        back=BACK.typed,
    )


def task(board: PlayedBoard, played: Code) -> str:
    """What to do on the board as it was before a guess."""
    turn, left = len(board.rows) + 1, board.guesses_left
    sentences = [tr("Guess {turn} was {guess}. Find a better one.", turn=turn, guess=played)]
    if left == 1:
        sentences.append(tr("It is the last guess."))
    elif left <= NEAR_THE_LIMIT:
        sentences.append(
            trn("There is only {count} guess left.", "There are only {count} guesses left.", left)
        )
    if board.game.hard:
        sentences.append(tr("In hard mode, it must fit every clue."))
    return " ".join(sentences)


def praise(graded: GuessGrade) -> Remark:
    step = graded.step
    if graded.grade == "best":
        return Remark(tr("Well done! {guess} is a best guess.", guess=step.guess), "win")
    text = tr(
        "Well done! {guess} is a good guess. {best} is only a little stronger.",
        guess=step.guess,
        best=step.best,
    )
    return Remark(text, "win")


def solution(board: PlayedBoard, graded: GuessGrade, splits: Splits | None) -> list[Remark]:
    """A best guess, and what was wrong with the one that was played."""
    best = Remark(tr("A best guess is {guess}.", guess=graded.step.best), "strong")
    if graded.slip is None:
        return [best]
    return [best, Remark(why_not(board, graded, splits).text)]


def why_not(board: PlayedBoard, graded: GuessGrade, splits: Splits | None) -> Tip:
    """What is wrong with a guess that is worse than good, and the row that shows it."""
    step = graded.step
    broken = broken_row(board.rules, step.guess, board.history, board.turns)
    if broken is not None and graded.ignored_turns:
        return Tip(broken.sentence, (Highlight(broken.number),))
    weakness = _weakness(board, graded, splits)
    if step.possible:  # The player may well have typed the code that they saw at the end.
        return Tip(" ".join([tr("That could win, but only with luck."), weakness]))
    return Tip(weakness)


def _weakness(board: PlayedBoard, graded: GuessGrade, splits: Splits | None) -> str:
    step = graded.step
    advantage = advantage_of_best(board.game, graded, splits) if splits else None
    if splits and advantage:
        shortcoming = _SHORTCOMINGS[advantage].with_values(
            guess=step.guess,
            codes=number(sum(splits.played)),
            most=number(splits.played[0]),
            better_most=number(splits.better[0]),
        )
        return str(shortcoming)
    if step.risky:
        return tr(
            "Another guess has a better chance than {guess} to win in time.", guess=step.guess
        )
    return tr("On average, another guess wins sooner than {guess}.", guess=step.guess)

"""What the owner is told after a race: who solved it, what was ignored, and what to discuss."""

from collections import defaultdict
from typing import NamedTuple

from mastermind_shared.deduction.grading import GRADE_NAMES, SLIPS, Grade
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.commands import Present
from mastermind_shared.room.round import Round
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.grades import GradedBoard, graded_boards
from mastermind_shared.view.room.lesson.model import BoardToDiscuss, ClassSummary
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import clue_in_words
from mastermind_shared.wording import decimal

_NOTABLE_LUCK = 0.5
"""In guesses saved."""
_POOR_GRADES: tuple[Grade, ...] = ("blunder", "mistake", "inaccuracy")
"""The worst first."""


class _Lapse(NamedTuple):
    """A guess that ignored an earlier row's clue."""

    graded: GradedBoard
    turn: int
    ignored_turn: int


def summary_of(viewpoint: Viewpoint, round: Round) -> ClassSummary:
    grading = graded_boards(viewpoint.findings, [round])
    remarks = _who_solved_it(round)
    if grading.boards:
        remarks.append(_most_ignored_clue(round, grading.boards))
    return ClassSummary(
        title=_title(viewpoint, round),
        remarks=tuple(remarks),
        boards=_boards_to_discuss(grading.boards),
        pending=grading.pending,
    )


def _title(viewpoint: Viewpoint, round: Round) -> str:
    number = round_number_shown(viewpoint.table, round)
    if viewpoint.watching:
        return tr("Class summary of round {number}", number=number)
    return tr("Summary of round {number}", number=number)


def _who_solved_it(round: Round) -> list[Remark]:
    """Everyone is named, since a teacher needs the whole class."""
    solvers: dict[int, list[str]] = defaultdict(list)
    others = []
    for board in round.boards:
        if board.solved:
            solvers[len(board.rows)].append(board.shown_name)
        else:
            others.append(board.shown_name)
    solved = len(round.boards) - len(others)
    tally = trn(
        "{count} of {all} solved it.", "{count} of {all} solved it.", solved, all=len(round.boards)
    )
    remarks = [Remark(tally, "strong")]
    for count in sorted(solvers):
        names = ", ".join(solvers[count])
        line = trn("In {count} guess: {names}.", "In {count} guesses: {names}.", count, names=names)
        remarks.append(Remark(line))
    if others:
        remarks.append(Remark(tr("Not solved: {names}.", names=", ".join(others))))
    return remarks


def _most_ignored_clue(round: Round, boards: list[GradedBoard]) -> Remark:
    """Each racer has guesses of their own, so clues count as the same if their counts are."""
    lapses: dict[tuple[int, int], list[_Lapse]] = defaultdict(list)
    for graded in boards:
        for guess in graded.guesses:
            for ignored in guess.ignored_turns:
                row = graded.board.rows[ignored - 1]
                lapses[row.exact, row.partial].append(_Lapse(graded, guess.turn, ignored))
    if not lapses and any(guess.contradicts for graded in boards for guess in graded.guesses):
        return Remark(tr("Nobody ignored a clue, except where a probe was the best guess."), "good")
    if not lapses:
        return Remark(tr("Nobody ignored a clue."), "good")

    def players_who_ignored(clue: tuple[int, int]) -> int:
        return len({lapse.graded.board.seat for lapse in lapses[clue]})

    clue = max(lapses, key=lambda clue: (players_who_ignored(clue), len(lapses[clue])))
    example = lapses[clue][0]
    rows = example.graded.board.rows
    most_ignored = trn(
        'Most ignored clue: "{clue}", by {count} player.',
        'Most ignored clue: "{clue}", by {count} players.',
        players_who_ignored(clue),
        clue=clue_in_words(round.rules, clue),
    )
    for_example = tr(
        "{name} got it for {earlier_guess}, and still played {guess} as guess {turn}.",
        name=example.graded.board.shown_name,
        earlier_guess=rows[example.ignored_turn - 1].code,
        guess=rows[example.turn - 1].code,
        turn=example.turn,
    )
    return Remark(f"{most_ignored} {for_example}")


def _boards_to_discuss(boards: list[GradedBoard]) -> tuple[BoardToDiscuss, ...]:
    """One to learn from, one to follow, and one that shows luck apart from reasoning."""
    chosen = []
    remaining = list(boards)
    for pick in (_costliest_mistake, _best_reasoning, _most_luck):
        picked = pick(remaining)
        if picked is not None:
            graded, reason = picked
            remaining.remove(graded)
            command = Present(graded.board.seat, graded.round.number)
            chosen.append(
                BoardToDiscuss(name=graded.board.shown_name, reason=reason, command=command)
            )
    return tuple(chosen)


def _costliest_mistake(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    least_accurate_first = sorted(boards, key=lambda graded: graded.accuracy)
    for grade in _POOR_GRADES:
        for graded in least_accurate_first:
            for guess in graded.guesses:
                has_won = guess.step.feedback.exact == graded.round.rules.pegs
                if guess.grade == grade and guess.slip is not None and not has_won:
                    return graded, tr(
                        "{grade} at guess {turn}, {slip}",
                        grade=GRADE_NAMES[grade],
                        turn=guess.turn,
                        slip=SLIPS[guess.slip],
                    )
    return None


def _best_reasoning(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    solved = [graded for graded in boards if graded.board.solved and len(graded.guesses) > 1]
    unhelped = [graded for graded in solved if not graded.board.hints]
    if not unhelped:
        return None
    graded = max(unhelped, key=lambda graded: (graded.accuracy, len(graded.guesses)))
    return graded, trn(
        "solved in {count}, with an accuracy of {accuracy} out of 100",
        "solved in {count}, with an accuracy of {accuracy} out of 100",
        len(graded.board.rows),
        accuracy=graded.accuracy,
    )


def _most_luck(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    lucky = [graded for graded in boards if graded.luckiest.luck >= _NOTABLE_LUCK]
    if not lucky:
        return None
    graded = max(lucky, key=lambda graded: graded.luckiest.luck)
    guess = graded.luckiest
    return graded, tr(
        "luck at guess {turn}, which saved {luck} guesses",
        turn=guess.turn,
        luck=decimal(guess.luck, 1),
    )

"""What the owner is told after a race: who solved it, what was ignored, and what to discuss."""

from collections import defaultdict
from typing import NamedTuple

from mastermind_shared.deduction.grading import SLIPS
from mastermind_shared.protocol.commands import Present
from mastermind_shared.room.round import Round
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.grades import GradedBoard, graded_boards
from mastermind_shared.view.room.lesson.audience import summary_name
from mastermind_shared.view.room.lesson.model import BoardToDiscuss, ClassSummary
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import clue_in_words
from mastermind_shared.wording import counted, guesses

_NOTABLE_LUCK = 0.5
"""In guesses saved."""
_POOR_GRADES = ("blunder", "mistake", "inaccuracy")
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
        title=f"{summary_name(viewpoint)} of round {round_number_shown(viewpoint.table, round)}",
        remarks=tuple(remarks),
        boards=_boards_to_discuss(grading.boards),
        pending=grading.pending,
    )


def _who_solved_it(round: Round) -> list[Remark]:
    """Everyone is named, since a teacher needs the whole class."""
    solvers: dict[int, list[str]] = defaultdict(list)
    others = []
    for board in round.boards:
        if board.solved:
            solvers[len(board.rows)].append(board.name)
        else:
            others.append(board.name)
    solved = len(round.boards) - len(others)
    remarks = [Remark(f"{solved} of {len(round.boards)} solved it.", "strong")]
    for count in sorted(solvers):
        remarks.append(Remark(f"In {guesses(count)}: {', '.join(solvers[count])}."))
    if others:
        remarks.append(Remark(f"Not solved: {', '.join(others)}."))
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
        return Remark("Nobody ignored a clue, except where a probe was the best guess.", "good")
    if not lapses:
        return Remark("Nobody ignored a clue.", "good")

    def players_who_ignored(clue: tuple[int, int]) -> int:
        return len({lapse.graded.board.seat for lapse in lapses[clue]})

    clue = max(lapses, key=lambda clue: (players_who_ignored(clue), len(lapses[clue])))
    example = lapses[clue][0]
    rows = example.graded.board.rows
    return Remark(
        f'Most ignored clue: "{clue_in_words(round.rules, clue)}", '
        f"by {counted(players_who_ignored(clue), 'player')}. "
        f"{example.graded.board.name} got it for {rows[example.ignored_turn - 1].code}, "
        f"and still played {rows[example.turn - 1].code} as guess {example.turn}."
    )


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
            chosen.append(BoardToDiscuss(name=graded.board.name, reason=reason, command=command))
    return tuple(chosen)


def _costliest_mistake(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    least_accurate_first = sorted(boards, key=lambda graded: graded.accuracy)
    for grade in _POOR_GRADES:
        for graded in least_accurate_first:
            for guess in graded.guesses:
                has_won = guess.step.feedback.exact == graded.round.rules.pegs
                if guess.grade == grade and guess.slip is not None and not has_won:
                    return graded, f"{grade} at guess {guess.turn}, {SLIPS[guess.slip]}"
    return None


def _best_reasoning(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    solved = [graded for graded in boards if graded.board.solved and len(graded.guesses) > 1]
    unhelped = [graded for graded in solved if not graded.board.hints]
    if not unhelped:
        return None
    graded = max(unhelped, key=lambda graded: (graded.accuracy, len(graded.guesses)))
    solved_in = len(graded.board.rows)
    return graded, f"solved in {solved_in}, with an accuracy of {graded.accuracy} out of 100"


def _most_luck(boards: list[GradedBoard]) -> tuple[GradedBoard, str] | None:
    lucky = [graded for graded in boards if graded.luckiest.luck >= _NOTABLE_LUCK]
    if not lucky:
        return None
    graded = max(lucky, key=lambda graded: graded.luckiest.luck)
    guess = graded.luckiest
    return graded, f"luck at guess {guess.turn}, which saved {guess.luck:.1f} guesses"

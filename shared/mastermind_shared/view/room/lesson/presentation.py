"""A finished board on every big screen, a row at a time, with its grades and facts."""

from typing import NamedTuple

from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.errors import MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.table import Board, Round
from mastermind_shared.view.fact_grid import FactGrid, fact_grid
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.review import words
from mastermind_shared.view.room.grades import MOST_ROWS_GRADED, turns_played
from mastermind_shared.view.room.lesson.model import Presentation
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import row_views, rules_view

_WORKING = Remark("Working out the grades...", "muted")


class _Step(NamedTuple):
    """What is said about one row."""

    grade: str = ""
    remarks: tuple[Remark, ...] = ()
    facts: FactGrid | None = None
    cited_rows: tuple[int, ...] = ()


def presentation_of(viewpoint: Viewpoint) -> Presentation | None:
    table, presented = viewpoint.table, viewpoint.table.presentation
    if presented is None:
        return None
    round = table.ended_round(presented.round)
    assert round is not None  # The fold sees to that.
    board = round.boards[presented.seat]
    steps = _steps_if_ready(viewpoint, round, board)
    shown = steps[: presented.step] if steps else ()
    latest = shown[-1] if shown else _Step()
    is_last = presented.step == len(board.rows)

    remarks = (_WORKING,) if steps is None else latest.remarks
    if is_last and round.secret:
        remarks = (*remarks, Remark(f"The code was {round.secret}.", "strong"))
    whose = "The team's" if round.shared else f"{board.name}'s"
    return Presentation(
        title=f"{whose} board, round {round_number_shown(table, round)}",
        seat=board.seat,
        round=round.number,
        rules=rules_view(round.rules),
        step=presented.step,
        steps=len(board.rows),
        progress=_progress(presented.step, len(board.rows)),
        rows=row_views(round.rules, board.rows[: presented.step], [step.grade for step in shown]),
        cited_rows=latest.cited_rows,
        secret=round.secret if is_last else None,
        remarks=remarks,
        facts=latest.facts,
        pending=steps is None,
    )


def _progress(step: int, steps: int) -> str:
    if step == 0:
        return "before the first guess"
    return f"guess {step} of {steps}"


def _steps_if_ready(viewpoint: Viewpoint, round: Round, board: Board) -> tuple[_Step, ...] | None:
    if viewpoint.findings is None:
        return ()
    return viewpoint.findings.ask(_steps, round.rules, round.settings.hard, board.rows)


def _steps(rules: Rules, hard: bool, rows: tuple[Row, ...]) -> tuple[_Step, ...]:
    """One for each row. It is slow."""
    history = [(row.code, row.feedback) for row in rows if row.code]
    try:
        comments = list(comments_on(rules, history[:MOST_ROWS_GRADED], hard=hard))
    except MastermindError:  # No code fits its clues, which the fair mark reports.
        return ()
    turns = turns_played(rows)

    steps = []
    facts = None
    for turn, row in enumerate(rows, 1):
        if row.missed:
            steps.append(_Step(remarks=(Remark("The time ran out."),), facts=facts))
            continue
        played = turns.index(turn) + 1
        if played > len(comments):
            ungraded = Remark(f"Only the first {MOST_ROWS_GRADED} guesses are graded.", "muted")
            steps.append(_Step(remarks=(ungraded,), facts=facts))
            continue
        comment = comments[played - 1]
        facts = fact_grid(rules, comment.facts)
        remarks = words.on_last_guess(rules, comments[:played])
        if comment.step.feedback.exact < rules.pegs:
            step = comment.step
            remarks.append(Remark(f"Codes left: {step.before} before it, {step.after} after."))
        cited_rows = tuple(turns[number - 1] for number in comment.contradicts)
        steps.append(_Step(comment.grade, tuple(remarks), facts, cited_rows))

    if comments and len(comments) == len(history):
        accuracy, _ = words.on_game(rules, comments, over=True)
        steps[-1] = steps[-1]._replace(remarks=(*steps[-1].remarks, accuracy))
    return tuple(steps)

"""A finished board on every big screen, a row at a time, with its grades and facts."""

from typing import NamedTuple

from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.deduction.grading import GRADE_NAMES, grade_board
from mastermind_shared.errors import MastermindError
from mastermind_shared.language import tr
from mastermind_shared.protocol.events import Presented
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.fact_grid import FactGrid, fact_grid
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.review import words
from mastermind_shared.view.room.lesson.model import Presentation
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.rules import row_views, rules_view


class _Step(NamedTuple):
    """What is said about one row."""

    grade: str = ""
    remarks: tuple[Remark, ...] = ()
    facts: FactGrid | None = None
    cited_rows: tuple[int, ...] = ()


def presentation_of(viewpoint: Viewpoint, presented: Presented) -> Presentation:
    table, findings = viewpoint.table, viewpoint.findings
    round = table.ended_round(presented.round)
    assert round is not None  # The fold sees to that.
    board, secret = round.board(presented.seat), round.target_of(presented.seat).secret
    played = PlayedBoard.of(round, board)
    steps = findings.ask_for_words(_steps, played, secret) if findings else ()
    shown = steps[: presented.step] if steps else ()
    latest = shown[-1] if shown else _Step()
    is_last = presented.step == len(board.rows)

    remarks = (
        (Remark(tr("Working out the grades..."), "muted"),) if steps is None else latest.remarks
    )
    if is_last and secret:
        remarks = (*remarks, Remark(tr("The code was {code}.", code=secret), "strong"))
    number = round_number_shown(table, round)
    title = tr("A board from round {number}", number=number)
    is_named = presented.named or not table.led
    if is_named:
        title = tr("{name}'s board, round {number}", name=board.shown_name, number=number)
    return Presentation(
        title=title,
        seat=presented.seat if is_named else None,
        round=round.number,
        rules=rules_view(round.rules),
        step=presented.step,
        steps=len(board.rows),
        progress=_progress(presented.step, len(board.rows)),
        rows=row_views(round.rules, board.rows[: presented.step], [step.grade for step in shown]),
        cited_rows=latest.cited_rows,
        secret=secret if is_last else None,
        remarks=remarks,
        facts=latest.facts,
        pending=steps is None,
    )


def _progress(step: int, steps: int) -> str:
    if step == 0:
        return tr("before the first guess")
    return tr("guess {turn} of {turns}", turn=step, turns=steps)


def _steps(board: PlayedBoard, secret: str | None) -> tuple[_Step, ...]:
    """One for each row. It is slow."""
    try:
        comments = list(comments_on(board))
    except MastermindError:  # No code fits its clues, which the fair mark reports.
        return ()
    comment_on = {comment.graded.turn: comment for comment in comments}

    steps = []
    facts = None
    for turn in range(1, len(board.rows) + 1):
        if turn not in comment_on:
            steps.append(_Step(remarks=(words.missed_turn(),), facts=facts))
            continue
        comment = comment_on[turn]
        graded, step = comment.graded, comment.graded.step
        is_last = turn == len(board.rows)
        remarks = words.on_guess(board, comment, kept_back=None if is_last else secret)
        if is_last or not words.leaves_one_code(step):
            facts = fact_grid(board.rules, comment.facts)
        elif facts is not None:
            kept_back = tr("The grid stays as it was, or it would give the code away.")
            remarks.append(Remark(kept_back, "muted"))
        if step.feedback.exact < board.rules.pegs:
            left = tr(
                "Codes left: {before} before it, {after} after.",
                before=step.before,
                after=step.after,
            )
            remarks.append(Remark(left))
        grade = str(GRADE_NAMES[graded.grade])
        steps.append(_Step(grade, tuple(remarks), facts, graded.contradicts))

    if comments:
        accuracy, _ = words.on_game(board, grade_board(board))
        steps[-1] = steps[-1]._replace(remarks=(*steps[-1].remarks, accuracy))
    return tuple(steps)

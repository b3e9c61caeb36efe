"""A past game as it stood after one of its rows, with the coach's verdict on that guess."""

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.deduction.grading import grade_from
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import tr, trn
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.codes_left import codes_left_note
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.review import decimals, words
from mastermind_shared.view.rules import Highlight, row_views


def replay_scene(
    title: str,
    board: PlayedBoard,
    code: Code | None,
    comments: list[Comment],
    turn: int,
    *,
    details: bool,
) -> BoardScene:
    """The board after this row. With `details`, its guess is told in decimals and not in words."""
    comment_on = {comment.graded.turn: comment for comment in comments}
    remarks, highlights = [words.missed_turn()], []
    if turn in comment_on:
        remarks = _remarks_on(board, comment_on[turn], details)
        cited = {row for step in comment_on[turn].overlooked for row in step.row_numbers}
        highlights = [Highlight(row) for row in sorted(cited)]
    is_last = turn == len(board.rows)
    if is_last:
        if code:
            remarks.append(Remark(tr("The code was {code}.", code=code), "strong"))
        graded = grade_from(board, tuple(comment.graded for comment in comments))
        remarks += words.on_game(board, graded)
        if details:
            remarks.append(Remark(decimals.summary(graded.review), "strong"))
    notes = [""] * len(board.rows)
    for comment in comments:
        notes[comment.graded.turn - 1] = codes_left_note(comment.graded.step.after)
    return BoardScene(
        title,
        board.rules,
        rows=row_views(board.rules, board.rows[:turn], notes),
        secret=code if is_last else None,
        won=board.up_to(turn).solved,
        remarks=remarks,
        rows_discussed=1,
        highlights=highlights,
    )


def _remarks_on(board: PlayedBoard, comment: Comment, details: bool) -> list[Remark]:
    step = comment.graded.step
    narrowing = trn(
        "{Count} code before, {after} after.",
        "{Count} codes before, {after} after.",
        step.before.number,
        count=step.before,
        after=step.after,
    )
    if details:
        return [Remark(f"{narrowing} {decimals.verdict(step)}")]
    return [Remark(narrowing), *words.on_guess(board, comment)]

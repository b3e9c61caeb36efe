"""What a big screen shows by itself, in lines: presentations, the class summary and the podium.

Grades arrive with no event, so these are told by comparing a view with the one before it.
"""

from mastermind_client.terminal.ui.labels import capital, labelled, with_colon
from mastermind_shared.language import Phrase, tr
from mastermind_shared.view import actions
from mastermind_shared.view.prose import PageLine
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.broadcast.model import Podium
from mastermind_shared.view.room.lesson.model import Presentation
from mastermind_shared.view.room.model import RoomView

_HOW_TO_STEP = Phrase(
    'Type "{next}" and "{previous}" to step through it, and "{back}" to stop.',
    next=actions.NEXT.typed,
    previous=actions.PREVIOUS.typed,
    back=actions.BACK.typed,
)


def highlights(before: RoomView | None, view: RoomView) -> list[PageLine]:
    """What is new since the view `before`. A newcomer has none, and is told it all."""
    lines: list[PageLine] = []
    if view.podium:
        lines += _podium(before.podium if before else None, view.podium)
    if view.summary and not view.summary.pending:
        was_told = before is not None and before.summary and not before.summary.pending
        if not was_told:
            lines += _summary(view)
    return [*lines, *_presentation(before.presentation if before else None, view)]


def winning_board(view: RoomView) -> list[PageLine]:
    """For whoever did not see its pegs as they were played."""
    round = view.round
    if round is None or round.reveal is None:
        return []
    is_mine = round.own_board is not None and round.own_board.seat == round.reveal.seat
    if is_mine or len(round.boards) + round.boards_left_out == 1:
        return []
    return [with_colon(round.reveal.title), *pages.row_lines(round.reveal.rows, view.rules.pegs)]


def _podium(before: Podium | None, podium: Podium) -> list[PageLine]:
    lines: list[PageLine] = []
    if before is None:
        steps = [f"{step.place}. {step.name} ({step.total})" for step in podium.places]
        lines.append(labelled(podium.title, f"{'; '.join(steps)}."))
    if not podium.pending and (before is None or before.pending):
        lines += pages.award_lines(podium)
    return lines


def _summary(view: RoomView) -> list[PageLine]:
    page = pages.summary_page(view)
    lines: list[PageLine] = [with_colon(page.title), *page.lines]
    if view.summary and view.summary.boards:
        present = actions.PRESENT.typed
        lines.append(
            tr('Type "{present} NAME" to put a board on every big screen.', present=present)
        )
    return lines


def _is_same_board(before: Presentation, shown: Presentation) -> bool:
    """Boards with no name can be told apart only by their rows."""
    if (before.title, before.round, before.steps) != (shown.title, shown.round, shown.steps):
        return False
    return all(old.code == new.code for old, new in zip(before.rows, shown.rows, strict=False))


def _presentation(before: Presentation | None, view: RoomView) -> list[PageLine]:
    shown = view.presentation
    if shown == before:
        return []
    if shown is None:
        return [] if view.live else [tr("The presentation is over.")]

    lines: list[PageLine] = []
    rows = pages.row_lines(shown.rows, shown.rules.pegs)
    if before is None or not _is_same_board(before, shown):
        if shown.seat:
            lines.append(tr("Presenting {board}.", board=shown.title))
        else:
            lines.append(tr("{board} is on show.", board=shown.title))
        if view.is_owner:
            lines.append(str(_HOW_TO_STEP))
        lines += [with_colon(capital(shown.progress)), *rows]
    elif before.step != shown.step:
        lines += [with_colon(capital(shown.progress)), *rows[-1:]]
    if not shown.pending:
        lines += [f"  {remark.text}" for remark in shown.remarks]
        if shown.facts and shown.secret is None:
            lines.append(f"  {tr('Facts so far:')} {' '.join(shown.facts.sentences)}")
    return lines

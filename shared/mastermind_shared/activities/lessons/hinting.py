"""Showing one of an exercise's hints."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion, ActivityView
from mastermind_shared.language import tr
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.reasons import Passage


def hint_view(
    board: BoardScene, question: ActivityQuestion, hints: Sequence[Passage], number: int
) -> ActivityView:
    """With the hint of this number, from 1, and with what it speaks of lit."""
    text, highlights = hints[number - 1]
    if len(hints) > 1:
        text = tr("Hint {number} of {last}: {hint}", number=number, last=len(hints), hint=text)
    else:
        text = tr("Hint: {hint}", hint=text)
    board = replace(board, remarks=[Remark(text, "strong")], highlights=highlights)
    return ActivityView(board, replace(question, status=""))

"""All the steps of a kept game's replay at once, so that stepping waits for no server."""

from mastermind_shared.deduction.commentary import Comment
from mastermind_shared.language import tr
from mastermind_shared.protocol.card_commands import ReviewKept
from mastermind_shared.room.results import Result
from mastermind_shared.view.kept.model import Button, ListLine
from mastermind_shared.view.review.replay import replay_scene
from mastermind_shared.view.rules import rules_view
from mastermind_shared.view.stats.model import ReplayReply, ReplayStep


def replay_reply(line: ListLine, result: Result, comments: list[Comment]) -> ReplayReply:
    board = result.board
    scenes = [
        replay_scene(line.title, board, result.code, comments, turn, details=False)
        for turn in range(1, len(board.rows) + 1)
    ]
    return ReplayReply(
        line=line,
        rules=rules_view(board.rules),
        rows=scenes[-1].rows,
        steps=[ReplayStep(scene.remarks, scene.highlights) for scene in scenes],
        code=result.code,
        review=Button(tr("Whole review"), ReviewKept(key=line.key, round=1, board=1)),
    )

"""The puzzle of the day, and a result to share that gives nothing away."""

from mastermind_client.terminal.flows.activity import look_back
from mastermind_client.terminal.flows.solo.series import SoloSeries
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.language import tr, trc
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result
from mastermind_shared.view.actions import DETAILS, RETRY, REVIEW
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.daily import shareable
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import row_views


async def play_daily(
    solo: SoloSeries, day: str, earlier: Result | None, notices: list[str]
) -> None:
    """`earlier` is the result if the puzzle has been played already. That one stands."""
    terminal, ui = solo.terminal, solo.terminal.ui
    terminal.solo_caption = trc("beside the code of the day", "daily {day}", day=day)
    await solo.introduce()
    if notices:
        ui.notify(Remark(" ".join(notices)))
    await solo.break_a_code(then_ask=False)

    round = terminal.table.round
    assert round is not None
    (board,) = round.boards
    result = earlier or Result.of(round, number=1, seat=board.seat, name=board.name)
    to_share = shareable(result, day, ascii=ui.preferences.ascii)
    ui.print_for_good("", *to_share)
    scene = BoardScene(
        title=tr("Your board"),
        rules=round.rules,
        rows=row_views(round.rules, board.rows),
        secret=round.target_of(board.seat).secret,
        caption=terminal.solo_caption,
        remarks=[*terminal.view().round_result, Remark(" ".join(to_share), "strong")],
        won=board.solved,
    )
    finish = Prompt(
        read=str,
        label=tr("That is your result to share. Press Enter to finish:"),
        actions=(REVIEW, DETAILS, RETRY),
        submit=trc("what Enter does", "finish"),
        only_a_pause=True,
    )
    while True:
        answer = await ui.ask(scene, finish)
        if not isinstance(answer, UseAction):
            return
        if board.history:
            await look_back(ui, answer, PlayedBoard.of(round, board), can_retry=True)

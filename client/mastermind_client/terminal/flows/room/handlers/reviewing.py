"""Looking back at the last round that ended: a board's review, and trying a mistake again."""

from mastermind_client.terminal.flows.activity import retry_mistake
from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.flows.review import open_review, work_out_comments
from mastermind_client.terminal.flows.room.handlers.looking import seat_named
from mastermind_client.terminal.flows.room.terminal import Reviewed, Terminal
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.language import tr, trc
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Round
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.room.offers.conditions import may_retry
from mastermind_shared.view.room.spotlight import board_in_sight


async def review(terminal: Terminal, use: UseAction) -> None:
    round = _last_ended(terminal)
    seat = seat_named(terminal, round, use.argument)
    title, board = terminal.viewer.board_to_review(seat)
    page = review_page(title, board, await work_out_comments(terminal.ui, board))
    terminal.reviewed = Reviewed(round.number, seat)
    open_review(terminal.ui, use.action, page, can_retry=may_retry(terminal.viewer.viewpoint()))


async def retry(terminal: Terminal, use: UseAction) -> None:
    """On the board that was last reviewed, or else the one that `review` would show."""
    round, reviewed = _last_ended(terminal), terminal.reviewed
    if reviewed is not None and reviewed.round == round.number:
        seat = reviewed.seat
    else:
        seat = seat_named(terminal, round, "")
    board = PlayedBoard.of(round, board_in_sight(terminal.viewer.viewpoint(), round, seat))

    def is_needed_in_room() -> bool:
        return not may_retry(terminal.viewer.viewpoint())

    presented = terminal.table.presentation

    def is_called_back() -> bool:
        return is_needed_in_room() or terminal.table.presentation not in (None, presented)

    with terminal.away_from_the_scene():
        await first_of(
            retry_mistake(terminal.ui, board, use.argument),
            terminal.session.until(is_called_back),
        )
        if is_needed_in_room() and terminal.table.live is not None:
            await _call_back(terminal, title=str(use.action.label))


async def _call_back(terminal: Terminal, title: str) -> None:
    """It takes in a guess that was being typed for the old board, which would else cost a turn."""
    scene = MenuScene(title, text=[tr("The next round has started, and you are in it.")])
    label, submit = trc("a round", "Press Enter to play it:"), trc("what Enter does", "play")
    await terminal.ui.ask(
        scene, Prompt(read=str, label=label, submit=submit, unattended=Answer(""))
    )


def _last_ended(terminal: Terminal) -> Round:
    round = terminal.table.last_ended
    assert round is not None  # Or the action would not be on offer.
    return round

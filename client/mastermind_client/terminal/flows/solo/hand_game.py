"""The steps that every game scored by hand has: its opening, the solver's turn, and its end."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from mastermind_client.terminal.flows.review import review_board
from mastermind_client.terminal.flows.solo.corrections import correct
from mastermind_client.terminal.flows.solo.hand_board import HandBoard
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_shared.errors import Contradiction
from mastermind_shared.game import ways
from mastermind_shared.game.game import Game
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.solver import Advice, advise
from mastermind_shared.view.actions import DETAILS, FIX, RESULT, REVIEW
from mastermind_shared.view.prose import Page, Remark
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.room.question import PLAY_AGAIN
from mastermind_shared.view.rules import row_views


class Ending(NamedTuple):
    remarks: Sequence[Remark]
    deduced: bool = False
    """Whether the last row is the solver's conclusion, and not a clue that the player gave."""


def open_game(board: HandBoard, introduction: str) -> None:
    if board.hard:
        introduction = f"{introduction} Hard mode: {ways.HARD.lower()}."
    scene = structs.replace(
        board.scene(), introduction=introduction, rows_discussed=len(board.history)
    )
    board.ui.show(scene, waiting())


async def next_advice(board: HandBoard, level: str) -> Advice | None:
    """The solver's next guess, or None if the clues clashed and the player has corrected them."""
    board.ui.show(board.scene(), waiting())
    try:
        return await asyncio.to_thread(advise, Game(board.rules, board.hard), board.history, level)
    except Contradiction:
        reason = "No code fits all of these clues, so one of them is off."
        await correct(board, reason, may_cancel=False)
        return None


async def use_action(board: HandBoard, use: UseAction) -> None:
    if use.action is FIX:
        await correct(board, "Which row was off?", named=use.argument, may_cancel=True)
    elif use.action is RESULT:
        rows = row_lines(row_views(board.rules, board.last_rows), board.rules.pegs)
        board.ui.open_page(Page("The last result", rows))
    elif use.action in (REVIEW, DETAILS):
        played = PlayedBoard(Game(board.rules, board.hard), board.rows or board.last_rows)
        await review_board(board.ui, use.action, played)


async def ask_to_play_again(board: HandBoard, ending: Ending) -> bool | None:
    """The answer, or None if the player corrected a row instead, so that this game goes on."""
    prompt = Prompt(
        read=read_yes_or_no,
        label=PLAY_AGAIN,
        actions=board.actions,
        default="y",
        submit="play again",
    )
    while True:
        answer = await board.ui.ask(board.scene(ending.remarks), prompt)
        if not isinstance(answer, UseAction):
            return answer
        if answer.action is FIX and ending.deduced:
            board.history.pop()
        await use_action(board, answer)
        if answer.action is FIX:
            return None

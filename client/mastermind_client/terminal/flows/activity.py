"""Hosting any activity in a terminal: drawing its view, and feeding it what the player does."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.flows.review import review_board, work_out_comments
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.activities.activity import Activity, ActivityQuestion, Replies
from mastermind_shared.activities.retry import Retry, chosen_mistake
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.actions import BACK, RETRY
from mastermind_shared.view.prose import Page, Remark

_A = TypeVar("_A", bound=Activity)
_T = TypeVar("_T")


async def play_activity(ui: Frontend, activity: Activity) -> None:
    while not activity.is_over:
        activity = await take_step(ui, activity)


async def look_back(ui: Frontend, use: UseAction, board: PlayedBoard, *, can_retry: bool) -> None:
    """Carry out `review`, `details` or `retry` on a board that has no room."""
    if use.action is RETRY:
        await retry_mistake(ui, board, use.argument)
    else:
        await review_board(ui, use.action, board, can_retry=can_retry)


async def retry_mistake(ui: Frontend, board: PlayedBoard, turn_text: str) -> None:
    """Carry out `retry`, or tell the player why their board has no such mistake."""
    await work_out_comments(ui, board)  # It grades the board, and tells how far it has come.
    try:
        turn = chosen_mistake(board, turn_text)
    except InvalidInput as problem:
        ui.warn(problem)
        return
    await play_activity(ui, Retry.before(board, turn))


async def take_step(ui: Frontend, activity: _A) -> _A:
    """Show an activity, and return it as it is after the player's next input, or its search."""
    view = activity.view()
    board, question = view.board, view.question
    if question is None:
        if board is not None:
            ui.show(board, waiting())
        after, _ = await asyncio.to_thread(activity.step)
        return after
    if board is None:
        return await _take_choice(ui, activity, question)

    prompt = prompt_for(question, activity.step, board.rules)
    ui.show(board, prompt)  # Line mode needs no pause, and so `ask` alone would print nothing.
    answer = await ui.ask(board, prompt)
    if isinstance(answer, UseAction):
        after, replies = activity.step(answer.argument, answer.action.word)
    else:
        after, replies = answer

    await tell_replies(ui, replies, answer, question)
    if board.remarks and after == activity and not replies:
        # Line mode tells only what has changed, and the same hint may be due twice.
        ui.show(replace(board, remarks=()), waiting())
    return after


async def tell_replies(
    ui: Frontend, replies: Replies, answer: object, question: ActivityQuestion
) -> None:
    for reply in replies:
        if isinstance(reply, Remark):
            ui.notify(reply)
        elif isinstance(reply, Page):
            ui.open_page(reply)
        elif isinstance(answer, UseAction):
            await look_back(ui, answer, reply, can_retry=RETRY in question.actions)


def prompt_for(
    question: ActivityQuestion, read: Callable[[str], _T], rules: Rules | None = None
) -> Prompt[_T]:
    return Prompt(
        read=read,
        label=question.label,
        status=question.status,
        actions=question.actions,
        code_rules=rules if question.kind == "code" else None,
        default="y" if question.kind == "yes_or_no" else "",
        submit=question.submit,
        only_a_pause=question.kind == "pause",
        help=question.help,
    )


async def _take_choice(ui: Frontend, activity: _A, question: ActivityQuestion) -> _A:
    choices = [MenuItem(label) for label in question.choices]
    chosen = await choose(ui, MenuScene(question.label, choices, selected=question.selected))
    if chosen is None:
        after, _ = activity.step(action=BACK.word)
    else:
        after, _ = activity.step(str(chosen + 1))
    return after

"""Solo as maker: the code stays in the player's head, and they score the computer's guesses."""

from collections.abc import Callable

from msgspec import structs

from mastermind_client.terminal.flows.solo.hand_board import HandBoard
from mastermind_client.terminal.flows.solo.hand_game import (
    Ending,
    ask_to_play_again,
    next_advice,
    open_game,
    use_action,
)
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_shared.solver import Advice, Count
from mastermind_shared.view import coaching
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import composition, rules_view
from mastermind_shared.wording import guesses

_FORGETFUL = "It cannot be the code: at this level I forget clues."


async def make_a_code(
    board: HandBoard, level: str, on_change: Callable[[], None], on_result: Callable[[], None]
) -> bool:
    """Play one game, and return whether another is wanted.

    `on_change` is called as the board changes, and `on_result` once it can no longer be corrected.
    """
    open_game(board, f"{_task(board)} {rules_view(board.rules).legend}")
    again = None
    while again is None:
        ending = await _play_to_the_end(board, level, on_change)
        try:
            again = await ask_to_play_again(board, ending)
        except BaseException:  # Leaving at this question accepts the result too.
            on_result()
            raise
    on_result()
    return again


def _task(board: HandBoard) -> str:
    return f"Think of a code. {composition(board.rules)}"


async def _play_to_the_end(board: HandBoard, level: str, on_change: Callable[[], None]) -> Ending:
    rules = board.rules
    while True:
        if not board.solved:
            on_change()
        advice = await next_advice(board, level)  # After a win too, to notice a wrong clue.
        if advice is None:
            continue
        if board.solved:
            took = guesses(len(board.history))
            return Ending([Remark(f"The computer wins: I got it in {took}.", "strong")])
        if len(board.history) >= rules.guesses:
            limit = guesses(rules.guesses)
            return Ending([Remark(f"You win! I did not find it in {limit}.", "win")])
        if advice.remaining == Count(1) and not advice.probe:
            return _name_the_code(board, advice)
        await _play_turn(board, advice, level)


def _name_the_code(board: HandBoard, advice: Advice) -> Ending:
    """With one code left there is no need to ask for its clue. It still counts as a guess."""
    board.history.append((advice.guess, board.rules.score(advice.guess, advice.guess)))
    remarks = [
        Remark(f"I think I have it! Your combination is {advice.guess}", "strong"),
        Remark(f'That took {guesses(len(board.history))}. Not yours? Type "fix".'),
    ]
    return Ending(remarks, deduced=True)


async def _play_turn(board: HandBoard, advice: Advice, level: str) -> None:
    remarks = [Remark(f"My guess is {advice.guess}", "strong")]
    if advice.probe:
        remarks.append(Remark(_FORGETFUL if level == "easy" else coaching.PROBE, "muted"))
    scene = board.scene(remarks, pending=advice.guess)
    if not board.history:
        scene = structs.replace(scene, reminder=_task(board))
    clue = await board.ask_clue(scene, board.actions)
    if isinstance(clue, UseAction):
        await use_action(board, clue)
    else:
        board.history.append((advice.guess, clue))

"""Solo as maker: the code stays in the player's head, and they score the computer's guesses."""

from collections.abc import Callable

from mastermind_client.actions import Order
from mastermind_client.flows.solo.hand_scoring import HandBoard
from mastermind_client.scenes import Remark
from mastermind_client.words import coaching, pages, room
from mastermind_client.words import rules as rule_words
from mastermind_shared.game.scoring import Feedback
from mastermind_shared.solver import Count

_FORGOT = "It cannot be the code: at this level I forget clues."


async def make_a_code(
    board: HandBoard, level: str, note: Callable[[], None], finish: Callable[[], None]
) -> bool:
    """Play one game, and say whether another is wanted.

    `note` is called as the board changes, and `finish` once its result can no longer be corrected.
    """
    rules = board.rules
    board.ui.narrate(f"Think of a code. {rule_words.composition(rules)} {rule_words.legend(rules)}")
    if board.history:
        board.ui.narrate(*pages.board_page(board.scene()).lines)
    again = None
    while again is None:
        remarks, deduced = await _play(board, level, note)
        try:
            again = await board.ask_to_play_again(remarks, deduced)
        except BaseException:
            finish()
            raise
    finish()
    return again


async def _play(
    board: HandBoard, level: str, note: Callable[[], None]
) -> tuple[list[Remark], bool]:
    """Guess until the game is over. Say how it ended, and whether the last row was deduced."""
    rules = board.rules
    while not board.solved:
        note()
        if (advice := await board.advice(level)) is None:
            continue
        if len(board.history) >= rules.guesses:
            verdict = f"You win! I did not find it in {room.guesses(rules.guesses)}."
            return [Remark(verdict, "win")], False
        if advice.remaining == Count(1) and not advice.probe:
            board.history.append((advice.guess, Feedback(rules.pegs, 0)))
            return [
                Remark(f"I think I have it! Your combination is {advice.guess}", "strong"),
                Remark(f'That took {room.guesses(len(board.history))}. Not yours? Type "fix".'),
            ], True
        remarks = [Remark(f"My guess is {advice.guess}", "strong")]
        remarks += [Remark(_FORGOT if level == "easy" else coaching.PROBE, "muted")] * advice.probe
        board.ui.narrate(*remarks)
        if not board.history:
            remarks.insert(0, Remark(f"Think of a code. {rule_words.composition(rules)}"))
        clue = await board.ask_clue(board.scene(*remarks, pending=advice.guess), board.actions)
        if isinstance(clue, Order):
            await board.obey(clue)
        else:
            board.history.append((advice.guess, clue))
    if len(board.history) > 1 and await board.advice(level) is None:
        return await _play(board, level, note)
    verdict = f"The computer wins: I got it in {room.guesses(len(board.history))}."
    return [Remark(verdict, "strong")], False

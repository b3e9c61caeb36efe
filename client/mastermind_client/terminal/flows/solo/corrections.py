"""Putting right a board that was scored by hand. People slip, and nobody is blamed."""

from contextlib import suppress
from functools import partial

from msgspec import structs

from mastermind_client.terminal.flows.solo.hand_board import HandBoard
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.scoring import Code, Feedback, misfits
from mastermind_shared.view.actions import BACK, FIX
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import clue_view


async def correct(board: HandBoard, reason: str, *, named: str = "", may_cancel: bool) -> None:
    """Have the player correct a row, or give the real code and learn which rows were wrong.

    `named` is the row or the code, if they have typed it already.
    """
    target = await _row_or_code(board, reason, named, may_cancel)
    if isinstance(target, int):
        await _correct_row(board, target)
    elif isinstance(target, str):
        _correct_from_secret(board, target)
    _drop_rows_after_a_win(board)


async def _row_or_code(
    board: HandBoard, reason: str, named: str, may_cancel: bool
) -> int | Code | None:
    """A row's index, the real code, or None for going back."""
    scene = structs.replace(
        board.scene([Remark(reason, "strong")]), rows_discussed=len(board.history)
    )
    prompt = Prompt(
        read=partial(_read_row_or_code, board),
        label="Row to correct, or the real code:",
        actions=(FIX, BACK) if may_cancel else (FIX,),
    )
    while True:
        with suppress(InvalidInput):
            return _read_row_or_code(board, named)
        answer = await board.ui.ask(scene, prompt)
        if not isinstance(answer, UseAction):
            return answer
        if answer.action is BACK:
            return None
        named = answer.argument


def _read_row_or_code(board: HandBoard, text: str) -> int | Code:
    rows = len(board.history)
    for index in range(rows):
        if words(text) == [str(index + 1)]:
            return index
    try:
        return board.rules.parse_secret(text)
    except InvalidInput as error:
        raise InvalidInput(f"Type a row from 1 to {rows}, or the code. {error}") from None


async def _correct_row(board: HandBoard, index: int) -> None:
    old_guess, _ = board.history[index]
    guess: Code | UseAction = old_guess
    if board.typed_guesses:
        prompt = Prompt(
            read=lambda text: board.rules.parse(text.strip() or old_guess),
            label=f"Guess #{index + 1} (Enter keeps {old_guess}):",
            actions=(BACK,),
            code_rules=board.rules,
        )
        guess = await board.ui.ask(board.scene(), prompt)
    if isinstance(guess, UseAction):
        return
    question = Remark(f"Row {index + 1} was {guess}. What is its clue?", "strong")
    clue = await board.ask_clue(board.scene([question]), actions=(BACK,))
    if isinstance(clue, Feedback):
        board.history[index] = guess, clue


def _correct_from_secret(board: HandBoard, secret: Code) -> None:
    """Only the clues change, so the solver plays on without knowing the code."""
    sentences = []
    for row in misfits(secret, board.history):
        guess, given = board.history[row - 1]
        right = board.rules.score(secret, guess)
        board.history[row - 1] = guess, right
        sentences.append(
            f"Row {row} ({guess}) should be {clue_view(board.rules, right).text}, "
            f"not {clue_view(board.rules, given).text}."
        )
    if sentences:
        board.ui.notify(Remark(f"{' '.join(sentences)} Corrected."))
    else:
        board.ui.notify(Remark("Every clue was right."))


def _drop_rows_after_a_win(board: HandBoard) -> None:
    for turn, (_, clue) in enumerate(board.history, 1):
        if clue.exact == board.rules.pegs:
            del board.history[turn:]
            return

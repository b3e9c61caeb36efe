"""Help at a physical board: the solver suggests, and the player says what was played and scored."""

from functools import partial

from mastermind_client.flows.solo.hand_board import HandBoard
from mastermind_client.flows.solo.hand_game import (
    Ending,
    ask_to_play_again,
    next_advice,
    open_game,
    use_action,
)
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.intents import UseAction
from mastermind_client.ui.prompts import Prompt
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import possible_feedback, read_counts
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.solver import Advice
from mastermind_shared.view import coaching
from mastermind_shared.view.actions import BACK
from mastermind_shared.view.prose import WIN, Remark
from mastermind_shared.view.rules import composition, rules_view
from mastermind_shared.wording import guesses


async def assist(ui: Frontend, rules: Rules) -> None:
    """Help with one game after another."""
    again: bool | None = True
    while again:
        board = HandBoard(
            ui, rules, title="Your table", caption="on the real board", typed_guesses=True
        )
        open_game(board, f"{composition(rules)} {rules_view(rules).legend}")
        again = None
        while again is None:
            again = await ask_to_play_again(board, await _play_to_the_end(board))


async def _play_to_the_end(board: HandBoard) -> Ending:
    while True:
        advice = await next_advice(board, "best")  # After a win too, to notice a wrong clue.
        if advice is None:
            continue
        if board.solved:
            return Ending([Remark(f"{WIN} That took {guesses(len(board.history))}.", "win")])
        await _play_turn(board, advice)


async def _play_turn(board: HandBoard, advice: Advice) -> None:
    prompt = Prompt(
        read=partial(_read_guess_or_clue, board.rules, advice.guess),
        label=f"Guess #{len(board.history) + 1}:",
        actions=board.actions,
        code_rules=board.rules,
        submit=f"play {advice.guess}",
    )
    answer = await board.ui.ask(board.scene(_suggestion(board, advice), advice.guess), prompt)
    guess = advice.guess
    if isinstance(answer, str):
        guess = answer
        answer = await board.ask_clue(board.scene(pending=guess), (*board.actions, BACK))
    if isinstance(answer, UseAction):
        await use_action(board, answer)
    else:
        board.history.append((guess, answer))


def _suggestion(board: HandBoard, advice: Advice) -> list[Remark]:
    remarks = [Remark(f"{coaching.codes_left(advice.remaining)} Try {advice.guess}.", "strong")]
    if advice.probe:
        remarks.append(Remark(coaching.PROBE, "muted"))
    if not board.history:
        remarks.append(Remark("Press Enter to play it, or type what you played instead.", "muted"))
    return remarks


def _read_guess_or_clue(rules: Rules, suggested: Code, text: str) -> Code | Feedback:
    """An empty line plays the suggestion, and two counts are taken as its clue."""
    if not text.strip():
        return suggested
    try:
        return rules.parse(text)
    except InvalidInput:
        counts = _counts_in(text)
        if len(counts) != 2:
            raise
        return possible_feedback(counts[0], counts[1], rules.pegs)


def _counts_in(text: str) -> tuple[int, ...]:
    if not any(char.isdigit() for char in text):
        return ()
    try:
        return read_counts(text)
    except InvalidInput:
        return ()

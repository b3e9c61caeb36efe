"""Help at a physical board: the solver suggests, and the player says what was played and scored."""

from functools import partial
from typing import NamedTuple

from mastermind_client.terminal.flows.solo.hand_board import HandBoard
from mastermind_client.terminal.flows.solo.hand_game import (
    Ending,
    ask_to_play_again,
    next_advice,
    open_game,
    use_action,
)
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_shared.errors import InvalidCode, InvalidInput
from mastermind_shared.game.notation import read_symbols
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.typed_clues import NotAClue, read_clue, row_in_words
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import Advice
from mastermind_shared.transcripts.rows import is_whole_clue, split_row
from mastermind_shared.view import coaching
from mastermind_shared.view.actions import BACK
from mastermind_shared.view.prose import WIN, Remark
from mastermind_shared.view.rules import composition, rules_view
from mastermind_shared.wording import guesses


class _Turn(NamedTuple):
    """What was typed at the prompt for a guess."""

    guess: Code
    clue: Feedback | None = None
    doubtful: bool = False


async def assist(ui: Frontend, rules: Rules, *, hard: bool = False) -> None:
    """Help with one game after another."""
    last_rows: tuple[Row, ...] = ()
    again: bool | None = True
    while again:
        board = HandBoard(
            ui,
            rules,
            title="Your table",
            caption="on the real board",
            typed_guesses=True,
            hard=hard,
            last_rows=last_rows,
        )
        open_game(board, f"{composition(rules)} {rules_view(rules).legend}")
        again = None
        while again is None:
            again = await ask_to_play_again(board, await _play_to_the_end(board))
        last_rows = board.rows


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
        read=partial(_read_allowed_turn, board, advice.guess),
        label=f"Guess #{len(board.history) + 1}:",
        actions=board.actions,
        code_rules=board.rules,
        submit=f"play {advice.guess}",
    )
    answer = await board.ui.ask(board.scene(_suggestion(board, advice), advice.guess), prompt)
    if isinstance(answer, UseAction):
        await use_action(board, answer)
        return

    clue: Feedback | UseAction | None = answer.clue
    if clue is None:
        clue = await board.ask_clue(board.scene(pending=answer.guess), (*board.actions, BACK))
    if isinstance(clue, UseAction):
        await use_action(board, clue)
        return
    board.history.append((answer.guess, clue))
    if answer.doubtful:
        board.ui.notify(Remark(f"Took it as {row_in_words(answer.guess, clue)}."))


def _suggestion(board: HandBoard, advice: Advice) -> list[Remark]:
    remarks = [Remark(f"{coaching.codes_left(advice.remaining)} Try {advice.guess}.", "strong")]
    if advice.probe:
        remarks.append(Remark(coaching.PROBE, "muted"))
    if not board.history:
        remarks.append(Remark("Press Enter to play it, or type what you played instead.", "muted"))
    return remarks


def _read_allowed_turn(board: HandBoard, suggested: Code, text: str) -> _Turn:
    """As `_read_turn`, but hard mode refuses a guess that contradicts a clue."""
    turn = _read_turn(board.rules, suggested, text)
    if board.hard:
        broken = broken_row(board.rules, turn.guess, board.history)
        if broken is not None:
            raise InvalidInput(f'{broken.sentence} If that clue was off, type "fix".')
    return turn


def _read_turn(rules: Rules, suggested: Code, text: str) -> _Turn:
    """A guess, a guess with its clue, or the clue of the suggestion. An empty line plays that."""
    if not text.strip():
        return _Turn(suggested)
    try:
        return _Turn(rules.parse(text))
    except InvalidCode:
        turn = _turn_with_clue(rules, suggested, text)
        if turn is None:
            raise
        return turn


def _turn_with_clue(rules: Rules, suggested: Code, text: str) -> _Turn | None:
    """None if the text is likelier a mistyped guess."""
    guess, clue, doubtful = suggested, text, False
    row = split_row(text, rules)
    if row is not None and row.has_plain_label and not is_whole_clue(text, rules):
        guess, clue, doubtful = row.guess, row.clue, row.doubtful
    elif _is_only_pegs(rules, text):
        return None
    try:
        reading = read_clue(clue, rules)
    except NotAClue:
        return None
    if len(reading.bare) == 1:
        return None
    return _Turn(guess, reading.feedback(rules.pegs), doubtful or reading.doubtful)


def _is_only_pegs(rules: Rules, text: str) -> bool:
    """Whether it could be a guess of the wrong length, as "BWW" could."""
    if any(char.isdigit() for char in text):
        return False
    try:
        return bool(read_symbols(text, rules.symbols))
    except InvalidCode:
        return False

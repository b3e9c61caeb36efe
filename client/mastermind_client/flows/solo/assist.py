"""Help at a physical board: the solver suggests, and the player says what was played and scored."""

from contextlib import suppress

from mastermind_client.actions import BACK, Order
from mastermind_client.flows.solo.hand_scoring import HandBoard
from mastermind_client.frontend import Frontend
from mastermind_client.scenes import Prompt, Remark
from mastermind_client.words import coaching, room
from mastermind_client.words import rules as rule_words
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.notation import possible_feedback, read_counts
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.solver import Advice


async def assist(ui: Frontend, rules: Rules) -> None:
    ui.narrate(f"{rule_words.composition(rules)} {rule_words.legend(rules)}")
    while True:
        board = HandBoard(ui, rules, "Your table", "on the real board", typed_guesses=True)
        await _play(board)
        while (again := await board.ask_to_play_again([_victory(board)])) is None:
            await _play(board)
        if not again:
            return


def _victory(board: HandBoard) -> Remark:
    return Remark(f"{room.WIN} That took {room.guesses(len(board.history))}.", "win")


async def _play(board: HandBoard) -> None:
    while True:
        if advice := await board.advice("best"):
            if board.solved:
                return
            await _turn(board, advice)


async def _turn(board: HandBoard, advice: Advice) -> None:
    rules = board.rules
    remarks = [Remark(f"{coaching.codes_left(advice.remaining)} Try {advice.guess}.", "strong")]
    remarks += [Remark(coaching.PROBE, "muted")] * advice.probe
    if not board.history:
        remarks.append(Remark("Press Enter to play it, or type what you played instead.", "muted"))
    board.ui.narrate(*remarks)
    label, enter = f"Guess #{len(board.history) + 1}:", f"play {advice.guess}"
    answer = await board.ui.ask(
        board.scene(*remarks, pending=advice.guess),
        Prompt(label, actions=board.actions, pegs=rules, enter=enter),
        lambda text: _guess_or_clue(text, rules) or advice.guess,
    )
    guess = answer if isinstance(answer, str) else advice.guess
    if isinstance(answer, str):
        answer = await board.ask_clue(board.scene(pending=guess), (*board.actions, BACK))
    if isinstance(answer, Order):
        await board.obey(answer)
    else:
        board.history.append((guess, answer))


def _guess_or_clue(text: str, rules: Rules) -> Code | Feedback | None:
    """Two counts are taken as the clue for the suggestion."""
    try:
        return rules.parse(text) if text.strip() else None
    except InvalidInput:
        counts: tuple[int, ...] = ()
        with suppress(InvalidInput):
            counts = read_counts(text) if any(char.isdigit() for char in text) else ()
        if len(counts) != 2:
            raise
        return possible_feedback(*counts, rules.pegs)

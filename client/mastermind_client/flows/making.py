"""Solo as maker: the code stays in the player's head, and they score the computer's guesses."""

from mastermind_client.actions import Order
from mastermind_client.flows.hand_scoring import HandBoard
from mastermind_client.flows.questions import PLAY_AGAIN, yes_or_no
from mastermind_client.flows.series import Series
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.scenes import Remark
from mastermind_client.words import room
from mastermind_client.words import rules as rule_words
from mastermind_shared.rules import Rules
from mastermind_shared.scoring import Feedback

_PROBE = "It cannot be your code: it is a probe, to learn the most."


async def make_a_code(ui: Frontend, rules: Rules, level: str, series: Series) -> None:
    """Play one game. It returns if the player wants another, and raises `Quit` if not."""
    board = HandBoard(ui, rules, "You score", "in your head")
    ui.narrate(f"Think of a code. {rule_words.composition(rules)} {rule_words.legend(rules)}")
    while True:
        remarks = await _play(board, level)
        ui.narrate(*remarks)
        try:
            prompt = PLAY_AGAIN._replace(actions=board.actions)
            answer = await ui.ask(board.scene(*remarks), prompt, yes_or_no)
        except BaseException:
            series.add(len(board.history))
            raise
        if not isinstance(answer, Order):
            break
        if remarks[0].text.startswith("I think"):
            board.history.pop()
        await board.repair("Which clue was off?", answer.argument, may_cancel=True)
    series.add(len(board.history))
    if not answer:
        raise Quit


async def _play(board: HandBoard, level: str) -> list[Remark]:
    """Guess until the game is over, and say how it ended."""
    rules = board.rules
    while not board.solved:
        if (advice := await board.advice(level)) is None:
            continue
        if len(board.history) >= rules.guesses:
            return [Remark(f"You win! I did not find it in {room.guesses(rules.guesses)}.", "win")]
        if advice.remaining == 1 and not advice.probe:
            board.history.append((advice.guess, Feedback(rules.pegs, 0)))
            return [
                Remark(f"I think I have it! Your combination is {advice.guess}", "strong"),
                Remark(f'That took {room.guesses(len(board.history))}. Not yours? Type "fix".'),
            ]
        remarks = [Remark(f"My guess is {advice.guess}", "strong")]
        remarks += [Remark(_PROBE, "muted")] * advice.probe
        board.ui.narrate(*remarks)
        if not board.history:
            remarks.insert(0, Remark(f"Think of a code. {rule_words.composition(rules)}"))
        clue = await board.ask_clue(board.scene(*remarks, pending=advice.guess), board.actions)
        if isinstance(clue, Order):
            await board.repair("Which clue was off?", clue.argument, may_cancel=True)
        else:
            board.history.append((advice.guess, clue))
    if len(board.history) > 1 and await board.advice(level) is None:
        return await _play(board, level)
    return [Remark(f"The computer wins: I got it in {room.guesses(len(board.history))}.", "strong")]

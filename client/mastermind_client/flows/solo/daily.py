"""The puzzle of the day, and a result to share that gives nothing away."""

from mastermind_client.actions import REVIEW, Order
from mastermind_client.flows.room.coach import show_review
from mastermind_client.flows.solo.series import Solo
from mastermind_client.saved.results import Result
from mastermind_client.scenes import Prompt, Remark
from mastermind_shared.game.clues import marks
from mastermind_shared.wording import counted


async def play_daily(solo: Solo, earlier: Result | None) -> None:
    """`earlier` is the result if it has been played already. That one stands."""
    ui, day = solo.ui, solo.game.day
    solo.breaking.caption = f"daily {day}"
    await solo.introduce()
    if earlier:
        ui.notify(Remark(f"You have played the puzzle for {day}, so this game is practice."))
    await solo.break_a_code(then_ask=False)
    scene = solo.breaking.scene
    assert scene.table.round and scene.board
    result = earlier or Result.of(scene.table.round, 1, scene.board.seat, scene.board.name)
    ui.part_with("", *_shareable(result, day or "", ui.look.ascii))
    prompt = Prompt("Press Enter for a result to share:", actions=(REVIEW,), enter="finish")
    while ui.draws and isinstance(await ui.ask(scene, prompt, str), Order):
        if scene.board.history:
            await show_review(ui, "Review", scene.rules, scene.board.history)


def _shareable(result: Result, day: str, ascii: bool) -> list[str]:
    rules = result.rules.rules()
    score = f"{result.guesses if result.solved else 'X'}/{rules.guesses}"
    hints = f", {counted(result.hints, 'hint')}" * bool(result.hints)
    clues = [marks(row.feedback, rules.pegs, "xo-" if ascii else "●○·") for row in result.rows]
    return [f"Mastermind daily {day}, {rules.title}: {score}{hints}", *clues]

"""Stepping through a past game, with the coach's verdict on each guess."""

import asyncio

from mastermind_client.actions import BACK, NEXT, PREVIOUS, REVIEW, Order
from mastermind_client.flows.questions import choose
from mastermind_client.frontend import Frontend
from mastermind_client.saved.past_games import PastGame
from mastermind_client.scenes import BoardScene, Choice, Example, MenuScene, Prompt, Remark
from mastermind_client.words import coaching
from mastermind_shared.protocol.fields import Row
from mastermind_shared.solver import review_game


async def replay(ui: Frontend, games: list[PastGame]) -> None:
    """With nobody at the keyboard, it tells each game straight through."""
    if ui.scripted or len(games) == 1:
        for game in games:
            await _step_through(ui, game)
        return
    choices = [Choice(game.title, f"{_outcome(game)}: {game.rules.title}") for game in games]
    chosen: int | None = 0
    while (
        chosen := await choose(ui, MenuScene("Replay", choices, selected=chosen or 0))
    ) is not None:
        await _step_through(ui, games[chosen])


def _outcome(game: PastGame) -> str:
    solved = game.history[-1][1][0] == game.rules.pegs
    return f"{'solved in' if solved else 'unsolved after'} {len(game.history)}"


async def _step_through(ui: Frontend, game: PastGame) -> None:
    review = await asyncio.to_thread(review_game, game.rules, game.history)
    ui.narrate(f"Replay of {game.title}: {game.rules.title}.")
    shown = 1
    while shown <= len(review.steps):
        steps, last = review.steps[:shown], shown == len(review.steps)
        step = steps[-1]
        remarks = [
            Remark(f"{step.before} codes before, {step.after} after. {coaching.verdict(step)}")
        ]
        remarks += [Remark(f"The code was {game.code}.", "strong")] * (last and bool(game.code))
        remarks += [Remark(coaching.summary(review), "strong")] * last
        ui.narrate(Example(f"{shown:2}.", game.rules, step.guess, step.feedback), *remarks)
        scene = BoardScene(
            game.title,
            game.rules,
            [Row.of(each.guess, each.feedback) for each in steps],
            secret=game.code if last else None,
            remarks=remarks,
            notes=[coaching.left(each.after) for each in steps],
        )
        prompt = Prompt(
            f"Guess {shown} of {len(review.steps)}:",
            actions=(PREVIOUS, NEXT, REVIEW, BACK),
            enter="finish" if last else "next",
        )
        answer = "" if ui.scripted else await ui.ask(scene, prompt, str)
        action = answer.action if isinstance(answer, Order) else NEXT
        if action is BACK:
            return
        if action is REVIEW:
            ui.page(coaching.review_page("Review", game.rules, review))
        shown = max(shown + {NEXT: 1, PREVIOUS: -1}.get(action, 0), 1)

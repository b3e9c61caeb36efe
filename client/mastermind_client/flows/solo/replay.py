"""Stepping through a past game, with the coach's verdict on each guess."""

from dataclasses import replace

from mastermind_client.flows.questions import menu_prompt
from mastermind_client.flows.review import open_review, work_out_comments
from mastermind_client.saved.past_games import ListedGame, PastGame
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.intents import Answer, UseAction
from mastermind_client.ui.prompts import Prompt, waiting
from mastermind_client.ui.scenes import BoardScene, Choice, MenuScene
from mastermind_shared.deduction.commentary import Comment, review_from
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view import coaching
from mastermind_shared.view.actions import BACK, DETAILS, NEXT, PREVIOUS, REVIEW
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.review import decimals, words
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.rules import row_views


async def replay(
    ui: Frontend, games: list[ListedGame], unattended: list[ListedGame], *, details: bool
) -> None:
    """Let the player choose among games. With nobody to choose, tell the `unattended` ones.

    With `details`, each guess is told in decimals and not in words.
    """
    if len(games) == 1:
        await _step_through(ui, games[0].open(), details)
        return
    choices = [Choice(game.title, f"{_outcome(game)}: {game.rules_title}") for game in games]
    selected = 0
    while True:
        menu = MenuScene("Replay", choices, selected=selected)
        prompt: Prompt[int | None] = menu_prompt(menu)
        chosen = await ui.ask(menu, replace(prompt, unattended=Answer(None)))
        if isinstance(chosen, UseAction):
            return
        if chosen is None:
            for game in unattended:
                await _step_through(ui, game.open(), details)
            return
        selected = chosen
        await _step_through(ui, games[chosen].open(), details)


def _outcome(game: ListedGame) -> str:
    if game.solved:
        return f"solved in {game.guesses}"
    return f"unsolved after {game.guesses}"


async def _step_through(ui: Frontend, game: PastGame, details: bool) -> None:
    introduction = f"Replay of {game.title}: {game.rules.title}."
    ui.show(BoardScene(game.title, game.rules, introduction=introduction), waiting())
    comments = await work_out_comments(ui, game.rules, game.history)
    turn, last_turn = 1, len(comments)
    while turn <= last_turn:
        prompt = Prompt(
            read=str,
            label=f"Guess {turn} of {last_turn}:",
            actions=(PREVIOUS, NEXT, REVIEW, DETAILS, BACK),
            submit="finish" if turn == last_turn else "next",
            unattended=Answer(""),
        )
        answer = await ui.ask(_scene_after(turn, game, comments, details), prompt)
        action = answer.action if isinstance(answer, UseAction) else NEXT
        if action is NEXT:
            turn += 1
        elif action is PREVIOUS:
            turn = max(turn - 1, 1)
        elif action in (REVIEW, DETAILS):
            open_review(ui, action, review_page("Review", game.rules, comments))
        else:
            return


def _scene_after(turn: int, game: PastGame, comments: list[Comment], details: bool) -> BoardScene:
    steps = [comment.step for comment in comments[:turn]]
    latest = steps[-1]
    narrowing = f"{latest.before} codes before, {latest.after} after."
    if details:
        remarks = [Remark(f"{narrowing} {decimals.verdict(latest)}")]
    else:
        remarks = [Remark(narrowing), *words.on_last_guess(game.rules, comments[:turn])]
    is_last = turn == len(comments)
    if is_last:
        if game.code:
            remarks.append(Remark(f"The code was {game.code}.", "strong"))
        remarks += words.on_game(game.rules, comments, over=True)
    if is_last and details:
        remarks.append(Remark(decimals.summary(review_from(game.rules, comments)), "strong"))
    rows = [Row.of(step.guess, step.feedback) for step in steps]
    notes = [coaching.codes_left_note(step.after) for step in steps]
    return BoardScene(
        game.title,
        game.rules,
        rows=row_views(game.rules, rows, notes),
        secret=game.code if is_last else None,
        won=latest.feedback.exact == game.rules.pegs,
        remarks=remarks,
        rows_discussed=1,
    )

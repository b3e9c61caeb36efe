"""Solving puzzles: taking answers, giving hints, and walking through the solution."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import misfits
from mastermind_shared.game.yes_or_no import read_yes_or_no
from mastermind_shared.puzzle.making import different_puzzles
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.puzzle.solution import Step, solution_of
from mastermind_shared.view import puzzles
from mastermind_shared.view.actions import BACK, HINT, NEXT, PREVIOUS, RESIGN, RESULT, REVIEW
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import WIN, Page, Remark
from mastermind_shared.view.room.question import PLAY_AGAIN
from mastermind_shared.view.rules import rules_view

_COMMANDS = 'Type "hint" for a step, or "resign" to give up.'


async def play_puzzles(ui: Frontend, rules: Rules, level: str, seed: str) -> None:
    """Set one puzzle after another, for as long as the player likes."""
    series = different_puzzles(rules, level, seed)
    last_solution = None
    again = True
    while again:
        puzzle = await asyncio.to_thread(next, series)
        steps = await asyncio.to_thread(solution_of, puzzle)
        board = BoardScene(
            puzzles.title(puzzle), rules, rows=puzzles.puzzle_rows(puzzle), is_fitted=True
        )
        won = await _take_answers(ui, board, puzzle, steps, last_solution)
        board = structs.replace(board, secret=puzzle.code, won=won)
        await _explain(ui, board, puzzle, steps)
        last_solution = puzzles.solution_page(puzzle, steps)
        again = await _ask_to_play_again(ui, board, puzzle, last_solution)


async def _take_answers(
    ui: Frontend, board: BoardScene, puzzle: Puzzle, steps: list[Step], last_solution: Page | None
) -> bool:
    """Ask until the player finds the code, which returns True, or gives up."""
    rules = puzzle.rules
    task = puzzles.task(rules)
    introduction = f"{board.title}. {task} {rules_view(rules).legend} {_COMMANDS}"
    ui.show(
        structs.replace(board, introduction=introduction, rows_discussed=len(board.rows)), waiting()
    )

    board = structs.replace(board, reminder=task, pending="")
    looking_back = (RESULT, REVIEW) if last_solution else ()
    prompt = Prompt(
        read=rules.parse_secret,
        label="Your answer:",
        actions=(HINT, RESIGN, *looking_back),
        code_rules=rules,
        submit="check",
        help=puzzles.help_page(rules),
    )
    hints = puzzles.hints(puzzle, steps)
    hint_number = 0
    while True:
        answer = await ui.ask(board, prompt)
        if answer == puzzle.code:
            return True
        if not isinstance(answer, UseAction):
            broken = misfits(answer, puzzle.rows)[0]
            remark = Remark(puzzles.broken_row(puzzle, answer, broken), "bad")
            cited_rows: Sequence[int] = [broken]
            pending = answer
        elif answer.action is RESIGN:
            return False
        elif last_solution and answer.action in looking_back:
            ui.open_page(Page("The last puzzle", last_solution.lines))
            continue
        else:
            if answer.action is HINT:
                hint_number = min(hint_number + 1, len(hints))
            else:
                hint_number = max(hint_number - 1, 1)
            remark = Remark(hints[hint_number - 1])
            cited_rows = steps[hint_number - 1].rows
            pending = ""
            prompt = replace(prompt, actions=(HINT, PREVIOUS, RESIGN, *looking_back))
        # Line mode tells only what has changed, and the same remark may be due twice.
        ui.show(structs.replace(board, remarks=(), cited_rows=()), waiting())
        board = structs.replace(
            board, reminder="", remarks=[remark], cited_rows=cited_rows, pending=pending
        )


async def _explain(ui: Frontend, board: BoardScene, puzzle: Puzzle, steps: list[Step]) -> None:
    """Tell the result, and then each step of the solution, with the rows in sight."""
    if board.won:
        result = Remark(WIN, "win")
    else:
        result = Remark(f"The code was {puzzle.code}.", "strong")
    scenes = [structs.replace(board, remarks=[result])]
    for step, text in zip(steps, puzzles.explanation(puzzle, steps), strict=True):
        scenes.append(structs.replace(board, remarks=[Remark(text)], cited_rows=step.rows))
    shown = 0
    while shown < len(scenes):
        scene = scenes[shown]
        prompt = Prompt(
            read=str,
            label="Press Enter to go on:" if shown else "Press Enter to see why:",
            actions=(PREVIOUS, NEXT, BACK),
            submit="next",
            only_a_pause=True,
            help=puzzles.solution_help(),
        )
        ui.show(scene, waiting())
        answer = await ui.ask(scene, prompt)
        action = answer.action if isinstance(answer, UseAction) else NEXT
        if action is BACK:
            return
        shown = shown + 1 if action is NEXT else max(shown - 1, 0)


async def _ask_to_play_again(
    ui: Frontend, board: BoardScene, puzzle: Puzzle, solution: Page
) -> bool:
    scene = structs.replace(board, remarks=[Remark(puzzles.how_to_repeat(puzzle), "muted")])
    prompt = Prompt(
        read=read_yes_or_no,
        label=PLAY_AGAIN,
        actions=(REVIEW,),
        default="y",
        submit="play again",
        help=puzzles.play_again_help(),
    )
    while True:
        answer = await ui.ask(scene, prompt)
        if not isinstance(answer, UseAction):
            return answer
        ui.open_page(solution)

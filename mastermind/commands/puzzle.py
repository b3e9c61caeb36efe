"""`mastermind puzzle`: a puzzle to solve, to print as JSON, or several on a worksheet."""

import json
from argparse import Namespace
from itertools import islice
from typing import Any

from mastermind.arguments.unused import unused_flags_notice
from mastermind.launch.terminal import in_terminal
from mastermind_client.reports.progress import with_progress
from mastermind_client.saved.new_files import write_new_file
from mastermind_client.terminal.flows.activity import play_activity
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.activities.puzzles import Puzzles
from mastermind_shared.game.rows import row_data
from mastermind_shared.language import tr, trn
from mastermind_shared.puzzle.making import different_puzzles, make_puzzle, random_seed
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.puzzle.solution import solution_of
from mastermind_shared.text import complain, printable
from mastermind_shared.view.puzzles import puzzle_terms
from mastermind_shared.view.reasons import step_data
from mastermind_shared.view.worksheet.page import worksheet


def run(arguments: Namespace) -> None:
    if arguments.sheet is None and not arguments.json:
        in_terminal(play, arguments)()
        return
    if notice := unused_flags_notice(arguments):
        complain(notice)
    if arguments.json:
        puzzle = make_puzzle(arguments.rules, arguments.level, _seed(arguments))
        print(json.dumps(_puzzle_data(puzzle), indent=2))
    else:
        _write_worksheet(arguments)


async def play(ui: Frontend, arguments: Namespace) -> None:
    puzzles = Puzzles(rules=arguments.rules, level=arguments.level, seed=_seed(arguments))
    await play_activity(ui, puzzles)


def _seed(arguments: Namespace) -> str:
    return random_seed() if arguments.seed is None else str(arguments.seed)


def _puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "rules": puzzle.rules.title,
        "level": puzzle.level,
        "seed": puzzle.seed,
        "rows": [row_data(guess, feedback) for guess, feedback in puzzle.rows],
        "code": puzzle.code,
        "steps": [step_data(puzzle_terms(puzzle.rules), step) for step in solution_of(puzzle)],
    }


def _write_worksheet(arguments: Namespace) -> None:
    series = different_puzzles(arguments.rules, arguments.level, _seed(arguments))
    puzzles = list(with_progress(islice(series, arguments.count), arguments.count, tr("Puzzles")))
    path = write_new_file(arguments.sheet, worksheet(puzzles).encode())
    news = trn(
        "Wrote {count} puzzle and the answer key to {path}.",
        "Wrote {count} puzzles and the answer key to {path}.",
        len(puzzles),
        path=path,
    )
    print(printable(news))
    print(tr("Open it in a browser to print it."))

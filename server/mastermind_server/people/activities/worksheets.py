"""Making a worksheet of puzzles for the page to print."""

from functools import partial

from mastermind_server.people.caller import Caller
from mastermind_server.views.downloads import file_reply
from mastermind_shared.errors import Refusal
from mastermind_shared.language import number, tr, trn
from mastermind_shared.protocol.activity_commands import MakeWorksheet
from mastermind_shared.puzzle.making import random_seed, unseen_puzzle
from mastermind_shared.puzzle.model import Puzzle
from mastermind_shared.view.replies import WorksheetReply
from mastermind_shared.view.worksheet.page import worksheet, worksheet_body

MOST_CODES = 40_000
"""On a larger board, so many puzzles would keep the coach from everyone else."""


async def send_worksheet(caller: Caller, command: MakeWorksheet) -> None:
    """Each puzzle is made in a job of its own, so others get their turns."""
    rules = command.rules.rules()
    if rules.size > MOST_CODES:
        problem = trn(
            "This board has {count} code, but worksheets go up to {most}.",
            "This board has {count} codes, but worksheets go up to {most}.",
            rules.size,
            most=number(MOST_CODES),
        )
        raise Refusal("bad_rules", f"{problem} {tr('Choose fewer pegs or colors.')}")
    seed, last_number = random_seed(), 0
    puzzles: list[Puzzle] = []
    for _ in range(command.count):
        seen = [each.fingerprint for each in puzzles]
        job = partial(unseen_puzzle, rules, command.level, seed, last_number, seen)
        last_number, puzzle = await caller.search(job)
        puzzles.append(puzzle)
    await caller.send(await caller.search(partial(_reply, puzzles)))


def _reply(puzzles: list[Puzzle]) -> WorksheetReply:
    file = file_reply("mastermind-worksheet", "html", worksheet(puzzles).encode())
    return WorksheetReply("\n".join(worksheet_body(puzzles)), file)

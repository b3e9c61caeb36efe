"""`mastermind stats`: the player's record, from the saved games and their training."""

import json
from argparse import Namespace
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from mastermind_client.reports.printing import print_lines
from mastermind_client.reports.stats.data import stats_data
from mastermind_client.reports.stats.page import stats_page
from mastermind_client.saved.history.accuracy import entries_for_stats
from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.training import load_progress
from mastermind_client.terminal.line.plain import plain
from mastermind_shared.errors import StorageError
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.text import complain

if TYPE_CHECKING:
    from mastermind_client.terminal.ui.frontend import Frontend


def run(arguments: Namespace) -> None:
    record = _record(warn=complain)
    if arguments.json:
        print(json.dumps(stats_data(record), indent=2))
        return
    print_lines(*map(plain, stats_page(record).lines))


async def play(ui: "Frontend", arguments: Namespace) -> None:
    """Open the same record as a page, from the menu."""
    import asyncio  # Slow to import, and not needed for printing.

    problems: list[str] = []
    record = await asyncio.to_thread(_record, warn=problems.append)
    for problem in problems:
        ui.warn(problem)
    ui.open_page(stats_page(record))


def _record(warn: Callable[[str], None]) -> PlayerRecord:
    try:
        training = load_progress()
    except StorageError as error:
        warn(str(error))
        training = None
    games = [entry.counted() for entry in entries_for_stats(games_folder(), warn)]
    return PlayerRecord.of(games, date.today(), training)

"""`mastermind stats`."""

import json
from argparse import Namespace

from mastermind_client.reports.stats import stats_data, stats_lines
from mastermind_client.saved.history import saved_games
from mastermind_shared.text import complain


def run(arguments: Namespace) -> None:
    games = saved_games(complain)
    print(
        json.dumps(stats_data(games), indent=2) if arguments.json else "\n".join(stats_lines(games))
    )

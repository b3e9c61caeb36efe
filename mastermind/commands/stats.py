"""`mastermind stats`: the player's record, from the saved games."""

import json
from argparse import Namespace

from mastermind_client.reports.stats import stats_data, stats_lines
from mastermind_client.saved.history import saved_games
from mastermind_shared.text import complain


def run(arguments: Namespace) -> None:
    games = saved_games(warn=complain)
    if arguments.json:
        print(json.dumps(stats_data(games), indent=2))
    else:
        print("\n".join(stats_lines(games)))

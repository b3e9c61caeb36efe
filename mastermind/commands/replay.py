"""`mastermind replay`."""

from argparse import Namespace

from mastermind_client.flows.solo.replay import replay
from mastermind_client.saved.past_games import past_games
from mastermind_client.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    games = past_games(arguments.file, arguments.rules, arguments.of, arguments.round, ui.warn)
    # A script gets all of a file, but only the latest game of the whole history.
    unattended = games if arguments.file else games[:1]
    await replay(ui, games, unattended, details=arguments.details)

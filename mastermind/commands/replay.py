"""`mastermind replay`."""

from argparse import Namespace

from mastermind_client.flows.solo.replay import replay
from mastermind_client.frontend import Frontend
from mastermind_client.saved.past_games import past_games


async def play(ui: Frontend, arguments: Namespace) -> None:
    games = past_games(arguments.file, arguments.rules, arguments.of, arguments.round, ui.warn)
    await replay(ui, games[:1] if ui.scripted and not arguments.file else games)

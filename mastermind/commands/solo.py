"""`mastermind solo`: the real server and the real client, joined in memory."""

import secrets
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from mastermind_client.flows.solo.series import Solo, Soloist
from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_server.private import private_server
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.commands import Create
from mastermind_shared.protocol.fields import RuleSheet


async def play(ui: Frontend, arguments: Namespace) -> None:
    with UnfinishedGames() as saves:
        if not vars(arguments)["continue"]:
            seed = secrets.token_hex(16) if arguments.seed is None else arguments.seed
            rules, role, level = RuleSheet.of(arguments.rules), arguments.role, arguments.computer
            game = SoloGame(rules, seed, role, level, arguments.strict, arguments.secret)
        elif found := next((game for game in saves.unclaimed() if not game.day), None):
            game = found
        else:
            raise InvalidInput("There is no unfinished game. Start a new solo game.")
        async with seated(ui, arguments, game, saves) as solo:
            await solo.play_series()


@asynccontextmanager
async def seated(
    ui: Frontend, arguments: Namespace, game: SoloGame, saves: UnfinishedGames
) -> AsyncIterator[Solo]:
    player = Soloist(arguments.player, bool(arguments.name), arguments.count)
    settings = {"strict": game.strict, "hints": True}
    async with private_server(game.secret_of) as dial:
        session = Session(dial)
        try:
            await session.enter(Create(player.name, "breaker", game.rules, settings=settings))
            yield Solo(ui, session, game, player, saves)
        finally:
            await session.close()

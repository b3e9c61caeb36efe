"""`mastermind solo`: the real server and the real client, joined in memory."""

import secrets
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from mastermind_client.network.session import RoomSession
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.flows.solo.series import SoloSeries
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_server.private import private_server
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import AddComputer, Create
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.settings import OF_SOLO
from mastermind_shared.view.coach import Aids


async def play(ui: Frontend, arguments: Namespace) -> None:
    with UnfinishedGames() as unfinished:
        if vars(arguments)["continue"]:
            solo = _latest_unfinished(unfinished)
        else:
            solo = _new_game(arguments)
        async with solo_series(ui, arguments, solo, unfinished) as series:
            await series.play()


def _new_game(arguments: Namespace) -> SoloGame:
    solo = SoloGame(
        rules=RuleSheet.of(arguments.rules),
        seed=secrets.token_hex(16) if arguments.seed is None else arguments.seed,
        role=arguments.role,
        level=arguments.computer,
        secret=arguments.secret,
        rival=arguments.rival,
        **arguments.settings,
    )
    return replace(solo, evasive=False, rival=None) if solo.role == "maker" else solo


def _latest_unfinished(unfinished: UnfinishedGames) -> SoloGame:
    for solo in unfinished.unclaimed():
        if solo.day is None:  # `mastermind daily` carries on with its own.
            return solo
    raise InvalidInput(tr("There is no unfinished game. Start a new solo game."))


@asynccontextmanager
async def solo_series(
    ui: Frontend, arguments: Namespace, solo: SoloGame, unfinished: UnfinishedGames
) -> AsyncIterator[SoloSeries]:
    """A series that is seated in a room of its own, on a server that ends with the block."""
    settings = {each.key: getattr(solo, each.key) for each in OF_SOLO if each.part == "settings"}
    settings["solo"] = True
    async with private_server(solo.secret_of, solo.seed) as dial:
        session = RoomSession(dial)
        try:
            await session.enter(Create(arguments.player, "breaker", solo.rules, settings=settings))
            if solo.rival is not None:
                await session.request(AddComputer(solo.rival))
            terminal = Terminal(ui, session, arguments.player)
            terminal.viewer.coach.aids = Aids(arguments.count, arguments.facts)
            yield SoloSeries(terminal, solo, unfinished, is_login=not arguments.name)
        finally:
            await session.close()

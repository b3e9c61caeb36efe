"""`mastermind local`: a few people at one terminal, in a room that lives in memory."""

import secrets
from argparse import Namespace

from msgspec.structs import asdict

from mastermind_client.network.session import RoomSession
from mastermind_client.saved.local_games import LocalGame, LocalGames
from mastermind_client.terminal.flows.local import SharedTerminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_server.private import ReplayClock, private_server
from mastermind_shared.errors import InvalidInput, Refusal, StorageError
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Create
from mastermind_shared.protocol.fields import RuleSheet, Settings


async def play(ui: Frontend, arguments: Namespace) -> None:
    with LocalGames() as saved:
        game = _latest(saved) if vars(arguments)["continue"] else _new_game(arguments)
        clock = ReplayClock()
        async with private_server(seeded_secrets(game.seed), clock=clock) as dial:
            session = RoomSession(dial)
            try:
                await _set_up(session, game, clock)
            except Refusal as refusal:
                problem = tr(
                    "The saved game of {names} is damaged, so start a new one.", names=game.title
                )
                raise StorageError(f"{problem} {refusal}") from None
            else:
                await SharedTerminal(ui, session, game, saved).play()
            finally:
                await session.close()


def _new_game(arguments: Namespace) -> LocalGame:
    return LocalGame(
        names=tuple(arguments.names),
        rules=RuleSheet.of(arguments.rules),
        settings=Settings(local=True, **arguments.settings),
        seed=secrets.token_hex(16),
    )


def _latest(saved: LocalGames) -> LocalGame:
    for game in saved.unclaimed():
        return game
    raise InvalidInput(
        tr('There is no unfinished game. Start one, as in "mastermind local Ada Bo".')
    )


async def _set_up(session: RoomSession, game: LocalGame, clock: ReplayClock) -> None:
    """Each move is played at its own time, so that the rounds carry on the same saved match."""
    name, *others = game.names
    clock.stands_at = game.moves[0].at if game.moves else None
    settings = asdict(game.settings)
    await session.enter(Create(name, "breaker", game.rules, settings=settings, others=(*others,)))
    for move in game.moves:
        clock.stands_at = move.at
        await session.request(move.command)
    clock.stands_at = None

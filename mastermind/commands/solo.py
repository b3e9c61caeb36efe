"""`mastermind solo`: the real server and the real client, joined in memory."""

from argparse import Namespace

from mastermind_client.flows.solo import SoloPlan, play_solo
from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session
from mastermind_server.limits import NO_LIMITS
from mastermind_server.lobby import Lobby
from mastermind_server.memory import memory_dialer
from mastermind_server.room import Venue
from mastermind_server.store import Store
from mastermind_shared.protocol.commands import Create
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.secrecy import SecretSource, random_secret, seeded_secrets


async def play(ui: Frontend, arguments: Namespace) -> None:
    lobby = Lobby(Venue(Store(), secrets=_secrets(arguments)), NO_LIMITS)
    session = Session(memory_dialer(lobby))
    rules, name = arguments.rules, arguments.player
    settings = {"strict": arguments.strict, "hints": True}
    try:
        await session.enter(Create(name, "breaker", RuleSheet.of(rules), settings=settings))
        plan = SoloPlan(
            rules, arguments.role, arguments.computer, name, bool(arguments.name), arguments.count
        )
        await play_solo(ui, session, plan)
    finally:
        await session.close()
        lobby.stop()


def _secrets(arguments: Namespace) -> SecretSource:
    if arguments.secret:
        return lambda rules, round: str(arguments.secret)
    return random_secret if arguments.seed is None else seeded_secrets(arguments.seed)

"""Real nodes behind the manual's own nginx configuration, and players who keep guessing at them."""

import asyncio
import contextlib
import os
import signal
import subprocess
import time
import urllib.error
import urllib.request

from mastermind_client.network.address import Address
from mastermind_client.network.session import RoomSession
from mastermind_client.network.socket_link import socket_dialer
from mastermind_shared.errors import ConnectionFailed
from mastermind_shared.protocol.commands import Create, Guess, Join, Start
from mastermind_shared.protocol.fields import RuleSheet
from tests.support.nginx import free_port, nginx, snippets
from tests.support.programs import COMMAND, PATIENCE

PORTS_IN_THE_MANUAL = (7331, 7332, 7333)
LONG_ROUND = RuleSheet(pegs=4, colors=12, guesses=99, repeats=False, guess_repeats=True)
NEVER_RIGHT = "RRYY"
"""No secret of a long round repeats a color."""

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def http_status(port, path="/health"):
    """None if nothing answers."""
    try:
        with _direct.open(f"http://127.0.0.1:{port}{path}", timeout=PATIENCE) as response:
            return response.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code
    except OSError:
        return None


async def until_status(port, status, path="/health"):
    async with asyncio.timeout(PATIENCE):
        while await asyncio.to_thread(http_status, port, path) != status:
            await asyncio.sleep(0.05)


class NodeProcess:
    """`mastermind serve` on a port of its own, which it keeps over a restart."""

    def __init__(self, folder, store_url):
        self.port = free_port()
        self.address = Address("127.0.0.1", self.port)
        self._log = folder / f"node-{self.port}.log"
        self._environment = {"MASTERMIND_STORE": store_url, "MASTERMIND_HOME": str(folder)}
        self.launch()

    def launch(self):
        place = ("--bind", "127.0.0.1", "--port", str(self.port))
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [COMMAND, "serve", *place, "--trusted-proxy", "127.0.0.1"],
                stdout=log,
                stderr=log,
                env=os.environ | self._environment,
            )

    @property
    def log(self):
        return self._log.read_text()

    async def until_healthy(self):
        await until_status(self.port, 200)

    def ask_to_stop(self):
        self.process.terminate()

    async def terminate(self):
        """Send SIGTERM, and return the exit status."""
        self.ask_to_stop()
        return await asyncio.to_thread(self.process.wait, PATIENCE)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Fleet:
    """Three nodes, and the `address` of the nginx in front of them."""

    def __init__(self, nodes, port):
        self.nodes = nodes
        self.address = Address("127.0.0.1", port)

    async def until_healthy(self):
        await asyncio.gather(*(node.until_healthy() for node in self.nodes))


@contextlib.asynccontextmanager
async def running_fleet(folder, store_url):
    with contextlib.ExitStack() as stack:
        upstream, server = snippets("operating/nodes.md")
        nodes = []
        for port in PORTS_IN_THE_MANUAL:
            nodes.append(NodeProcess(folder, store_url))
            stack.callback(nodes[-1].kill)
            upstream = upstream.replace(f":{port} ", f":{nodes[-1].port} ")
        fleet = Fleet(nodes, stack.enter_context(nginx(folder / "nginx", server, http=upstream)))
        await fleet.until_healthy()
        yield fleet


class Player:
    """A session that starts on a chosen node, and after that goes wherever nginx sends it."""

    def __init__(self, fleet, node):
        self.session = RoomSession(self._dial)
        self.acknowledged = []
        """The round and the turn of each guess that the server has confirmed."""
        self.longest_wait = 0.0
        self.connections = 0
        self.is_offline = False
        self.dial_first_node = socket_dialer(node.address)
        self._later_dial = socket_dialer(fleet.address)

    async def _dial(self):
        if self.is_offline:
            raise ConnectionFailed("The player is offline.")
        link = await (self._later_dial() if self.connections else self.dial_first_node())
        self.connections += 1
        return link

    async def guess(self):
        session = self.session
        began = time.monotonic()
        await session.until(lambda: session.connected and self._is_awaited())
        round = session.table.live
        guess = Guess(round.number, round.board_of(session.seat).turn, NEVER_RIGHT)
        await session.request(guess)
        self.acknowledged.append((guess.round, guess.turn))
        self.longest_wait = max(self.longest_wait, time.monotonic() - began)

    def _is_awaited(self):
        round = self.session.table.live
        return round is not None and self.session.seat in round.awaited


@contextlib.asynccontextmanager
async def long_game(fleet, **settings):
    """Yields two players on each node, in a round that lasts."""
    players = [Player(fleet, node) for node in fleet.nodes * 2]
    owner = players[0].session
    try:
        await owner.enter(Create("Ada", "breaker", rules=LONG_ROUND, settings=settings))
        for number, player in enumerate(players[1:], start=2):
            await player.session.enter(Join(owner.table.room, f"Player {number}", "breaker"))
        await owner.request(Start())
        yield players
    finally:
        for player in players:
            with contextlib.suppress(ConnectionFailed):
                await player.session.close()


async def everyone_guesses(players, times=1):
    async def play(player):
        for _ in range(times):
            await player.guess()

    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*map(play, players))

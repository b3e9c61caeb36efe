"""Several nodes on Valkey. Usage: nodes.py [cpu] [racers] [failures]

It needs the extras `bench`, `test` and `valkey`, and valkey-server or redis-server. `failures`
needs nginx too. The engine's CPU is counted in every total.
"""

import asyncio
import itertools
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import uvloop
from contenders import Mastermind, Room
from websockets.asyncio.client import ClientConnection

from server import chosen, open_rooms, report

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.engines import Engine
from tests.support.fleets import everyone_guesses, long_game, running_fleet

SLICES = 7
GUESSES_PER_SLICE = 5_000
PINGS = 50
RACERS = 100
VOLLEYS = 30
TRIALS = 5


def start_engine(stack: ExitStack, appendfsync: str) -> Engine:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    engine = Engine(folder, "--appendonly", "yes", "--appendfsync", appendfsync)
    return stack.enter_context(closing(engine))


class Nodes(Mastermind):
    """Some nodes on an engine of their own. Connections are dealt to them in turn.

    It speaks as one server does, but has no process itself.
    """

    def __init__(self, stack: ExitStack, count: int, appendfsync: str) -> None:
        self.engine = start_engine(stack, appendfsync)
        flags = (f"--store={self.engine.url}", "--log-level=error")
        self.nodes = [stack.enter_context(Mastermind(*flags)) for _ in range(count)]
        self._engine_process = psutil.Process(self.engine.process.pid)
        self._turns = itertools.cycle(self.nodes)

    @property
    def engine_cpu(self) -> float:
        times = self._engine_process.cpu_times()
        return times.user + times.system + times.children_user + times.children_system

    async def dial(self) -> ClientConnection:
        return await next(self._turns).dial()


def cpu_so_far(name: str, server: Mastermind) -> dict[str, float]:
    """Seconds of CPU in all and, for nodes, in each part."""
    if not isinstance(server, Nodes):
        return {name: server.cpu}
    nodes = [node.cpu for node in server.nodes]
    return {
        name: sum(nodes) + server.engine_cpu,
        f"  each node of {name}": statistics.mean(nodes),
        f"  engine of {name}": server.engine_cpu,
    }


async def cpu(stack: ExitStack) -> None:
    """With three nodes, every room has players on all three, which is the costliest way."""
    servers = {
        "SQLite": stack.enter_context(Mastermind("--log-level=error")),
        "one": Nodes(stack, 1, "everysec"),
        "three": Nodes(stack, 3, "everysec"),
        "three, fsync": Nodes(stack, 3, "always"),
    }
    rooms = {name: await open_rooms(server, 50) for name, server in servers.items()}
    costs: dict[str, list[float]] = {}
    for _ in range(SLICES):
        for name, server in servers.items():
            before = cpu_so_far(name, server)
            await asyncio.gather(*(room.play(GUESSES_PER_SLICE // 50) for room in rooms[name]))
            for part, seconds in cpu_so_far(name, server).items():
                costs.setdefault(part, []).append((seconds - before[part]) / GUESSES_PER_SLICE)
    report("CPU per guess, 50 rooms of 4", costs, "us")
    memory = servers["three"].engine.client.info("memory")["used_memory"]
    print(f"The engine's memory: {memory / (SLICES * GUESSES_PER_SLICE):.0f} bytes per guess")
    print(f"A node's CPU per ping: {await cpu_per_ping(rooms['one']) * 1e6:.0f} us")


async def cpu_per_ping(rooms: list[Room]) -> float:
    """A terminal pings every three seconds, whether or not its player moves."""
    (node,) = rooms[0].server.nodes
    links = [link for room in rooms for link in room.breakers]
    before = node.cpu
    for _ in range(PINGS):
        await asyncio.gather(*[await link.ping() for link in links])
    return (node.cpu - before) / (PINGS * len(links))


class Racer(asyncio.Protocol):
    """Takes over a websocket, and only searches its bytes for `done`.

    A volley is 10,000 frames. To parse them here would measure this script, and not the nodes.
    """

    _DONE = b'"done"'
    _MASKED_TEXT = (0x81, 0x80)
    _ZERO_MASK = bytes(4)

    def __init__(self, link: ClientConnection) -> None:
        self._transport = link.transport
        self._transport.set_protocol(self)
        self._tail = b""
        self._answered: asyncio.Future[float] | None = None

    def data_received(self, data: bytes) -> None:
        assert b'"error"' not in data, data
        if self._DONE in self._tail + data and self._answered is not None:
            self._answered.set_result(time.monotonic())
            self._answered = None
        self._tail = data[1 - len(self._DONE) :]

    def guess(self, turn: int) -> asyncio.Future[float]:
        """Send a guess. The result is the time at which it was acknowledged."""
        move = {"type": "guess", "id": turn, "round": 1, "turn": turn, "code": "RRYY"}
        text = json.dumps(move).encode()
        kind, masked = self._MASKED_TEXT
        self._answered = asyncio.get_running_loop().create_future()
        self._transport.write(bytes([kind, masked | len(text)]) + self._ZERO_MASK + text)
        return self._answered


async def volleys(server: Mastermind) -> list[float]:
    """Each racer's wait, counted from when the first of its volley was sent."""
    room = await Room.open(server, breakers=RACERS)
    await server.start(room.breakers[0])
    for link in room.breakers[1:]:
        await server.expect(link, "code_set")
    racers = [Racer(link) for link in room.breakers]
    waits = []
    for turn in range(1, VOLLEYS + 1):
        await asyncio.sleep(0.2)
        began = time.monotonic()
        answers = await asyncio.gather(*[racer.guess(turn) for racer in racers])
        waits += [answered - began for answered in answers]
    return waits


async def racers(stack: ExitStack) -> None:
    print(f"{RACERS} racers who guess at once")
    servers = {
        "SQLite": stack.enter_context(Mastermind("--log-level=error")),
        "three nodes, fsync": Nodes(stack, 3, "always"),
    }
    for name, server in servers.items():
        waits = await volleys(server)
        median, p99 = statistics.median(waits), statistics.quantiles(waits, n=100)[98]
        print(f"  {name:28}median {median * 1000:5.0f} ms   p99 {p99 * 1000:5.0f} ms")


async def failures(stack: ExitStack) -> None:
    """From the failure until the node's players have had a guess confirmed, through nginx."""
    print(f"A player's wait when their node fails, in {TRIALS} trials")
    engine = start_engine(stack, "always")
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    async with running_fleet(folder, engine.url) as fleet:
        node = fleet.nodes[0]
        ways = {
            "stopped": node.ask_to_stop,
            "killed": node.kill,
            "frozen": node.freeze,
        }
        for name, fail in ways.items():
            waits = []
            for trial in range(TRIALS):
                async with long_game(fleet) as players:
                    await everyone_guesses(players)
                    # A client notices a freeze by its pings, so their phase matters.
                    await asyncio.sleep(3 * trial / TRIALS)
                    fail()
                    await everyone_guesses(players)
                    waits.append(max(player.longest_wait for player in players))
                node.kill()
                node.launch()
                await node.until_healthy()
            print(f"  {name:28}median {statistics.median(waits):5.1f} s   most {max(waits):5.1f} s")


async def main() -> None:
    parts = {"cpu": cpu, "racers": racers, "failures": failures}
    wanted = chosen(parts)
    for name in wanted:
        with ExitStack() as stack:
            await parts[name](stack)


if __name__ == "__main__":
    uvloop.run(main())

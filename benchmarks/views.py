"""What browsers cost the server, beside terminals. Usage: views.py [players] [spectators]

A browser here is a connection that asks for views and sends `ping`, as the page does. A terminal
reads events, and sends the websocket's own pings. Views are paced, so the cost of a guess depends
on how often guesses come: each player makes one every few seconds, as a quick class does. Both
kinds of room play at once, on servers of their own, so that a noisy machine slows them alike.

There are two figures. The first is the server's own process, which builds and sends the views.
The second adds its workers, and lasts until they have graded every board for the owner's summary.
A terminal grades for itself.
"""

import asyncio
import itertools
import json
import random
import sys
from contextlib import ExitStack
from typing import NamedTuple

import psutil
from contenders import JOINS_AT_ONCE, RULES, Mastermind
from websockets.asyncio.client import ClientConnection

from mastermind_server.transport.sockets import connection_allowance
from server import report

SECONDS_PER_GUESS = 5.0
GUESSES_PER_ROUND = 5
SECRETS = ("RBGP", "BGPW", "YRBG")
"""One for each round. They are fixed, since the cost of grading a board depends on its clues."""
ROUNDS = len(SECRETS)
SECONDS_BETWEEN_PINGS = 3.0
CROWD = 1_000


class Cost(NamedTuple):
    """Seconds of CPU for each guess."""

    own: float
    with_grading: float


class Client:
    """A connection that reads whatever it is sent, and keeps itself alive as its kind does."""

    def __init__(self, link: ClientConnection, is_browser: bool) -> None:
        self._link = link
        self._is_browser = is_browser
        self._ids = itertools.count(1)
        self._answered = asyncio.Event()
        self._view = b""
        self.room = ""
        self.tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ping())]

    async def do(self, kind: str, **fields: object) -> None:
        if self._is_browser and kind in ("create", "join"):
            fields["features"] = ["view"]
        self._answered.clear()
        await self._link.send(json.dumps({"type": kind, "id": next(self._ids), **fields}))
        await self._answered.wait()

    @property
    def awaits_grades(self) -> bool:
        """For an owner, after a round."""
        if not self._is_browser:
            return False
        summary = json.loads(self._view)["view"]["summary"]
        return summary is None or bool(summary["pending"])

    async def _read(self) -> None:
        while True:
            frame = await self._link.recv(decode=False)
            if frame.startswith(b'{"type":"error"'):
                sys.exit(frame.decode())
            if frame.startswith(b'{"type":"seated"'):
                self.room = json.loads(frame)["room"]
            if frame.startswith(b'{"type":"view"'):
                self._view = frame
            if frame.startswith(b'{"type":"done"'):
                self._answered.set()

    async def _ping(self) -> None:
        await asyncio.sleep(random.uniform(0, SECONDS_BETWEEN_PINGS))
        while True:
            if self._is_browser:
                await self._link.send('{"type":"ping"}')
            else:
                await self._link.ping()
            await asyncio.sleep(SECONDS_BETWEEN_PINGS)


class Room:
    maker: Client

    def __init__(self, server: Mastermind) -> None:
        self.server = server
        self.players: list[Client] = []
        self.clients: list[Client] = []

    async def seat(self, players: int, are_browsers: bool) -> None:
        owner = await self._connect(are_browsers)
        rules = RULES | {"guesses": GUESSES_PER_ROUND}
        await owner.do("create", name="Ada", role="breaker", rules=rules, rounds=ROUNDS)
        self.players.append(owner)
        for number in range(1, players):
            player = await self._connect(are_browsers)
            await player.do("join", room=owner.room, name=f"Player {number}")
            self.players.append(player)
        self.maker = await self._connect(is_browser=False)
        await self.maker.do("join", room=owner.room, name="Maker", role="maker")

    async def fill(self, spectators: int, are_browsers: bool) -> None:
        async def watch() -> None:
            spectator = await self._connect(are_browsers)
            await spectator.do("join", room=self.players[0].room, role="spectator")

        for _ in range(spectators // JOINS_AT_ONCE):
            await asyncio.gather(*(watch() for _ in range(JOINS_AT_ONCE)))

    async def cpu_per_guess(self, round: int) -> Cost:
        """The server's CPU for a whole round, its start and reveal included, by its guesses."""

        async def play(player: Client, dice: random.Random) -> None:
            for turn in range(1, GUESSES_PER_ROUND + 1):
                await asyncio.sleep(dice.uniform(0.5, 1.5) * SECONDS_PER_GUESS)
                await player.do("guess", round=round, turn=turn, code="RRYY")

        own_before, all_before = self.own_cpu, self.server.cpu
        await self.players[0].do("start")
        await self.maker.do("set_code", round=round, code=SECRETS[round - 1])
        seats = enumerate(self.players)
        await asyncio.gather(*(play(each, random.Random(f"{round} {n}")) for n, each in seats))
        await asyncio.sleep(1)  # For the views of the reveal.
        own = self.own_cpu - own_before
        while self.players[0].awaits_grades:
            await asyncio.sleep(0.1)
        guesses = GUESSES_PER_ROUND * len(self.players)
        return Cost(own / guesses, (self.server.cpu - all_before) / guesses)

    @property
    def own_cpu(self) -> float:
        times = psutil.Process(self.server.child.pid).cpu_times()
        return times.user + times.system

    def stop(self) -> None:
        for client in self.clients:
            for task in client.tasks:
                task.cancel()

    async def _connect(self, is_browser: bool) -> Client:
        client = Client(await self.server.dial(), is_browser)
        self.clients.append(client)
        return client


async def compare(title: str, players: int, spectators: int) -> None:
    """The crowd, if there is one, is what differs. Otherwise the players are."""
    with ExitStack() as stack:
        rooms = {}
        for kind in ("terminals", "browsers"):
            room = rooms[kind] = Room(stack.enter_context(Mastermind()))
            stack.callback(room.stop)
            await room.seat(players, are_browsers=kind == "browsers" and not spectators)
            await room.fill(spectators, are_browsers=kind == "browsers")
        await asyncio.sleep(SECONDS_BETWEEN_PINGS)  # Until the arrivals have been announced.
        costs: dict[str, list[Cost]] = {kind: [] for kind in rooms}
        for round in range(1, ROUNDS + 1):
            results = await asyncio.gather(*(room.cpu_per_guess(round) for room in rooms.values()))
            for kind, cost in zip(rooms, results, strict=True):
                costs[kind].append(cost)
        own = {kind: [cost.own for cost in each] for kind, each in costs.items()}
        report(f"{title}: the server's own process", own, "ms")
        graded = {kind: [cost.with_grading for cost in each] for kind, each in costs.items()}
        report(f"{title}: with its workers, and all grading", graded, "ms")


async def main() -> None:
    connection_allowance(3 * CROWD)
    wanted = sys.argv[1:] or ["players", "spectators"]
    if "players" in wanted:
        for players in (30, 99):
            await compare(f"CPU per guess, {players} players", players, spectators=0)
    if "spectators" in wanted:
        await compare(f"CPU per guess, 8 players and {CROWD:,} spectators", 8, CROWD)


if __name__ == "__main__":
    asyncio.run(main())

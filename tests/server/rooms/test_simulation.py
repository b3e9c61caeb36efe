"""Many real sessions, through random commands, lost frames, drops and restarts."""

import asyncio
import contextlib
import json
import random

import pytest

from mastermind_client.network import backoff
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.protocol.commands import Create, EndRound, Guess, Join
from mastermind_shared.room.audit import audit
from tests.support.rooms import eventually
from tests.support.tables import command, fold

SECRET = "WPGB"
MOVES = ["guess", "start", "resign", "hurry", "skip", "swap", "set_role", "chat", "hint"]


class Network:
    """Dials links that lose a frame now and then, in either direction, and then die."""

    def __init__(self, stage, dice):
        self.stage, self.dice = stage, dice
        self.loss = 0
        self.links = []
        self.leaks = []

    async def dial(self):
        self.links.append(FlakyLink(await self.stage.dial(), self))
        return self.links[-1]

    async def cut_all(self):
        for link in self.links:
            await link.close()


class FlakyLink:
    def __init__(self, link, network):
        self._link, self._network = link, network
        self.close = link.close
        self._room = self._seat = None

    async def _perhaps_fail(self):
        if self._network.dice.random() < self._network.loss:
            await self.close()
            raise ConnectionFailed("Cut.")

    async def send(self, frame):
        await self._perhaps_fail()
        await self._link.send(frame)

    async def receive(self):
        frame = await self._link.receive()
        await self._perhaps_fail()
        message = json.loads(frame)
        if message["type"] == "seated":
            self._room, self._seat = message["room"], message.get("seat")
        elif SECRET.encode() in frame and not await self._may_know(message):
            self._network.leaks.append(message)
        return frame

    async def _may_know(self, event):
        log = await self._network.stage.database.read(self._room, limit=event["seq"])
        round = fold(log, None).round
        if round.over or (self._seat and self._seat in (round.maker, event.get("seat"))):
            return True
        return event["type"] == "guess_scored" and (round.shared or len(round.boards) == 1)


async def open_room(stage, network):
    dice = network.dice
    settings = {
        "mode": dice.choice(["race", "coop"]),
        "clock": dice.choice([None, 45]),
        "rounds": dice.choice([None, 3]),
        "rotate": dice.random() < 0.3,
        "hints": True,
    }
    owner = await stage.session(Create("Ada", settings=settings), network.dial)
    guests = [Join(owner.table.room, "Bo", role) for role in ["breaker"] * 3 + ["spectator"]]
    return [owner, *[await stage.session(guest, network.dial) for guest in guests]]


async def move(session, dice, acknowledged):
    round = session.table.round
    board = round and round.boards.get(session.seat)
    sensible = "guess" if round and round.commitment else "set_code"
    kind = dice.choice([*MOVES, *[sensible if session.table.live else "start"] * 12])
    order = command(
        kind,
        round=round.number if round else 1,
        turn=board.turn if board else 1,
        code=SECRET if kind == "set_code" or dice.random() < 0.2 else "RRYB",
        role=dice.choice(["maker", "breaker", "breaker", "spectator"]),
        text="hello",
    )
    with contextlib.suppress(Refusal):
        await session.request(order)
        if isinstance(order, Guess):
            acknowledged.append((session.table.room, order.round, session.seat, order.turn))


async def stored_guesses(stage):
    guesses = []
    for room in stage.lobby.rooms:
        for entry in await stage.database.read(room):
            event = json.loads(entry.public)
            if event["type"] == "guess_scored":
                guesses.append((room, event["round"], event["seat"], event["turn"]))
    return guesses


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("seed", range(8))
async def test_every_client_ends_with_the_stored_truth(make_stage, monkeypatch, seed, late):
    for pause in ("SHORTEST_PAUSE", "LONGEST_PAUSE"):
        monkeypatch.setattr(backoff, pause, 0)
    stage, dice = await make_stage(sockets=False, late=late, secret=SECRET), random.Random(seed)
    network = Network(stage, dice)
    clients = [client for _ in range(3) for client in await open_room(stage, network)]
    acknowledged = []
    network.loss = 0.03
    for _ in range(150):
        await asyncio.gather(*(move(one, dice, acknowledged) for one in dice.sample(clients, 6)))
        await stage.wait(dice.choice([0, 0, 1, 20]))
        if dice.random() < 0.03:
            await stage.restart(downtime=dice.choice([1, 500]))
            await network.cut_all()
    network.loss = 0

    def caught_up():
        rooms = stage.lobby.rooms
        return all(c.connected and c.table.seq == rooms[c.table.room].table.seq for c in clients)

    await eventually(caught_up)
    for client in clients:
        if client.table.live and client.seat == client.table.owner:
            await client.request(EndRound(client.table.round.number))
    await eventually(caught_up)
    for client in clients:
        assert client.table == fold(await stage.database.read(client.table.room), client.seat)
        assert not client.table.live and not any(map(audit, client.table.played))
    stored = await stored_guesses(stage)
    assert len(stored) == len(set(stored)) > 30 and set(acknowledged) <= set(stored)
    assert not network.leaks

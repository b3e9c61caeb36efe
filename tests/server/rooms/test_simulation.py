"""Many real sessions, through random commands, lost frames, floods, freezes and lost tails."""

import asyncio
import contextlib
import json
import random

import pytest

from mastermind_client.network import backoff
from mastermind_server import limits
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.protocol.commands import Create, EndRound, Guess, Join
from mastermind_shared.room.audit import audit
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table
from tests.support.rooms import eventually
from tests.support.seeds import seeds
from tests.support.tables import command, fold

SECRET = "WPGB"
CLOCK = 45
EVERYONE_JOINED = 5
"""The length of a log that holds the room and its four seats."""
MOVES = ["guess", "start", "resign", "hurry", "skip", "swap", "set_role", "chat", "hint"]


class Network:
    """Dials links that lose a frame now and then, in either direction, and then die."""

    def __init__(self, stage, dice):
        self.stage, self.dice = stage, dice
        self.loss = 0
        self.links = []
        self.leaks = []
        self._tables = {}

    def dialer(self):
        """One client's way to the server."""

        async def dial():
            self.links.append(FlakyLink(await self.stage.dial(), self))
            return self.links[-1]

        return dial

    async def public_table(self, room, seq):
        """What a spectator knows after so many events. Replays ask again and again."""
        tables = self._tables.setdefault((self.stage.database, room), [Table()])
        if len(tables) <= seq:
            for entry in await self.stage.database.read(room, after=len(tables) - 1):
                tables.append(apply(tables[-1], decode_from_server(entry.public)))
        return tables[seq]

    async def cut_all(self):
        for link in self.links:
            await link.close()
        self.links.clear()


class FlakyLink:
    def __init__(self, link, network):
        self._link, self._network = link, network
        self._database = network.stage.database
        self.close = link.close
        self.room = self.seat = None

    async def _perhaps_fail(self):
        power_failed = self._network.stage.database is not self._database
        is_lost = self._network.dice.random() < self._network.loss
        if power_failed or is_lost:
            await self.close()
            raise ConnectionFailed("Cut.")

    async def send(self, frame):
        await self._perhaps_fail()
        await self._link.send(frame)

    async def receive(self):
        frame = await self._link.receive()
        message = json.loads(frame)
        await self._perhaps_fail()
        if message["type"] == "seated":
            self.room, self.seat = message["room"], message.get("seat")
        elif SECRET.encode() in frame and not await self._may_know(message):
            self._network.leaks.append(message)
        return frame

    async def _may_know(self, event):
        round = (await self._network.public_table(self.room, event["seq"])).round
        if round.over or (self.seat and self.seat in (*round.makers, event.get("seat"))):
            return True
        return event["type"] == "guess_scored" and not round.is_race


async def open_room(stage, network):
    dice = network.dice
    settings = {
        "mode": dice.choice(["race", "coop"]),
        "clock": dice.choice([None, CLOCK]),
        "rounds": dice.choice([None, 3]),
        "rotate": dice.random() < 0.3,
        "hints": True,
    }
    owner = await stage.session(Create("Ada", settings=settings), network.dialer())
    guests = [Join(owner.table.room, "Bo", role) for role in ["breaker"] * 3 + ["spectator"]]
    return [owner, *[await stage.session(guest, network.dialer()) for guest in guests]]


async def move(session, dice, acknowledged):
    round = session.table.round
    board = round and round.board_of(session.seat)
    sensible = "guess" if round and round.codes_set else "set_code"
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


async def stored_events(stage):
    events = []
    for room in await stage.database.open_rooms():
        for entry in await stage.database.read(room):
            events.append({**json.loads(entry.public), "room": room})
    return events


async def stored_guesses(stage):
    guesses = [event for event in await stored_events(stage) if event["type"] == "guess_scored"]
    return [(event["room"], event["round"], event["seat"], event["turn"]) for event in guesses]


async def cut_the_power(stage, network, acknowledged):
    """Every room loses its last few events, and with them any promise about those guesses."""
    kept = {}
    for code in await stage.database.open_rooms():
        length = len(await stage.database.read(code))
        kept[code] = max(length - network.dice.randrange(8), EVERYONE_JOINED)
    before = set(await stored_guesses(stage))
    await stage.restart(downtime=1, lose=kept)
    lost = before - set(await stored_guesses(stage))
    acknowledged[:] = [guess for guess in acknowledged if guess not in lost]
    await network.cut_all()


async def flood_with_reconnects(session, network):
    for _ in range(15):
        await session.until(lambda: session.connected)
        for link in network.links:
            if (link.room, link.seat) == (session.table.room, session.seat):
                await link.close()
        await asyncio.sleep(0)


async def perhaps_a_mishap(network, session, acknowledged, freezes):
    stage, dice = network.stage, network.dice
    mishap = dice.choice(["restart", "power cut", "freeze", "flood", *[None] * 26])
    if mishap == "restart":
        await stage.restart(downtime=dice.choice([1, 500]))
        await network.cut_all()
    elif mishap == "power cut":
        await cut_the_power(stage, network, acknowledged)
    elif mishap == "freeze":
        await stage.stored()
        stage.clock.freeze(dice.choice([2, 63, 100_000]))
        freezes.append(stage.clock.time)
    elif mishap == "flood":
        await flood_with_reconnects(session, network)


def punished_by(freeze_ended, events):
    """The turns and boards that were lost before a whole clock had run after a freeze."""
    soon_after = [event for event in events if 0 <= event["at"] - freeze_ended < CLOCK]
    return [
        event
        for event in soon_after
        if event["type"] == "guess_missed" or event.get("reason") == "timed_out"
    ]


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("seed", seeds(usual=2, thorough=8))
async def test_every_client_ends_with_the_stored_truth(make_stage, monkeypatch, seed, late):
    for pause in ("SHORTEST_PAUSE", "LONGEST_PAUSE"):
        monkeypatch.setattr(backoff, pause, 0)
    monkeypatch.setattr(limits, "RETURNS_PER_ADDRESS", limits.Quota(burst=20, rate=0.1, total=500))
    stage = await make_stage(sockets=False, late=late, secret=SECRET, limits=limits.Limits())
    dice = random.Random(seed)
    network = Network(stage, dice)
    clients = [client for _ in range(3) for client in await open_room(stage, network)]
    acknowledged, freezes = [], []
    network.loss = 0.03
    for _ in range(150):
        await asyncio.gather(*(move(one, dice, acknowledged) for one in dice.sample(clients, 6)))
        await stage.wait(dice.choice([0, 0, 1, 20]))
        await perhaps_a_mishap(network, dice.choice(clients), acknowledged, freezes)
    network.loss = 0

    def is_caught_up(client):
        room = stage.lobby.rooms.get(client.table.room)  # It is loaded when someone returns.
        return room is not None and client.connected and client.table.seq == room.table.seq

    def caught_up():
        return all(map(is_caught_up, clients))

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
    events = await stored_events(stage)
    assert not any(punished_by(freeze_ended, events) for freeze_ended in freezes)

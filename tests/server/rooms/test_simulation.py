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
from mastermind_shared.protocol.commands import AddComputer, Create, Guess, Join, SetCode, Start
from mastermind_shared.room.audit import audit
from mastermind_shared.room.fold import apply
from mastermind_shared.room.table import Table
from tests.support.rooms import PATIENCE, eventually
from tests.support.seeds import seeds
from tests.support.tables import command, fold

SECRET = "WPGB"
OTHER_SECRET = "GBWP"
CLOCK = 45
EVERYONE_JOINED = 7
"""The length of a log that holds the room, its four people and two computers."""
MOVES = ["guess", "start", "resign", "hurry", "skip", "swap", "set_role", "chat", "hint"]
MOVES += ["propose", "shuffle", "move", "allow", "allow"]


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
        power_failed = self._database is None or self._network.stage.database is not self._database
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
        elif may_be_private(frame, message) and not await self._may_know(message):
            self._network.leaks.append(message)
        return frame

    async def _may_know(self, event):
        round = (await self._network.public_table(self.room, event["seq"])).live
        if round is None:
            return True
        mode, board = round.settings.mode, round.board_of(event.get("seat"))
        if event["type"] == "code_set":
            return round.targets[event.get("target", 0)].is_made_by(self.seat)
        if event["type"] == "chat":
            is_to_team = mode == "teams" and board and not board.members[event["seat"]].stop
            return not is_to_team or self.seat in board.members
        if event["type"] not in ("guess_scored", "row_proposed"):
            return False
        are_public = mode in ("duel", "coop") or (mode == "race" and len(round.breakers) == 1)
        return are_public or self.seat in (*round.makers, *board.members)


def may_be_private(frame, message):
    has_content = "seq" in message and (message.get("code") or message.get("text"))
    return has_content or SECRET.encode() in frame or OTHER_SECRET.encode() in frame


async def open_rooms(stage, network):
    """Their clients. The server has restarted once, between the two codes of a duel."""
    dice = network.dice
    duellists = await open_room(stage, network, "duel")
    clients = [
        *duellists,
        *await open_room(stage, network, "duel", computers=1),
        *await open_room(stage, network, "teams", computers=dice.choice([1, 2])),
        *await open_room(stage, network, dice.choice(["race", "coop"])),
    ]
    await duellists[0].request(Start())
    await dice.choice(duellists[:2]).request(SetCode(1, OTHER_SECRET))
    await stage.restart(downtime=1)
    await network.cut_all()
    return clients


async def open_room(stage, network, mode, computers=0):
    dice = network.dice
    settings = {
        "mode": mode,
        "teams": dice.choice([2, 3, 4]) if mode == "teams" else None,
        "clock": dice.choice([None, CLOCK]),
        "rounds": dice.choice([None, 3]),
        "rotate": mode in ("race", "coop") and dice.random() < 0.3,
        "hints": dice.random() < 0.5,
    }
    owner = await stage.session(Create("Ada", settings=settings), network.dialer())
    for _ in range(computers):
        await owner.request(AddComputer("normal"))
    guests = [Join(owner.table.room, "Bo", role) for role in ["breaker"] * 3 + ["spectator"]]
    return [owner, *[await stage.session(guest, network.dialer()) for guest in guests]]


def fields_to_even_out(kind, dice):
    if kind not in ("move", "allow"):
        return {}
    return {
        "seat": dice.randint(1, 6),
        "team": dice.choice(["red", "blue", "green"]),
        "extra": dice.choice(["double_time", "no_clock", "hints", "nothing"]),
    }


async def move(session, dice, acknowledged):
    round = session.table.round
    board = round and round.board_of(session.seat)
    sensible = "guess" if round and round.codes_set else "set_code"
    kind = dice.choice([*MOVES, *[sensible if session.table.live else "start"] * 12])
    codes = ["RRYB", "RRYB", "RRYB", "RRYB", SECRET, OTHER_SECRET]
    order = command(
        kind,
        round=round.number if round else 1,
        turn=board.turn if board else 1,
        code=dice.choice(codes[-2:] if kind == "set_code" else codes),
        role=dice.choice(["maker", "breaker", "breaker", "spectator"]),
        text="hello",
        **fields_to_even_out(kind, dice),
    )
    with contextlib.suppress(Refusal):
        await session.request(order)
        if isinstance(order, Guess):
            acknowledged.append((session.table.room, order.round, session.seat, order.turn))


async def play_to_the_end(stage, clients):
    """Each person makes only the moves that they owe. A round that has stalled times out."""
    async with asyncio.timeout(PATIENCE):
        while any(client.table.live for client in clients):
            for client in clients:
                round = client.table.live
                if round and client.seat in round.awaited:
                    order = SetCode(round.number, SECRET)
                    if round.codes_set:
                        order = Guess(round.number, round.board(client.seat).turn, "RRYB")
                    with contextlib.suppress(Refusal):
                        await client.request(order)
            await stage.wait(0.001)
            await asyncio.sleep(0.001)


def is_between_codes(client):
    round = client.table.live
    return round and not round.codes_set and any(target.commitment for target in round.targets)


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
    if is_between_codes(session):
        mishap = dice.choice(["restart", "power cut", mishap])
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
@pytest.mark.parametrize("seed", seeds(usual=1, thorough=20))
async def test_every_client_ends_with_the_stored_truth(make_stage, monkeypatch, seed, late):
    for pause in ("SHORTEST_PAUSE", "LONGEST_PAUSE"):
        monkeypatch.setattr(backoff, pause, 0)
    monkeypatch.setattr(limits, "RETURNS_PER_ADDRESS", limits.Quota(burst=20, rate=0.1, total=500))
    stage = await make_stage(sockets=False, late=late, secret=SECRET, limits=limits.Limits())
    dice = random.Random(seed)
    network = Network(stage, dice)
    clients = await open_rooms(stage, network)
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
    await play_to_the_end(stage, clients)
    await eventually(caught_up)
    for client in clients:
        assert client.table == fold(await stage.database.read(client.table.room), client.seat)
        assert not client.table.live and not any(map(audit, client.table.played))
    stored = await stored_guesses(stage)
    assert len(stored) == len(set(stored)) > 30 and set(acknowledged) <= set(stored)
    assert not network.leaks
    events = await stored_events(stage)
    assert not any(punished_by(freeze_ended, events) for freeze_ended in freezes)

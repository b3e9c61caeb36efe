"""A session coming back to a scripted server after its link has dropped."""

import asyncio
import json

import pytest

from mastermind_client.network import backoff
from mastermind_client.network.session import RoomSession
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.protocol.commands import Join

pytestmark = pytest.mark.timeout(20)

OPENING = [
    {"type": "room_created", "room": "KQTZ", "rules": {}},
    {"type": "player_joined", "seat": 1, "name": "Ada", "role": "breaker"},
]


def joined(seat, name):
    return {"type": "player_joined", "seat": seat, "name": name, "role": "breaker"}


class ScriptedServer:
    """Seats every caller as Ada and sends them its log, unless a refusal is lined up."""

    def __init__(self, log):
        self.log = log
        self.refusals = []
        self.greetings = []
        self.link = None

    async def dial(self):
        self.link = ScriptedLink(self)
        return self.link

    def replies_to(self, greeting):
        self.greetings.append(greeting)
        if self.refusals:
            return [{"type": "error", "code": self.refusals.pop(0), "message": "No."}]
        seated = {"type": "seated", "room": "KQTZ", "seat": 1, "token": "ada's"}
        events = [{**event, "seq": seq} for seq, event in enumerate(self.log, 1)]
        after = greeting.get("after", 0)
        return [{**seated, "latest": len(events)}, *events[after:]]


class ScriptedLink:
    def __init__(self, server):
        self._server = server
        self._replies = asyncio.Queue()

    async def send(self, frame):
        for reply in self._server.replies_to(json.loads(frame)):
            self._replies.put_nowait(reply)

    async def receive(self):
        reply = await self._replies.get()
        if reply is None:
            raise ConnectionFailed("Cut.")
        return json.dumps(reply)

    async def close(self):
        self._replies.put_nowait(None)


@pytest.fixture
def server():
    return ScriptedServer([*OPENING, joined(2, "Bo"), joined(3, "Cy")])


@pytest.fixture
async def session(server, monkeypatch):
    monkeypatch.setattr(backoff, "LONGEST_PAUSE", 0)
    monkeypatch.setattr(backoff, "SHORTEST_PAUSE", 0)
    session = RoomSession(server.dial)
    await session.enter(Join("KQTZ", "Ada"))
    yield session
    await session.close()


async def drop_and_return(server, session):
    await server.link.close()
    await session.until(lambda: len(server.greetings) > 1 and session.connected)


def names(session):
    return [player.name for player in session.table.players.values()]


def afters(server):
    """The last event that the session claimed to have, in each of its greetings."""
    return [greeting.get("after", 0) for greeting in server.greetings]


async def test_a_log_that_lost_its_tail_is_read_afresh(server, session):
    assert names(session) == ["Ada", "Bo", "Cy"]
    server.log = [*OPENING, joined(2, "Di")]
    server.refusals = ["bad_after"]

    await drop_and_return(server, session)

    assert names(session) == ["Ada", "Di"]
    assert session.table.seq == 3
    assert afters(server) == [0, 4, 0]
    assert server.greetings[-1]["token"] == "ada's"


async def test_a_temporary_refusal_is_tried_again_from_the_same_event(server, session):
    server.log.append(joined(4, "Di"))
    server.refusals = ["rate_limited"]

    await drop_and_return(server, session)

    assert names(session) == ["Ada", "Bo", "Cy", "Di"]
    assert afters(server) == [0, 4, 4]


async def test_a_lasting_refusal_ends_the_session(server, session):
    server.refusals = ["bad_token"]

    with pytest.raises(Refusal) as raised:
        await drop_and_return(server, session)

    assert raised.value.code == "bad_token"
    assert not session.connected

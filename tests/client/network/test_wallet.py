"""What a session sends of its card, and to whom."""

import json

import pytest

from mastermind_shared.protocol.commands import Join
from tests.support.rooms import eventually


class Tap:
    """A dialer that notes what is sent. `rewrite` changes it on its way."""

    def __init__(self, stage, rewrite=lambda frame: frame):
        self.stage, self.rewrite = stage, rewrite
        self.sent, self.link = [], None

    async def __call__(self):
        self.link = link = await self.stage.dial()
        send = link.send

        async def note_and_send(frame):
            self.sent.append(json.loads(frame))
            await send(self.rewrite(frame))

        link.send = note_and_send
        return link

    @property
    def cards(self):
        return [(message["type"], message.get("card")) for message in self.sent]


@pytest.fixture
async def stage(make_stage):
    return await make_stage(sockets=False)


async def reconnect(session, tap):
    dropped = tap.link
    await dropped.close()
    await eventually(lambda: tap.link is not dropped and session.connected)


@pytest.mark.parametrize("role", ["breaker", "spectator"])
async def test_a_card_outlives_a_dropped_link(stage, role):
    ada, tap = await stage.create(), Tap(stage)
    session = await stage.session(Join(ada.room, "Bo", role), tap)
    card = session.card
    await reconnect(session, tap)
    assert card is not None and session.card == card
    again = [("join", None)] if role == "breaker" else [("hello", None), ("join", card)]
    assert tap.cards == [("join", None), *again]


async def test_another_server_at_the_same_address_is_not_shown_it(stage, monkeypatch):
    ada, tap = await stage.create(), Tap(stage)
    session = await stage.session(Join(ada.room, "Bo", "spectator"), tap)
    monkeypatch.setattr(stage.lobby.services.cards, "server_id", "another")
    await reconnect(session, tap)
    assert tap.cards == [("join", None), ("hello", None), ("join", None)]

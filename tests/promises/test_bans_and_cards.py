"""Stored rooms keep their bans, and stored people their cards and results. No sample changes.

tests/nodes/test_stored_format.py makes the same checks of an engine.
"""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from mastermind_server import startup
from tests.support.doors import Door
from tests.support.kept import Reader
from tests.support.rooms import HandClock

SAMPLES = Path(__file__).parent
BANNED_ADDRESS = "192.0.2.2"


@pytest.fixture
async def server_on(tmp_path, monkeypatch):
    monkeypatch.setattr(startup, "Clock", HandClock)  # So that the room never grows old.
    async with contextlib.AsyncExitStack() as stack:

        async def start(sample):
            folder = shutil.copytree(SAMPLES / sample, tmp_path / sample)
            options = startup.ServerOptions(folder, "serve", bind="127.0.0.1", port=0)
            server = await stack.enter_async_context(startup.run_server(options))
            return Door(server.lobby), json.loads((folder / "room.json").read_text())

        yield start


async def enter(server, sample, **fields):
    """A connection, and the code of its refusal if it met one."""
    wire = await server.connect()
    return wire, await wire.attempt("join", room=sample["room"], **fields)


async def check_released_room(server, sample):
    """Ada has banned Bo with his address, and muted Cy, who has made one guess."""
    ada, _ = await enter(server, sample, token=sample["tokens"]["Ada"])
    cy, _ = await enter(server, sample, token=sample["tokens"]["Cy"])
    assert await cy.attempt("chat", text="hi") == "chat_muted"
    assert (await enter(server, sample, name="Bo"))[1] == "banned"
    di, refusal = await enter(server, sample, name="Di", role="spectator")
    assert refusal is None
    assert (await enter(server, sample, name="Bo", card=di.card))[1] == "banned"
    server.address = BANNED_ADDRESS
    assert (await enter(server, sample, name="Eve"))[1] == "banned"
    await cy.guess(2, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [cy.seated["seat"]]
    await ada.do("unban", name="Bo")
    assert (await enter(server, sample, name="Bo"))[1] is None


async def check_led_room(server, sample):
    """Ada leads. After one round she has banned Bo, muted Cy, renamed Di, and opened Cy's pegs."""
    cards = sample["cards"]
    (match,) = await Reader(server, cards["Ada"]).exports()
    assert {result["player"] for result in match["results"]} == {"Removed player", "Cy", "Di"}
    assert len(await Reader(server, cards["Cy"]).games()) == 1

    assert (await enter(server, sample, name="Other", card=cards["Bo"]))[1] == "banned"
    ada, cy, di = [(await enter(server, sample, card=cards[n]))[0] for n in ("Ada", "Cy", "Di")]
    assert await cy.attempt("chat", text="hi") == "chat_muted"
    assert await di.attempt("set_role", role="maker") is not None
    assert "RRYY" in json.dumps(await ada.last("peeked"))
    for pupil in (cy, di):
        await pupil.do("resign", round=2)
    assert await Reader(server, cards["Ada"]).rounds() == [2]


async def test_a_database_of_the_release_keeps_its_bans_and_mutes(server_on):
    await check_released_room(*await server_on("released-bans"))


async def test_a_led_room_and_its_people_carry_on(server_on):
    await check_led_room(*await server_on("version-4"))

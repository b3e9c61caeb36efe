"""A program is never put in a game that it would misplay."""

import asyncio
from functools import partial
from unittest.mock import AsyncMock

import pytest

from mastermind import Refusal, Rules, connect, create_room
from mastermind_client.network.handshake import greet
from mastermind_client.network.wallet import Wallet
from mastermind_shared.protocol import CLIENT_FEATURES
from mastermind_shared.protocol.commands import Create
from mastermind_shared.protocol.fields import RuleSheet
from tests.support import rooms
from tests.support.rooms import eventually


@pytest.fixture
async def stage(make_stage):
    return await make_stage()


async def test_a_hard_room_seats_only_a_program_that_says_it_can_play(stage):
    async with create_room(str(stage.address), "Ada", hard=True) as ada:
        address = f"{stage.address}/{ada.room}"
        with pytest.raises(Refusal, match="hard=True"):
            async with connect(address, "Bo"):
                pass
        async with connect(address, "Cy", role="spectator") as cy:
            assert cy.hard
        async with connect(address, "Bo", hard=True) as bo:
            assert (bo.seat, bo.hard) == (2, True)


async def test_a_room_cannot_turn_hard_under_a_program(stage):
    async with create_room(str(stage.address), "Ada", hard=False) as ada:
        async with connect(f"{stage.address}/{ada.room}", "Bo"):
            with pytest.raises(Refusal) as refused:
                await ada.send("configure", hard=True)
            assert refused.value.code == "upgrade_needed"
        await ada.send("configure", hard=True)
        assert ada.hard


async def test_symbols_and_places_reach_any_program_through_rules_and_history(stage):
    rules = Rules(symbols="ABCDEF", clues="places")
    async with (
        create_room(str(stage.address), "Ada", rules=rules) as ada,
        connect(f"{stage.address}/{ada.room}", "Bo") as bo,
    ):
        await ada.send("start")
        await ada.send("set_code", code="FACE")
        await bo.next_turn()
        assert (await bo.guess("FCDD")).marks == "xo--"
        assert (bo.rules, bo.history[0][1].marks) == (rules, "xo--")


async def test_a_guess_waits_for_the_end_of_a_pause(stage):
    ada = await stage.create(features=CLIENT_FEATURES)
    async with connect(f"{stage.address}/{ada.room}", "Bo") as bo:
        await ada.do("start")
        await ada.do("set_code", round=1, code="RWGG")
        await bo.next_turn()
        await ada.do("pause")
        guess = asyncio.create_task(bo.guess("RWGG"))
        await asyncio.sleep(0)
        await bo.send("chat", text="this is answered after the guess was refused")
        assert not guess.done()
        await ada.do("resume")
        assert await guess == (4, 0)


async def test_what_an_older_server_lacks_is_named(make_stage, monkeypatch):
    monkeypatch.setattr(rooms, "Services", partial(rooms.Services, features=()))
    stage = await make_stage()
    with pytest.raises(Refusal, match="older release, without clues by place"):
        async with create_room(str(stage.address), "Ada", rules=Rules(clues="places")):
            pass
    await eventually(lambda: stage.lobby.listings() == ())
    async with create_room(str(stage.address), "Ada") as ada:
        with pytest.raises(Refusal, match="older release, without bans"):
            await ada.send("ban", name="Bo")


async def test_it_is_named_too_when_the_older_server_refuses_the_rules():
    link = AsyncMock()
    link.receive.return_value = '{"type":"error","code":"bad_rules","message":"Only ten digits."}'
    letters = RuleSheet(preset="bulls", colors=12, symbols="ABCDEFGHIJKL")
    with pytest.raises(Refusal, match="older release, without your own symbols"):
        await greet(AsyncMock(return_value=link), Create("Ada", rules=letters), Wallet())

"""A program is never put in a game that it would misplay."""

import asyncio
from functools import partial

import pytest

from mastermind import Refusal, Rules, connect, create_room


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


async def test_a_program_is_told_when_its_room_has_turned_hard(stage):
    async with (
        create_room(str(stage.address), "Ada", hard=False) as ada,
        connect(f"{stage.address}/{ada.room}", "Bo") as bo,
    ):
        await ada.send("configure", hard=True)
        await ada.send("start")
        await ada.send("set_code", code="RWGG")
        for move in (bo.next_turn, partial(bo.guess, "RWGG")):
            with pytest.raises(Refusal, match="hard=True") as refused:
                await move()
            assert refused.value.code == "upgrade_needed"
        assert bo.history == []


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
    ada = await stage.create()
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

import asyncio
import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind import MastermindError, Rules, connect, create_room
from tests.support.rooms import Stage
from tests.support.values import anything


async def test_a_round_is_played_with_the_values_that_come_to_hand(make_stage):
    stage = await make_stage()
    server = ("127.0.0.1", stage.port)
    async with create_room(server, "Ada", role="Maker", rules="bulls", mode="RACE") as ada:
        assert ada.rules == Rules.preset("bulls")
        await ada.send("configure", rules=Rules.preset("digits"))
        async with connect(f"http://127.0.0.1:{stage.port}/{ada.room}/watch", "Bo") as bo:
            await ada.send("Start")
            await ada.send("set_code", code=[1, 2, 3, 4])
            await bo.next_turn()
            assert await bo.guess(1122) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"address": None}, "Pass a string"),
        ({"address": "KQTZ"}, "address of a server"),
        ({"name": 7}, "name must be a string"),
        ({"password": 1234}, "password must be a string"),
        ({"role": "guesser"}, "Choose from maker"),
        ({"rules": 4}, "preset's name"),
        ({"pegs": 5}, r"rules=Rules\(pegs=5\)"),
        ({"rounds": object()}, "Pass strings, numbers"),
        ({"clock": float("nan")}, "'clock': nan"),
        ({"trust": True}, "certificate's file"),
    ],
)
async def test_opening_a_room_says_what_to_pass(make_stage, arguments, advice):
    stage = await make_stage()
    with pytest.raises(MastermindError, match=advice):
        async with create_room(**{"address": str(stage.address), "name": "Ada", **arguments}):
            pass


async def test_calls_that_could_never_return_are_refused(make_stage):
    address = str((await make_stage()).address)
    async with create_room(address, "Ada") as ada, connect(address, "Bo", role="spectator") as bo:
        with pytest.raises(MastermindError, match="no turns"):
            await bo.next_turn()
        with pytest.raises(MastermindError, match="too long"):
            await ada.send("set_code", code="R" * 100_000)


async def test_a_field_that_the_server_would_ignore_is_refused(make_stage):
    async with create_room(str((await make_stage()).address), "Ada") as ada:
        await ada.send("configure", rounds=3)
        with pytest.raises(MastermindError, match='no field "pegs"'):
            await ada.send("configure", pegs=5)
        with pytest.raises(MastermindError, match='no setting "round"'):
            await ada.send("configure", settings={"round": 3})


async def enter(opening):
    async with opening:
        pass


async def pass_everywhere(value):
    async with Stage(sockets=True).running() as stage:
        server = str(stage.address)
        async with create_room(server, "Ada", role="breaker") as ada:
            await ada.send("start")
            await ada.next_turn()
            room = f"{server}/{ada.room}"
            calls = [ada.guess(value), ada.send(value)]
            for type, field in [("chat", "text"), ("set_code", "code"), ("configure", "rules")]:
                calls.append(ada.send(type, **{field: value}))
            for field in ("name", "role", "password", "trust"):
                calls.append(enter(connect(room, **{"name": "Bo", field: value})))
            for field in ("name", "rules", "rounds", "clock"):
                calls.append(enter(create_room(server, **{"name": "Bo", field: value})))
            if not isinstance(value, str | list | tuple):  # Those could name another machine.
                calls.append(enter(connect(value, "Bo")))
            if not isinstance(value, int | float) and not hasattr(
                value, "dtype"
            ):  # That would wait.
                calls.append(anext(ada.events(value)))
            for call in calls:
                with contextlib.suppress(MastermindError):
                    await call


@settings(max_examples=40)
@given(anything | st.just("\ud83d"))
def test_no_other_error_escapes(value):
    asyncio.run(pass_everywhere(value))


async def test_in_a_duel_a_program_hides_its_own_code(make_stage):
    server = ("127.0.0.1", (await make_stage()).port)
    async with (
        create_room(server, "Ada", mode="duel") as ada,
        connect(f"127.0.0.1:{server[1]}/{ada.room}", "Bo") as bo,
    ):
        await ada.send("start")
        turn = asyncio.create_task(ada.next_turn())
        await ada.send("set_code", code="RWGG")
        assert not turn.done()
        await bo.send("set_code", code="YYYY")
        await turn
        assert await ada.guess("YYYY") == await bo.guess("RWGG") == (4, 0)


async def test_in_a_team_a_program_takes_turns_on_one_history(make_stage):
    server = ("127.0.0.1", (await make_stage()).port)
    async with create_room(server, "Ada", role="breaker", teams=2) as ada:
        address = f"127.0.0.1:{server[1]}/{ada.room}"
        async with connect(address, "Bo") as bo, connect(address, "Cy") as cy:
            await ada.send("start")
            await ada.next_turn()
            clue = await ada.guess("RWGG")
            if clue.exact < 4:
                await cy.next_turn()
                assert cy.history == [("RWGG", clue)]
            assert bo.history == []

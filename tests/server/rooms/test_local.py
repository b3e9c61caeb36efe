"""A room whose players share one device."""

import json

import pytest

from tests.support.kept import Reader, names_in


async def open_local(stage, *others, **fields):
    return await stage.create(others=others, local=True, **fields)


async def test_one_connection_plays_every_seat_and_is_never_sent_the_secret(stage):
    device = await open_local(stage, "Bo", "Cy")
    screen = await stage.watch(device)
    await device.do("start")
    await device.do("set_code", round=1, code="RWGG")
    await device.guess(1, "BBRR")
    await device.guess(2, "YYYY")
    assert [row["seat"] for row in await screen.events("guess_scored")] == [2, 3]
    assert "RWGG" not in json.dumps(device.messages + screen.messages)

    await device.guess(3, "RWGG")
    await device.do("start")
    started = await device.last("round_started")
    assert (started["maker"], started["breakers"]) == (2, [3, 1])


async def test_nobody_is_timed_out_or_takes_over_while_the_device_is_away(stage):
    device = await open_local(stage, "Bo", "Cy", clock=5)
    await device.do("start")
    await device.do("set_code", round=1, code="RWGG")
    seen = len(await device.events())
    await stage.drop(device)
    await stage.wait(600)
    await stage.restart()
    back = await stage.resume(device)
    assert len(await back.events()) == seen
    assert not any(message.get("away") for message in back.messages)
    await back.guess(1, "RWGG")
    assert (await back.last("round_ended"))["winners"] == [2, 3]


async def test_what_needs_a_device_each_is_refused(make_stage):
    stage = await make_stage(sockets=False)
    device = await open_local(stage, "Bo")
    assert await device.attempt("chat", text="Hello") == "one_device"
    assert await device.attempt("add_computer") == "one_device"
    assert await device.attempt("remove", seat=2) == "one_device"
    stranger = await stage.connect()
    assert await stranger.attempt("join", room=device.room, name="Cy") == "room_locked"
    assert await (await stage.create()).attempt("configure", local=True) == "bad_settings"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"local": True}, "bad_settings"),
        ({"local": True, "others": list("BCDEFG")}, "bad_settings"),
        ({"local": True, "others": ["ada"]}, "bad_name"),
        ({"local": True, "others": ["Bo"], "solo": True}, "bad_settings"),
        ({"local": True, "others": ["Bo"], "role": "spectator"}, "bad_settings"),
        ({"others": ["Bo"]}, "bad_settings"),
    ],
)
async def test_a_room_that_cannot_work_is_not_opened(make_stage, fields, code):
    wire = await (await make_stage(sockets=False)).connect()
    assert await wire.attempt("create", name="Ada", **fields) == code


async def test_a_cover_comes_before_the_code_and_after_it(make_stage):
    stage = await make_stage(sockets=False)
    device = await open_local(stage, "Bo", features=["view"])

    async def after(type, **fields):
        await device.do(type, **fields)
        view = next(each["view"] for each in reversed(device.messages) if "view" in each)
        return view["cover"], view["question"]["kind"]

    assert await after("ping") == ("Ada's turn", "ready")
    assert await after("ready") == ("", "code")
    assert await after("set_code", round=1, code="RWGG") == ("Bo's turn", "ready")
    assert await after("ready") == ("", "guess")
    assert "RWGG" not in json.dumps(device.messages)
    assert await after("guess", round=1, turn=1, code="RWGG") == ("", "ready")
    assert await after("ready") == ("", "code")


async def test_the_card_keeps_the_match_by_name_and_no_game_as_its_own(make_stage):
    stage = await make_stage(web=True)
    device = await open_local(stage, "Bo")
    for round in (1, 2):
        await device.do("start")
        await device.do("set_code", round=round, code="RWGG")
        await device.guess(1, "RWGG", round=round)
    reader = Reader(stage, device.card)
    (export,) = await reader.exports()
    assert names_in(export) == {"Ada", "Bo"} and not export.get("people")
    assert await reader.games() == []


async def test_a_big_screen_follows_the_game_with_no_cover(stage):
    device = await open_local(stage, "Bo")
    await device.do("start")
    await device.do("set_code", round=1, code="RWGG")
    await device.guess(1, "RWGG")
    screen = await stage.watch(device, screen=True, features=["view"])
    view = next(message["view"] for message in screen.messages if "view" in message)
    assert (view["cover"], view["question"]["kind"]) == ("", "nothing")
    assert view["round_result"][0]["text"] == "Bo wins in 1 guess. The code was RWGG."
    assert [line["text"] for line in view["standings"]] == ["1. Bo: 1 guess"]

"""Opening, entering and ending rooms."""

from mastermind_server import limits
from mastermind_server.limits import NO_LIMITS


async def test_rooms_are_capped(make_stage):
    stage = await make_stage(limits=NO_LIMITS._replace(rooms=1))
    await stage.create()
    assert await (await stage.connect()).attempt("create", name="Bo") == "server_full"


async def test_wrong_passwords_are_throttled_but_a_token_needs_none(stage):
    ada = await stage.create(password="sesame")
    bo = await stage.connect()
    tries = [None, *"12345", "sesame"]
    answers = [await bo.attempt("join", room=ada.room, name="Bo", password=word) for word in tries]
    assert answers == ["password_required", *["wrong_password"] * 5, "too_many_attempts"]
    await stage.wait(11)
    await bo.do("join", room=ada.room, name="Bo", password="sesame")
    await stage.restart()
    await stage.resume(bo)
    stranger = await stage.connect()
    assert await stranger.attempt("join", room=ada.room, role="spectator") == "password_required"


async def test_tokens_are_stored_hashed(stage):
    ada = await stage.create()
    assert ada.seated["token"] not in repr(await stage.database.read(ada.room))


async def test_an_expired_rooms_log_is_pruned(stage):
    ada = await stage.create()
    await stage.drop(ada)
    await stage.wait(limits.IDLE_ROOM_LIFE + 1)
    assert not stage.lobby.rooms and await stage.database.read(ada.room)
    await stage.wait(limits.CLOSED_LOG_LIFE + 600)
    assert not await stage.database.read(ada.room)


async def test_ending_a_room_tells_its_viewers_and_outlasts_a_restart(stage):
    ada, cy = await stage.create(), await stage.create("Cy")
    await stage.lobby.end_room(ada.room)
    await stage.lobby.end_room(ada.room)
    farewell = await ada.next("error")
    assert (farewell["code"], farewell["message"]) == (
        "room_closed",
        "The host has ended the game.",
    )
    await stage.restart()
    assert [stage.lobby.has_room(wire.room) for wire in (ada, cy)] == [False, True]
    await stage.lobby.end_all_rooms()
    assert await stage.database.open_rooms() == []

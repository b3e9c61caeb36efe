"""The server's password: who is asked for it, and who is not."""

from collections import Counter

import pytest

from mastermind_server.rooms import passwords

ALONE = [{"solo": True, "role": "breaker"}, {"local": True, "others": ["Bo"]}]


@pytest.fixture
async def stage(make_stage, monkeypatch):
    monkeypatch.setattr(passwords, "slow_hash", lambda password, salt: f"{salt}${password}")
    return await make_stage(sockets=False, password="sesame")


async def create(stage, wire=None, **fields):
    return await (wire or await stage.connect()).attempt("create", name="Ada", **fields)


async def test_whoever_opens_a_room_is_asked_and_their_guests_are_not(stage):
    assert await create(stage) == "server_password_required"
    assert await create(stage, password="sesame") == "server_password_required"
    assert await create(stage, server_password="barley") == "wrong_server_password"
    assert stage.lobby.room_count == 0
    host = await stage.create(server_password=" sesame ")
    await stage.join(host)
    await stage.watch(host)


async def test_a_rooms_own_password_is_another_matter(stage):
    host = await stage.create(server_password="sesame", password="barley")
    guest = await stage.connect()
    refusal = await guest.attempt("join", room=host.room, name="Bo", password="sesame")
    assert refusal == "wrong_password"
    await stage.join(host, password="barley")


async def test_a_server_without_one_ignores_it(make_stage):
    assert await create(await make_stage(sockets=False), server_password="barley") is None


@pytest.mark.parametrize("fields", ALONE)
async def test_a_game_on_one_device_needs_none_and_never_seats_another(stage, fields):
    host = await stage.create(locked=False, unlisted=False, **fields)
    for change in ({"locked": False, "unlisted": False}, {"solo": False, "local": False}):
        await host.attempt("configure", settings=change)
        guest = await stage.connect()
        assert await guest.attempt("join", room=host.room, name="Cy") == "room_locked"
        assert stage.lobby.listings() == ()


@pytest.mark.parametrize("kind", ["solo", "local"])
@pytest.mark.parametrize("value", [False, None, 0, 1, "false", [False]])
async def test_only_a_true_setting_makes_such_a_game(stage, kind, value):
    for fields in ({kind: value}, {"settings": {kind: value}}):
        assert await create(stage, **fields) is not None
    assert stage.lobby.room_count == 0


async def test_wrong_tries_are_throttled_but_keep_out_no_card_that_was_right(stage):
    teacher = await stage.create(server_password="sesame")
    wire = await stage.connect()
    on_one_link = Counter([await create(stage, wire, server_password="x") for _ in range(7)])
    assert on_one_link == {"wrong_server_password": 5, "too_many_attempts": 2}
    on_many = Counter([await create(stage, server_password="x") for _ in range(37)])
    assert on_many == {"wrong_server_password": 35, "too_many_attempts": 2}
    assert await create(stage, server_password="sesame") == "too_many_attempts"
    assert await create(stage, server_password="sesame", card=teacher.card) is None
    await stage.join(teacher)
    await stage.wait(10)
    assert await create(stage, server_password="sesame") is None

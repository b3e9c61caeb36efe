"""The protocol's main path."""

import hashlib

import pytest

from mastermind_shared.room import capacity


async def test_a_whole_round(stage):
    ada = await stage.connect()
    await ada.send("create", name="Ada", role="maker", rules="digits", future_field=[1])
    assert (await ada.next("seated"))["seat"] == 1
    bo = await stage.connect()
    await bo.send("join", room=ada.room.lower(), name="Bo", role="breaker")
    await bo.next("seated")
    await ada.send("start")
    assert (await bo.next("round_started"))["maker"] == 1
    await ada.send("set_code", round=1, code="3632")
    commitment = (await bo.next("code_set"))["commitment"]
    await bo.send("guess", round=1, turn=1, code="1122")
    scored = await bo.next("guess_scored")
    assert [scored[key] for key in ("seat", "turn", "exact", "partial", "code")] == [
        2,
        1,
        1,
        0,
        "1122",
    ]
    await bo.send("guess", round=1, turn=2, code="3632")
    ended = await bo.next("round_ended")
    assert (ended["secret"], ended["winners"], len(ended["salt"])) == ("3632", [2], 32)
    assert hashlib.sha256(f"{ended['salt']}:3632".encode()).hexdigest() == commitment
    late = await stage.watch(ada)
    assert "seat" not in late.seated and "token" not in late.seated
    assert await late.events() == await bo.events()
    assert [event["seq"] for event in await ada.events()] == list(range(1, 9))


async def test_the_computer_makes_when_no_person_does(stage):
    stage.secret = "RYBGO"
    ada = await stage.create(role="breaker", rules={"pegs": 5, "colors": 7, "guesses": 20})
    await ada.do("start")
    created, _, started, code_set = await ada.events()
    assert created["rules"]["symbols"] == "RYBGPWO"
    assert (started["maker"], code_set["type"]) == (None, "code_set")


@pytest.mark.parametrize(("last", "winners"), [("RWGG", [2]), ("RWGB", [])])
async def test_the_last_allowed_guess_ends_the_round_once(stage, last, winners):
    ada, bo = await stage.race("Bo", rules={"guesses": 2})
    await bo.guess(1, "RRRR")
    await bo.guess(2, last)
    assert [event["winners"] for event in await ada.events("round_ended")] == [winners]
    assert await bo.attempt("guess", round=1, turn=3, code="RWGG") == "no_round"


async def test_a_race_is_won_by_the_fewest_guesses_and_ties_share(stage):
    ada, bo, cy, dee = await stage.race("Bo", "Cy", "Dee")
    await bo.guess(1, "RRRR")
    await bo.guess(2, "RWGG")
    await cy.guess(1, "RWGG")
    assert not await ada.events("round_ended")
    await dee.guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [3, 4]


async def test_a_resend_is_refused_but_a_repeat_is_legal(stage):
    _, bo = await stage.race("Bo")
    await bo.guess(1, "RRRR")
    assert await bo.attempt("guess", round=1, turn=1, code="RRRR") == "stale_turn"
    await bo.guess(2, "RRRR")
    assert len(await bo.events("guess_scored")) == 2


async def test_a_refusal_goes_to_its_sender_and_changes_nothing(stage):
    ada, bo = await stage.race("Bo")
    watcher, stranger = await stage.watch(ada), await stage.connect()
    before = await watcher.events()
    guess = {"round": 1, "turn": 1, "code": "RRRR"}
    for sender, type, fields, code in [
        (bo, "guess", guess | {"code": "RRRX"}, "bad_code"),
        (bo, "guess", guess | {"round": 2}, "stale_round"),
        (bo, "guess", guess | {"turn": 2**64}, "stale_turn"),
        (bo, "set_code", guess, "not_maker"),
        (bo, "start", {}, "not_owner"),
        (bo, "create", {"name": "Bo"}, "already_in_room"),
        (ada, "guess", guess, "not_breaker"),
        (ada, "set_code", guess, "code_already_set"),
        (ada, "start", {}, "round_running"),
        (ada, "set_role", {"role": "breaker"}, "round_running"),
        (watcher, "guess", guess, "not_seated"),
        (stranger, "start", {}, "not_in_room"),
        (stranger, "dance", {}, "unknown_type"),
        (stranger, "join", {"room": "AAAA", "name": "Cy"}, "unknown_room"),
        (stranger, "join", {"room": ada.room, "name": " "}, "bad_name"),
        (stranger, "join", {"room": ada.room, "name": "a\u202eb"}, "bad_name"),
        (stranger, "join", {"room": ada.room, "name": "a\nb"}, "bad_name"),
        (stranger, "join", {"room": ada.room, "name": "長" * 13}, "bad_name"),
        (stranger, "join", {"room": ada.room, "name": "Cy", "role": "maker"}, "role_taken"),
        (stranger, "join", {"room": ada.room, "name": "Cy", "after": 99}, "bad_after"),
        (stranger, "join", {"room": ada.room, "name": "Cy", "after": -1}, "bad_after"),
        (stranger, "join", {"room": ada.room, "token": "guessed"}, "bad_token"),
        (stranger, "create", {"name": "Cy", "rules": {"pegs": 2**64}}, "bad_rules"),
        (stranger, "create", {"name": "Cy", "rounds": 0}, "bad_settings"),
    ]:
        assert await sender.attempt(type, **fields) == code
    assert await watcher.events() == before
    assert len(stage.lobby.rooms) == 1


async def test_under_strict_rules_an_unknown_color_loses_but_a_short_code_does_not(stage):
    ada, bo = await stage.race("Bo", strict=True)
    assert await bo.attempt("guess", round=1, turn=1, code="RRR") == "bad_code"
    await bo.guess(1, "RRRX")
    assert (await ada.last("round_ended"))["winners"] == []


async def test_a_round_needs_a_breaker_and_a_computer_will_do(stage):
    ada = await stage.create()
    assert await ada.attempt("start") == "no_breaker"
    await ada.do("add_computer", level="best")
    await ada.do("start")
    await ada.send("set_code", round=1, code="PWGY")
    assert (await ada.next("round_ended"))["winners"] == [2]


async def test_maker_and_breaker_swap_between_rounds(stage):
    ada, bo = await stage.race("Bo")
    await bo.do("resign", round=1)
    await ada.do("swap")
    await ada.do("start")
    started = await bo.last("round_started")
    assert (started["round"], started["maker"], started["breakers"]) == (2, 2, [1])


async def test_a_latecomer_has_a_seat_and_plays_from_the_next_round(stage):
    ada, bo = await stage.race("Bo")
    cy = await stage.join(ada, "Cy")
    assert await cy.attempt("guess", round=1, turn=1, code="RRRR") == "not_breaker"
    await bo.guess(1, "RWGG")
    await ada.do("start")
    assert (await cy.last("round_started"))["breakers"] == [2, 3]


async def test_names_that_look_alike_are_told_apart(stage):
    sam = await stage.create("Sam")
    await stage.drop(sam)
    other = await stage.join(sam, "sam ")
    assert [event["name"] for event in await other.events("player_joined")] == ["Sam", "sam 2"]


async def test_a_full_room_can_still_be_watched(stage, monkeypatch):
    monkeypatch.setattr(capacity, "SEATS", 2)
    ada, _ = await stage.race("Bo")
    cy = await stage.connect()
    assert await cy.attempt("join", room=ada.room, name="Cy") == "room_full"
    await cy.do("join", room=ada.room, role="spectator")


async def test_a_spectator_who_creates_a_room_owns_it(stage):
    teacher = await stage.create(role="spectator")
    bo = await stage.join(teacher)
    await teacher.do("start")
    assert (await bo.last("round_started"))["breakers"] == [2]

"""Who may take, keep and get back a seat."""

import pytest

from mastermind_shared.errors import ConnectionFailed


async def standings(wire):
    ended = await wire.last("match_ended")
    return [(standing["name"], standing["guesses"]) for standing in ended["standings"]]


async def test_a_stand_in_cannot_remove_the_creator(stage):
    ada = await stage.create()
    bo = await stage.join(ada)
    await stage.join(ada, "Cy")
    await stage.drop(ada)
    stage.clock.advance(61)
    assert await bo.attempt("remove", seat=1) == "not_owner"
    await bo.do("remove", seat=3)
    await bo.do("configure", locked=True)
    await (await stage.resume(ada)).do("configure", locked=False)


async def test_whoever_joins_a_match_as_maker_is_seated_as_a_breaker(stage):
    ada = await stage.create(role="breaker", rounds=3)
    await ada.do("start")
    await ada.guess(1, stage.secret)
    await stage.join(ada, "Bo", "maker")
    await ada.do("start")
    started = await ada.last("round_started")
    assert (started["maker"], started["breakers"]) == (None, [1, 2])


async def test_a_return_to_a_match_continues_the_same_standing(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", rounds=2)
    await bo.guess(1, "RWGG")
    await cy.guess(1, "RWGG")
    await bo.do("leave")
    await ada.do("configure", locked=True)
    await stage.restart()
    ada, cy = await stage.resume(ada), await stage.resume(cy)
    token, stranger = bo.seated["token"], await stage.connect()
    assert await stranger.attempt("join", room=ada.room, token=token) == "bad_token"
    bo = await stage.join(ada, "Bo", former_token=token)
    await ada.do("configure", locked=False)
    assert (await stage.join(ada, "Dee", former_token=token)).seated["seat"] == 4
    await ada.do("start")
    await ada.do("set_code", round=2, code="RRRR")
    await bo.guess(1, "RRRR", round=2)
    await ada.do("end_round", round=2)
    assert await standings(ada) == [("Bo", 2), ("Cy", 12), ("Dee", 22)]


async def test_neither_a_name_nor_a_removed_players_token_takes_over_a_standing(stage):
    ada, bo, cy = await stage.race("Bo", "Cy", rounds=2)
    await ada.do("end_round", round=1)
    await bo.do("leave")
    await ada.do("remove", seat=3)
    await stage.join(ada, "Bo")
    await stage.join(ada, "Cy", former_token=cy.seated["token"])
    joined = [(event["seat"], event["name"]) for event in await ada.events("player_joined")]
    assert joined[-2:] == [(4, "Bo 2"), (5, "Cy 2")]


async def test_between_rounds_the_owner_hands_a_seat_back_and_its_old_token_is_void(stage):
    ada, bo = await stage.race("Bo", rounds=2)
    await stage.drop(bo)
    again = await stage.join(ada, "Bo")
    assert await ada.attempt("hand_seat", seat=2, to=3) == "round_running"
    await ada.do("end_round", round=1)
    assert await again.attempt("hand_seat", seat=2, to=3) == "not_owner"
    assert await ada.attempt("hand_seat", seat=2, to=1) == "unknown_seat"
    await ada.do("hand_seat", seat=2, to=3)
    assert (await ada.last("seat_handed"))["former"] == 3
    with pytest.raises(ConnectionFailed):  # Not a farewell: the client comes back by itself.
        await again.next("done")
    await stage.restart()
    assert (await stage.resume(again)).seated["seat"] == 2
    old = {"room": ada.room, "token": bo.seated["token"]}
    assert await (await stage.connect()).attempt("join", **old) == "bad_token"

import json

import pytest

from tests.support import two_secrets
from tests.support.two_secrets import ONE, OTHER, found_by

VARYING = ("room", "at", "commitment", "id", "token", "now")


async def frames_of(viewers):
    return [[unvarying(event) for event in await viewer.events()] for viewer in viewers]


def unvarying(event):
    varying = (*VARYING, "salt") if event["type"] == "round_ended" else VARYING
    return {key: event[key] for key in event if key not in varying}


async def frames_before_the_reveal(stage, secret):
    ada, bo, cy = await stage.race("Bo", "Cy", code=secret)
    watcher = await stage.watch(ada)
    await bo.guess(1, "RRYY")
    await cy.guess(1, "YYRR")
    assert await bo.attempt("guess", round=1, turn=2, code="RR") == "bad_code"
    await stage.drop(cy)
    viewers = [
        bo,
        watcher,
        await stage.resume(cy),
        await stage.watch(ada),
        await stage.join(ada, "Dee"),
    ]
    return await frames_of(viewers)


async def test_two_secrets_with_the_same_clues_give_the_same_frames(stage):
    first = await frames_before_the_reveal(stage, "BGPW")
    assert first == await frames_before_the_reveal(stage, "WWGG")


async def frames_around_a_finisher(stage, secret, leader):
    """Cy is still racing, and looks in every way that she can."""
    ada = await stage.create(role="spectator" if leader else "maker")
    bo, cy = [await stage.join(ada, name) for name in ("Bo", "Cy")]
    window = await stage.watch(ada, card=cy.card)
    stage.secret = secret
    await ada.do("start")
    if leader:
        await ada.do("peek", round=1, seat=2)
    else:
        await ada.do("set_code", round=1, code=secret)
    second_seat = await stage.join(ada, "Not Cy")
    await bo.guess(1, secret)
    await bo.do("chat", text=f"it was {secret}")
    await ada.do("chat", text=f"yes, {secret}")
    assert [line["text"] for line in await bo.events("chat")] == [
        f"it was {secret}",
        f"yes, {secret}",
    ]
    assert await ada.events("chat") == await bo.events("chat")
    his_window = await stage.watch(ada, card=bo.card)
    assert await his_window.attempt("chat", text=secret) == "chat_muted"
    await bo.do("leave")
    await (await stage.join(ada, f"It was {secret}", card=bo.card)).do("chat", text=secret)
    late = [await stage.watch(ada), await stage.watch(ada, screen=True)]
    return await frames_of((cy, window, second_seat, *late))


@pytest.mark.parametrize("leader", [False, True])
async def test_two_secrets_give_the_same_chat_in_a_second_window_and_a_second_seat(stage, leader):
    first = await frames_around_a_finisher(stage, "BGPW", leader)
    assert first == await frames_around_a_finisher(stage, "WWGG", leader)


async def frames_of_a_duel(stage, secret):
    ada, others = await two_secrets.duel(stage, secret)
    assert [event.get("code") for event in await ada.events("code_set")] == [secret, None]
    for wire in (ada, *others):
        assert [event["code"] for event in await wire.events("guess_scored")] == ["RRYY", "YBRR"]
    assert ["PPBY" in json.dumps(wire.messages) for wire in others] == [True, False, False, False]
    return await frames_of(others)


async def test_in_a_duel_all_pegs_are_public_and_each_code_is_its_makers_alone(stage):
    assert await frames_of_a_duel(stage, ONE.secret) == await frames_of_a_duel(stage, OTHER.secret)


async def frames_outside_a_team(stage, hidden, role, show_pegs):
    room = await two_secrets.teams(stage, hidden, role=role, show_pegs=show_pegs)
    await frames_of((room.owner, room.teammate, *room.watchers))
    pegs = {"guess", "marks", "proposal"}
    assert found_by(room.teammate, hidden) == {*pegs, "chat"}
    assert found_by(room.owner, hidden) == ({*pegs, "secret"} if role == "maker" else pegs)
    for watcher in room.watchers:
        assert found_by(watcher, hidden) == (pegs if show_pegs else set())
    return await frames_of(room.rivals if show_pegs else room.rivals + room.watchers)


@pytest.mark.parametrize("show_pegs", [False, True])
@pytest.mark.parametrize("role", ["maker", "spectator"])
async def test_two_secrets_of_a_team_give_everyone_else_the_same_frames(
    make_stage, role, show_pegs
):
    stage = await make_stage(sockets=False, late=True)
    first = await frames_outside_a_team(stage, ONE, role, show_pegs)
    assert first == await frames_outside_a_team(stage, OTHER, role, show_pegs)


async def test_a_team_keeps_its_pegs_when_its_rival_has_nobody_for_a_round(stage):
    ada, bo, cy, di = await stage.race("Bo", "Cy", "Di", teams=2, rounds=2)
    watcher = await stage.watch(ada)
    await ada.do("end_round", round=1)
    await cy.do("leave")
    await ada.do("start")
    await ada.do("set_code", round=2, code=ONE.secret)
    await bo.do("propose", round=2, turn=1, code=ONE.proposal)
    await di.guess(1, ONE.guess, round=2)
    assert await watcher.last("guess_scored") and not found_by(watcher, ONE)


async def test_racers_see_clues_but_not_pegs_and_the_maker_sees_all(stage):
    ada, bo, cy = await stage.race("Bo", "Cy")
    watcher = await stage.watch(ada)
    await bo.guess(1, "BBRR")
    seen = [await viewer.last("guess_scored") for viewer in (ada, bo, cy, watcher)]
    assert [event["code"] for event in seen] == ["BBRR", "BBRR", None, None]
    assert {(event["exact"], event["partial"]) for event in seen} == {(0, 1)}
    await bo.do("resign", round=1)
    await cy.do("resign", round=1)
    assert (await watcher.last("round_ended"))["boards"][0]["rows"][0]["code"] == "BBRR"


async def test_a_lone_breakers_guesses_are_public_even_after_a_latecomer(stage):
    ada, bo = await stage.race("Bo")
    cy = await stage.join(ada, "Cy")
    await bo.guess(1, "BBRR")
    assert (await cy.last("guess_scored"))["code"] == "BBRR"


async def test_not_even_the_maker_gets_the_salt_early(stage):
    ada, bo = await stage.race("Bo")
    early = json.dumps(await ada.events())
    await bo.guess(1, "RWGG")
    assert "RWGG" in early
    assert (await ada.last("round_ended"))["salt"] not in early

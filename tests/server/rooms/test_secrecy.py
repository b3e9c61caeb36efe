import json

import pytest

VARYING = ("room", "at", "commitment", "id", "token", "now")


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
    return [
        [
            {key: event[key] for key in event if key not in VARYING}
            for event in await viewer.events()
        ]
        for viewer in viewers
    ]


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
    return [
        [
            {key: event[key] for key in event if key not in VARYING}
            for event in await viewer.events()
        ]
        for viewer in (cy, window, second_seat, *late)
    ]


@pytest.mark.parametrize("leader", [False, True])
async def test_two_secrets_give_the_same_chat_in_a_second_window_and_a_second_seat(stage, leader):
    first = await frames_around_a_finisher(stage, "BGPW", leader)
    assert first == await frames_around_a_finisher(stage, "WWGG", leader)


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

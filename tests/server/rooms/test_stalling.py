"""Whoever waits can always bring a round to its end, and nobody is timed out unfairly."""


async def test_a_finished_racer_can_hurry_an_idle_one_after_a_minute(stage):
    _, bo, cy, dee = await stage.race("Bo", "Cy", "Dee")
    await bo.guess(1, "RWGG")
    stage.clock.advance(59)
    assert await bo.attempt("hurry") == "not_owner"
    await dee.guess(1, "RRRR")
    stage.clock.advance(1)
    assert await dee.attempt("hurry") == "not_owner"  # She owes a move herself.
    await bo.do("hurry")
    assert [event["seat"] for event in await cy.events("countdown_started")] == [3]
    await dee.guess(2, "RWGG")
    stage.clock.advance(60)
    assert (await bo.next("round_ended"))["winners"] == [2]


async def test_a_breaker_can_hurry_a_maker_who_is_not_the_owner(stage):
    ada = await stage.create(role="spectator")
    await stage.join(ada, "Bo")
    await ada.do("set_role", seat=2, role="maker")
    cy = await stage.join(ada, "Cy")
    stage.clock.advance(500)
    await ada.do("start")
    assert await cy.attempt("hurry") == "not_owner"
    stage.clock.advance(60)
    await cy.do("hurry")
    stage.clock.advance(60)
    await cy.guess(1, stage.secret)


async def test_two_idle_teammates_cannot_hand_a_shared_board_back_and_forth(stage):
    ada, _, _, dee = await stage.race("Bo", "Cy", "Dee", mode="coop")
    await dee.do("resign", round=1)
    for _ in range(4):
        stage.clock.advance(60)
        await dee.do("hurry")
        stage.clock.advance(60)
    assert (await ada.next("round_ended"))["winners"] == []


async def test_someone_who_keeps_dropping_and_moving_is_never_timed_out(stage):
    ada, bo = await stage.race("Bo")
    for turn in (1, 2, 3):
        await stage.drop(bo)
        stage.clock.advance(50)
        bo = await stage.resume(bo)
        stage.clock.advance(100)
        await bo.guess(turn, "RRRR")
    assert not await ada.events("board_closed")

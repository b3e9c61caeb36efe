"""A restart costs nobody a turn."""


async def test_after_a_restart_every_deadline_starts_afresh(stage):
    ada, bo = await stage.race("Bo", clock=90)
    await ada.do("hurry")
    await stage.restart(downtime=3600)
    ada = await stage.resume(ada)
    await stage.wait(59)
    await (await stage.resume(bo)).guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]


async def test_a_restart_does_not_use_up_a_players_one_reprieve(stage):
    ada, bo = await stage.race("Bo")
    await stage.restart()
    ada = await stage.resume(ada)
    await stage.drop(await stage.resume(bo))
    bo = await stage.resume(bo)
    await stage.wait(120)
    await bo.guess(1, "RWGG")
    assert (await ada.last("round_ended"))["winners"] == [2]

"""What `hello` says about a card in a room."""


async def greeting(stage, wire):
    asker = await stage.connect()
    await asker.send("hello", card=wire.card, room=wire.room)
    return await asker.next("server")


async def test_a_leader_who_has_left_is_offered_her_seat_and_a_pupil_is_not(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create(role="spectator")
    bo, cy = await stage.join(ada), await stage.join(ada, "Cy")
    await ada.do("rename", name="Bo", to="Bob")
    await bo.do("leave")
    await ada.do("leave")
    assert (await greeting(stage, ada))["name"] == "Ada"
    assert (await greeting(stage, cy))["name"] == "Cy"
    left = await greeting(stage, bo)
    assert (left.get("name"), left["given_name"]) == (None, "Bob")


async def test_a_card_is_told_whether_it_is_banned(make_stage):
    stage = await make_stage(sockets=False)
    ada = await stage.create()
    bo, cy = await stage.join(ada), await stage.join(ada, "Cy")
    await ada.do("ban", name="Bo")
    assert (await greeting(stage, bo))["banned"] is True
    assert "banned" not in await greeting(stage, cy)
    await ada.do("unban", name="Bo")
    assert "banned" not in await greeting(stage, bo)

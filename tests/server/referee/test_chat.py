import pytest


@pytest.mark.parametrize(("name", "shown"), [("Ada", "Ada 2"), ("Вo", "Вo 2"), ("Di", "Di")])
async def test_a_spectator_is_told_from_the_players_even_in_an_aside(stage, name, shown):
    ada, _, _ = await stage.race("Bo", "Cy")
    spectator = await stage.join(ada, name, "spectator")
    await spectator.do("chat", text="The code is easy")
    said = await ada.last("chat")
    assert (said["name"], said["aside"]) == (f"{shown} (watching)", True)

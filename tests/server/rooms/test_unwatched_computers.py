"""What a room's computers do when every person has gone."""

import threading

import pytest

from mastermind_server.rooms import computers
from tests.support.rooms import eventually


@pytest.fixture
def searches(monkeypatch):
    """Each search that has begun. None ends until `may_end` is set. The third finds the code."""

    class Searches(list):
        may_end = threading.Event()

    def suggest(rules, history, level, **options):
        begun.append(len(history))
        begun.may_end.wait(20)
        return ["RRRR", "YYYY", "RWGG"][len(history)]

    begun = Searches()
    monkeypatch.setattr(computers, "suggest", suggest)
    yield begun
    begun.may_end.set()


@pytest.mark.parametrize("who_comes", ["resume", "watch"])
async def test_they_rest_until_anyone_comes(stage, searches, who_comes):
    ada = await stage.create()
    await ada.do("add_computer")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await eventually(lambda: searches)
    await stage.drop(ada)
    searches.may_end.set()
    for _ in range(5):
        await stage.lobby.services.work.searches.run("anyone", dict)
    assert searches == [0]

    visitor = await getattr(stage, who_comes)(ada)
    await visitor.next("round_ended")
    assert len(await visitor.events("guess_scored")) == 3


async def test_they_finish_a_round_that_has_a_persons_result(stage, searches):
    ada = await stage.create(role="breaker")
    await ada.do("add_computer")
    await ada.do("start")
    await ada.guess(1, "RWGG")
    await stage.drop(ada)
    searches.may_end.set()
    await eventually(lambda: stage.lobby.rooms[ada.room].table.played)


async def test_they_finish_a_match_whose_maker_has_gone(stage, searches):
    ada = await stage.create(rounds=1)
    await ada.do("add_computer")
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await stage.drop(ada)
    searches.may_end.set()
    await eventually(lambda: stage.lobby.rooms[ada.room].table.played)

"""The evasive maker on a server that others share."""

import asyncio
import threading

import pytest

from mastermind import Rules, score
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.deduction import evasion
from tests.support.kept import Reader
from tests.support.rooms import PicklingWorker, dying

EVASIVE = {"role": "breaker", "settings": {"solo": True, "evasive": True}}


@pytest.fixture
async def stage(make_stage):
    evasion._notes.cache_clear()
    return await make_stage(False, records=SqliteRecords())


@pytest.fixture
def searches(monkeypatch):
    """The thread of each search. None starts until `searches.may_start` is set, as it is now."""

    class Searches(list):
        may_start = threading.Event()

    def watched(rules, history):
        threads.append(threading.current_thread())
        threads.may_start.wait(20)
        return codes_fitting(rules, history)

    threads, codes_fitting = Searches(), evasion.codes_fitting
    threads.may_start.set()
    monkeypatch.setattr(evasion, "codes_fitting", watched)
    yield threads
    threads.may_start.set()


async def started(stage, **fields):
    ada = await stage.create(**EVASIVE, **fields)
    await ada.do("start")
    return ada


async def test_other_rooms_play_on_while_it_searches(stage, searches):
    ada = await started(stage)
    searches.may_start.clear()
    waiting = asyncio.create_task(ada.guess(1, "RRYY"))
    _, bo = await stage.race("Bo")
    await bo.guess(1, "RWGG")
    assert not waiting.done()
    searches.may_start.set()
    await waiting
    await ada.do("resign", round=1)
    assert len(searches) == 1 and searches[0] is not threading.current_thread()


async def test_a_page_is_answered_while_its_guess_waits_for_the_search(stage, searches):
    ada = await started(stage, features=["view"])
    searches.may_start.clear()
    await ada.send("guess", round=1, turn=1, code="RRYY", id=99)
    await ada.do("ping")
    searches.may_start.set()
    assert (await ada.next("done", "error")) == {"type": "done", "id": 99}


@pytest.mark.parametrize("clues", ["counts", "places"])
@pytest.mark.parametrize("guesses", [(), ("RRYY", "BBGG", "RWGG")])
async def test_it_goes_on_after_each_restart_and_reveals_without_a_search(
    stage, searches, clues, guesses
):
    ada = await started(stage, rules={"clues": clues})
    for turn, guess in enumerate(guesses, 1):
        await ada.guess(turn, guess)
        await stage.restart()
        ada = await stage.resume(ada)
    await stage.restart()
    evasion._notes.cache_clear()
    ada = await stage.resume(ada)
    await ada.do("resign", round=1)

    secret = (await ada.last("round_ended"))["secret"]
    assert Rules().parse_secret(secret) and len(searches) == len(guesses)
    scored = await ada.events("guess_scored")
    assert [(row["exact"], row["partial"]) for row in scored] == [
        score(secret, guess) for guess in guesses
    ]


async def test_a_game_is_kept_as_an_evasive_one(stage):
    ada = await started(stage, rules={"pegs": 2, "colors": 2})
    for turn, guess in enumerate(("RR", "RY", "YR"), 1):
        await ada.guess(turn, guess)
    (export,) = await Reader(stage, ada.card).exports("games")
    (result,) = export["results"]
    assert (result["evasive"], result["solved"], result["guesses"]) == (True, True, 3)


async def test_a_guess_that_is_refused_costs_no_turn(stage, monkeypatch):
    ada = await started(stage)
    assert await ada.attempt("guess", round=1, turn=1, code="RR") == "bad_code"
    watcher = await stage.watch(ada)
    assert await watcher.attempt("guess", round=1, turn=1, code="RRYY")
    with monkeypatch.context() as patch:
        patch.setattr(PicklingWorker, "do", dying)
        assert await ada.attempt("guess", round=1, turn=1, code="RRYY") == "coach_busy"
    await ada.guess(1, "RRYY")


async def test_it_has_one_breaker_and_a_board_that_it_can_keep_track_of(stage):
    huge, wire = {"pegs": 10, "colors": 12}, await stage.connect()
    assert await wire.attempt("create", name="Bo", rules=huge, **EVASIVE) == "bad_rules"
    assert await wire.attempt("create", name="Bo", **EVASIVE | {"role": "maker"}) == "bad_settings"
    ada = await stage.create(**EVASIVE)
    assert await ada.attempt("configure", rules=huge) == "bad_rules"
    assert await ada.attempt("configure", settings={"evasive": False}) == "bad_settings"
    assert await ada.attempt("add_computer") == "room_full"
    await ada.do("configure", settings={"locked": False})
    assert await wire.attempt("join", room=ada.room, name="Bo") == "room_locked"

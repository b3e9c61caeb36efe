"""What the server does for a browser at a game night: grading, summaries and downloads."""

import json

import pytest

from mastermind_server.storage import snapshots
from mastermind_server.views import seat_table
from mastermind_shared.room.fold import apply
from tests.server.views.test_views import VIEWS, latest_view, race, rows_of, view_where


def latest(wire, type):
    return [message for message in wire.messages if message["type"] == type][-1]


async def two_matches(stage):
    """Ada's browser owns a room. Bo won match 1 in two guesses, and match 2 has begun."""
    ada = await stage.create(settings={"rounds": 1}, **VIEWS)
    bo = await stage.join(ada, "Bo", **VIEWS)
    await ada.do("start")
    await ada.do("set_code", round=1, code="RWGG")
    await bo.do("guess", round=1, turn=1, code="RRYY")
    await bo.do("guess", round=1, turn=2, code="RWGG")
    await ada.do("start")
    await ada.do("set_code", round=2, code="PPPP")
    return ada, bo


@pytest.mark.parametrize("match", [1, None])
async def test_the_owner_downloads_a_match_that_has_left_the_table(stage, match):
    ada, _ = await two_matches(stage)
    await ada.do("export", format="json", match=match)
    text = latest(ada, "file")["text"]
    results = json.loads(text)["results"]
    assert [(result["player"], result["guesses"]) for result in results] == [("Bo", 2)]
    assert "PPPP" not in text


async def test_other_downloads_and_summaries_are_refused(stage):
    ada, bo = await two_matches(stage)
    assert await ada.attempt("export", format="csv", match=2) == "no_round"
    assert await ada.attempt("export", format="csv", match=0) == "no_round"
    await bo.do("guess", round=2, turn=1, code="PPPP")
    assert await bo.attempt("export", format="csv", match=1) == "not_owner"
    assert await bo.attempt("read", page="summary") == "no_round"
    await bo.do("export", format="csv", players=True)
    assert latest(bo, "file")["name"] == f"mastermind-{bo.room}-players.csv"


async def test_awards_reach_players_and_spectators_without_being_asked_for(stage):
    ada, bo, cy = await race(stage, settings={"rounds": 1})
    watcher = await stage.watch(ada, **VIEWS)
    await bo.do("guess", round=1, turn=1, code="RRYY")
    await bo.do("guess", round=1, turn=2, code="RWGG")
    await cy.do("resign", round=1)
    for wire in (watcher, cy):
        view = await view_where(stage, wire, lambda v: v["podium"] and not v["podium"]["pending"])
        assert {award["name"] for award in view["podium"]["awards"]} == {"Bo"}


async def test_a_browser_folds_only_the_end_of_a_long_log(stage, monkeypatch):
    monkeypatch.setattr(snapshots, "SHORT_LOG", 4)
    ada = await stage.create()
    bo = await stage.join(ada, "Bo")
    cy = await stage.join(ada, "Cy")
    for number in (1, 2, 3):
        await ada.do("start")
        await ada.do("set_code", round=number, code="RWGG")
        await bo.do("guess", round=number, turn=1, code="RRYY")
        if number < 3:
            await ada.do("end_round", round=number)
    folded = []

    def noting_apply(table, event):
        folded.append(type(event).__name__)
        return apply(table, event)

    monkeypatch.setattr(seat_table, "apply", noting_apply)
    own, rival = [await latest_view(await stage.resume(wire, **VIEWS)) for wire in (bo, cy)]
    assert "RoundEnded" not in folded
    assert [rows_of(view, "Bo")[0][0] for view in (own, rival)] == ["RRYY", None]
    assert [standing["guesses"] for standing in own["standings"]] == [22, 22]

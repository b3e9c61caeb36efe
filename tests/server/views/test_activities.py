"""The server runs "Try it again" for a browser, and only on a board that it may review."""

import json

import pytest

from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.server.views.test_views import VIEWS, race
from tests.support.kept import Reader
from tests.support.rooms import PicklingWorker, dying

BO, CY = 2, 3
MISTAKE = 2


async def blunder(wire, round=1):
    """The second guess only repeats the first."""
    for turn, code in enumerate(("RRYY", "RRYY", "RWGG"), 1):
        await wire.guess(turn, code, round=round)


async def ended_round(stage):
    ada, bo, cy = await race(stage)
    await blunder(bo)
    await cy.guess(1, "RWGG")
    return ada, bo, cy


async def replies_to(wire, type, **fields):
    seen = len(wire.messages)
    await wire.do(type, **fields)
    return [message for message in wire.messages[seen:] if message["type"] in ("activity", "page")]


async def test_a_review_s_offer_leads_to_a_better_guess(stage):
    _, bo, _ = await ended_round(stage)
    (review,) = await replies_to(bo, "review", seat=BO)
    lines = [line for line in review["page"]["lines"] if isinstance(line, dict)]
    assert {"type": "try_again", "turn": MISTAKE} in lines
    (opening,) = await replies_to(bo, **review["retry"] | {"turn": MISTAKE})
    assert [row["code"] for row in opening["board"]["rows"]] == ["RRYY"]
    assert opening["question"]["kind"] == "code" and "RWGG" not in json.dumps(opening)

    (refuted,) = await replies_to(bo, "act", text="RRYY")
    assert refuted["board"]["remarks"][0]["tone"] == "bad"
    *_, shown = await replies_to(bo, "act", action="resign")
    await bo.do("retry", round=1, seat=BO, turn=MISTAKE)
    *_, solved = await replies_to(bo, "act", text=shown["board"]["pending"])
    assert solved["board"]["won"]
    (end,) = await replies_to(bo, "act")
    assert end["is_over"] and await bo.attempt("act") == "no_activity"


async def test_what_is_refused_leaves_the_activity_as_it_was(stage, monkeypatch):
    _, bo, _ = await ended_round(stage)
    await bo.do("retry", round=1, seat=BO, turn=MISTAKE)
    first_hint = await replies_to(bo, "act", action="hint")
    await bo.do("retry", round=1, seat=BO, turn=MISTAKE)
    assert await bo.attempt("act", text="RRZZ") == "bad_input"
    assert await bo.attempt("act", action="fix") == "bad_input"
    for turn in (0, 3, 99):
        assert await bo.attempt("retry", round=1, seat=BO, turn=turn) == "bad_input"
    assert await bo.attempt("retry", round=1, seat=9, turn=MISTAKE) == "unknown_seat"
    with monkeypatch.context() as patch:
        patch.setattr(PicklingWorker, "do", dying)
        assert await bo.attempt("act", action="hint") == "coach_busy"
    assert await replies_to(bo, "act", action="hint") == first_hint


async def test_no_board_of_a_live_round_can_be_retried(stage):
    ada, bo, cy = await race(stage)
    await blunder(bo)
    assert await cy.attempt("retry", round=1, seat=BO, turn=MISTAKE) == "round_running"
    await cy.guess(1, "RWGG")
    await cy.do("retry", round=1, seat=BO, turn=MISTAKE)
    await ada.do("start")
    await ada.do("set_code", round=2, code="RWGG")
    await blunder(bo, round=2)
    assert await cy.attempt("retry", round=2, seat=BO, turn=MISTAKE) == "stale_round"

    await cy.do("act", action="hint")
    await cy.guess(1, "RWGG", round=2)
    assert not await ada.events("hint_taken")


async def test_it_takes_views_and_a_room_and_is_one_connection_s_own(stage):
    ada, bo, _ = await ended_round(stage)
    retry = {"round": 1, "seat": BO, "turn": MISTAKE}
    watcher = await stage.watch(ada, **VIEWS)
    await watcher.do("retry", **retry)
    assert await bo.attempt("act", action="hint") == "no_activity"
    assert await ada.attempt("retry", **retry) == "no_views"
    assert await (await stage.connect()).attempt("retry", **retry) == "not_in_room"


@pytest.fixture
async def keeping_stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


async def test_a_kept_board_is_retried_only_with_its_card(keeping_stage):
    ada, _, _ = await ended_round(keeping_stage)
    reader = Reader(keeping_stage, ada.card)
    (line,) = await reader.matches()
    boards = (await reader.ask("open_kept", key=line["key"]))["round"]["boards"]
    (board,) = (board for board in boards if board["name"] == "Bo")
    retry = (await reader.press(board["review"]))["retry"] | {"turn": MISTAKE}
    wire, stranger = await keeping_stage.connect(), await keeping_stage.create()
    assert await wire.attempt(**retry | {"card": stranger.card}) == "unknown_match"
    await wire.do(**retry | {"card": ada.card})
    *_, hinted = await replies_to(wire, "act", action="hint")
    assert hinted["board"]["remarks"]

"""Lessons, puzzles, training and boards scored by hand are kept under the card, step by step."""

import random

import pytest

from mastermind_server.people import kept_value
from mastermind_server.storage.records import RECORD_LIMITS, KeptRecord, RecordId
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader, all_records, failing_writes
from tests.support.playing import Phone, lasting
from tests.support.rooms import PicklingWorker, dying

NAMES = ("learn", "puzzle", "train", "assist", "maker")
TEXTS = ("", "", "y", "1", "0", "2", "RRY", "RYB", "RRYY", "BGRY", "1 1", "0 1")


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


async def check_that_every_step_lasts(stage, name, seed, steps):
    chance = random.Random(seed)
    phone = await Phone.of(stage)
    shown = await phone.open(name)
    for _ in range(steps):
        words = ["", "", *(action["word"] for action in shown["question"]["actions"])]
        move = {"text": chance.choice(TEXTS), "action": chance.choice(words)}
        if await phone.wire.attempt("act", **move) in (None, "done"):
            reply = phone.wire.messages[-2]
            shown = shown if reply["is_over"] else reply
        phone = await Phone.of(stage, phone.card)
        assert lasting(await phone.open(name)) == lasting(shown)


@pytest.mark.parametrize("name", NAMES)
async def test_a_new_connection_finds_an_activity_as_it_was_last_shown(stage, name):
    await check_that_every_step_lasts(stage, name, seed=0, steps=8)


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES)
async def test_that_holds_through_long_play(stage, name):
    for seed in range(1, 5):
        await check_that_every_step_lasts(stage, name, seed, steps=60)


async def test_nothing_is_stored_until_the_first_move_and_that_survives_a_restart(stage):
    phone = await Phone.of(stage)
    await phone.open("puzzle")
    assert not (await phone.ask("show_card"))["has_results"]
    hinted = await phone.act(action="hint")
    await stage.restart()
    phone = await Phone.of(stage, phone.card)
    assert lasting(await phone.open("puzzle")) == lasting(hinted)
    assert lasting(await (await Phone.of(stage)).open("puzzle")) != lasting(hinted)


async def test_a_move_from_a_window_that_is_behind_does_not_count(stage):
    phone = await Phone.of(stage)
    laptop = await Phone.of(stage, phone.card)
    await phone.open("assist")
    await laptop.open("assist")
    ahead = await phone.act("1 1")
    behind = await laptop.act("0 0")
    assert lasting(behind) == lasting(ahead) and "another window" in behind["said"][0]["text"]
    assert len((await laptop.act("0 0"))["board"]["rows"]) == 2


async def test_a_step_that_is_refused_leaves_no_trace(stage, monkeypatch):
    phone = await Phone.of(stage)
    await phone.open("assist")
    with failing_writes(stage):
        assert await phone.wire.attempt("act", text="1 1") == "storage_failed"
    for owner, name, value, code in (
        (PicklingWorker, "do", dying, "coach_busy"),
        (kept_value, "LARGEST_VALUE", 0, "records_full"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, value)
            assert await phone.wire.attempt("act", text="1 1") == code
    assert [row["clue"]["exact"] for row in (await phone.act("0 0"))["board"]["rows"]] == [0]


async def test_a_full_server_refuses_the_first_move(make_stage):
    records = SqliteRecords(limits=RECORD_LIMITS._replace(server=0))
    phone = await Phone.of(await make_stage(False, records=records))
    await phone.open("puzzle")
    assert await phone.wire.attempt("act", action="hint") == "records_full"


@pytest.mark.parametrize(
    ("name", "fields", "code"),
    [
        ("puzzle", {"level": "best"}, "bad_input"),
        ("puzzle", {"rules": {"pegs": 99}}, "bad_rules"),
        ("puzzle", {"rules": {"pegs": 10, "colors": 10}}, "bad_rules"),
        ("maker", {"level": "hard"}, "bad_input"),
        ("learn", {"lesson": 0}, "bad_input"),
        ("learn", {"lesson": 99}, "bad_input"),
    ],
)
async def test_a_new_activity_that_cannot_be_replaces_nothing(stage, name, fields, code):
    phone = await Phone.of(stage)
    kept = await phone.open(name, afresh=True)
    assert await phone.refusal("open_activity", name=name, afresh=True, **fields) == code
    assert lasting(await phone.open(name)) == lasting(kept)


async def test_starting_afresh_keeps_a_rating(stage):
    phone = await Phone.of(stage)
    first = await phone.open("train")
    missed = await phone.act(action="resign")
    assert missed["board"]["title"] != first["board"]["title"]
    assert (await phone.open("train", afresh=True))["board"]["title"] == missed["board"]["title"]


async def test_a_review_in_an_activity_offers_its_mistakes_again(stage):
    phone = await Phone.of(stage)
    await phone.open("assist")
    for _ in range(2):
        await phone.act(action="other")
        await phone.act("RRYY")
        board = await phone.act("1 0")
    review = await phone.act(action="review")
    assert {"type": "try_again", "turn": 2} in review["page"]["lines"]
    retry = await phone.send(**review["retry"] | {"turn": 2})
    assert [row["code"] for row in retry["board"]["rows"]] == ["RRYY"]
    assert lasting(await phone.open("assist")) == lasting(board)


async def test_starting_afresh_is_the_way_out_of_a_damaged_state(stage):
    phone = await Phone.of(stage)
    id = RecordId(stage.lobby.services.cards.holder(phone.card).person, "progress", "puzzle")
    await all_records(stage).write([KeptRecord(id, 0, b"", b"{")])
    assert await phone.refusal("open_activity", name="puzzle") == "storage_failed"
    assert lasting(await phone.open("puzzle", afresh=True)) == lasting(await phone.open("puzzle"))


async def test_a_choice_of_colors_alone_is_no_result_but_is_downloaded(stage):
    phone = await Phone.of(stage)
    await phone.ask("set_peg_style", style={"colorblind": True, "shapes": False})
    assert not (await phone.ask("show_card"))["has_results"]
    assert (await Reader(stage, phone.card).everything())["colors-and-shapes.json"]["colorblind"]
    await phone.open("learn", afresh=True)
    assert (await phone.ask("show_card"))["has_results"]

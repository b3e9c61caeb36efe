"""The statistics of a card's games, and that they are the terminal's."""

import json
import random
from datetime import date

import msgspec
import pytest
from msgspec.structs import replace

from mastermind_client.reports.stats.data import stats_data
from mastermind_client.saved.history import recorder
from mastermind_client.saved.history.accuracy import grade, ungraded
from mastermind_server.people import formats, own_games
from mastermind_server.storage.records import RECORD_LIMITS
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.deduction.commentary import comments_on
from mastermind_shared.protocol import commands
from mastermind_shared.stats.record import PlayerRecord
from mastermind_shared.view.review.replay import replay_scene
from mastermind_shared.view.stats.build import stats_reply
from tests.support.history import counted_games, fail, open_index, result_of
from tests.support.kept import Reader, keep_games
from tests.support.playing import Phone

TODAY = date(2027, 1, 6)
WON = ("RRYY", "RWGG")


@pytest.fixture
async def stage(make_stage, monkeypatch):
    monkeypatch.setattr(own_games, "_SECONDS_FOR_GRADES", 60)
    return await make_stage(False, records=SqliteRecords())


@pytest.fixture
def holder(stage):
    return stage.lobby.services.cards.new()


async def stats_of(stage, card, **fields):
    return await Reader(stage, card).ask("show_stats", today=str(TODAY), **fields)


def named(figures):
    return {figure["label"]: figure["value"] for figure in figures}


async def play_in_a_terminal(stage, card, chance):
    """A random game, which both the terminal's history and the server keep."""
    stage.secret = "RWGG"
    create = commands.Create(name="Ada", role="breaker", settings={"solo": True}, card=card)
    session = await stage.session(create)
    recorder.keep_history(session, fail)
    if chance.random() < 0.4:
        await session.request(commands.AddComputer(level="best"))
    await session.request(commands.Start())
    if chance.random() < 0.3:
        await session.request(commands.Hint(round=1))
    wrong = chance.choices(["RRYY", "BBGG", "RWGB", "PPPP"], k=chance.randint(1, 7))
    is_won = chance.random() < 0.8
    for turn, code in enumerate([*wrong, "RWGG"] if is_won else wrong, start=1):
        await stage.wait(chance.randint(1, 40))
        await session.request(commands.Guess(round=1, turn=turn, code=code))
    if not is_won:
        await session.request(commands.Resign(round=1))
    await session.until(lambda: session.table.round.over)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", (0, 2))
async def test_the_page_and_the_terminal_show_the_same_figures_for_the_same_games(
    stage, holder, monkeypatch, seed
):
    monkeypatch.setattr(recorder, "grade_in_background", lambda folder: None)
    chance = random.Random(seed)
    for _ in range(10):
        await play_in_a_terminal(stage, holder.card, chance)
    index = open_index()
    grade(index, ungraded(index.entries))
    record = PlayerRecord.of(counted_games(), TODAY)
    assert any(game.solved and not game.won for game in counted_games()) and record.mistakes

    on_the_page = await stats_of(stage, holder.card)
    in_the_terminal = stats_reply(record, on_the_page["games"], notes=[])
    assert on_the_page == json.loads(msgspec.json.encode(in_the_terminal))
    classic = next(kind for kind in on_the_page["kinds"] if kind["title"] == "classic")
    printed = stats_data(record)["rules"]["classic"]
    assert named(classic["totals"])["Average guesses"] == f"{printed['average_score']:.2f}"
    assert classic["charts"][1]["values"] == printed["charts"]["accuracy"]["values"]


async def test_an_empty_record_has_no_figures_and_stores_nothing(stage, holder):
    stats = await stats_of(stage, holder.card)
    assert (stats["kinds"], stats["training"], stats["games"]["lines"]) == ([], None, [])
    assert not await stage.records.knows(holder.person)


async def test_the_games_come_a_page_at_a_time_and_no_body_is_read(stage, holder, monkeypatch):
    results = [replace(result_of(*WON), accuracy=90) for _ in range(23)]
    await keep_games(stage.records, holder.person, results, slips=())
    monkeypatch.setattr(formats.zlib, "decompress", fail)
    pages = [(await stats_of(stage, holder.card, page=page))["games"] for page in (1, 2, 3, 99)]
    assert [page["number"] for page in pages] == [1, 2, 3, 3]
    times = [line["at"] for page in pages[:3] for line in page["lines"]]
    assert times == [result.ended for result in reversed(results)]


async def test_a_damaged_game_is_left_out_and_told_of(stage, holder):
    _, damaged = await keep_games(stage.records, holder.person, [result_of(*WON), result_of(*WON)])
    (stored,) = (await stage.records.read([damaged.id])).values()
    await stage.records.write([replace(stored, heading=b"{", unfinished=False)])
    stats = await stats_of(stage, holder.card)
    assert named(stats["kinds"][0]["totals"])["Games"] == "1"
    assert "cannot read 1 of your results" in stats["notes"][0]["text"]


async def test_a_full_card_says_that_new_games_do_not_count(make_stage):
    limits = RECORD_LIMITS._replace(of_a_kind=1)
    stage = await make_stage(False, records=SqliteRecords(limits=limits))
    holder = stage.lobby.services.cards.new()
    await keep_games(stage.records, holder.person, [result_of(*WON)], slips=())
    assert "new ones are not kept" in (await stats_of(stage, holder.card))["notes"][0]["text"]


async def test_training_shows_once_a_puzzle_has_been_tried(stage):
    phone = await Phone.of(stage)
    await phone.open("train")
    await phone.act(action="resign")
    training = (await stats_of(stage, phone.card))["training"]
    assert named(training["figures"])["Solved at the first try"] == "0 of 1"


@pytest.mark.parametrize("today", ["0001-01-01", "2027-02-30", "soon", 7])
async def test_a_date_that_is_none_is_refused(stage, holder, today):
    assert await Reader(stage, holder.card).refusal("show_stats", today=today) == "bad_message"


async def test_a_replay_has_each_of_the_terminal_s_steps(stage, holder):
    result = result_of("RRYY", "RRYY", "RWGG")
    (record,) = await keep_games(stage.records, holder.person, [result])
    reader = Reader(stage, holder.card)
    replay = await reader.ask("replay_kept", key=record.id.key)
    comments = list(comments_on(result.board))
    for turn, step in enumerate(replay["steps"], start=1):
        scene = replay_scene("", result.board, result.code, comments, turn, details=False)
        assert [each["text"] for each in step["remarks"]] == [each.text for each in scene.remarks]
    assert (len(replay["steps"]), replay["code"]) == (3, "RWGG")
    assert (await reader.press(replay["review"]))["page"]["title"] == "Review"

    stranger = Reader(stage, stage.lobby.services.cards.new().card)
    assert await stranger.refusal("replay_kept", key=record.id.key) == "unknown_match"

"""Kept boards get their accuracy in a lull, or when somebody asks, and nobody waits for long."""

import threading

import pytest

from mastermind_server.people import desk, grading
from mastermind_server.people.caller import Caller
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_shared.view import waiting_sheet
from tests.support.kept import Reader, open_class, play_round
from tests.support.rooms import eventually


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords())


@pytest.fixture
def graded(monkeypatch):
    """The boards that have been graded. Each gets ten points for a guess."""
    boards = []

    def accuracy(result):
        boards.append(result)
        return 10 * result.guesses

    monkeypatch.setattr(grading, "board_accuracy", accuracy)
    return boards


async def finish_grading(stage):
    while await stage.records.unfinished(1):
        await stage.wait(grading.LULL)


def accuracies(export):
    return [result.get("accuracy") for result in export["results"]]


async def test_boards_wait_while_anyone_plays_and_are_graded_after_a_restart(stage, graded):
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    await Reader(stage, ada.card).matches()
    for _ in range(5):
        await ada.do("chat", text="Well done")
        await stage.wait(grading.LULL)
    assert not graded

    await stage.restart()
    await finish_grading(stage)
    graded.clear()
    assert accuracies(*await Reader(stage, ada.card).exports()) == [20, 30]
    assert accuracies(*await Reader(stage, cy.card).exports("games")) == [30]
    assert not graded


async def test_a_figure_is_worked_out_once_however_often_its_match_is_written(stage, graded):
    ada, bo = await open_class(stage, "Bo")
    await play_round(ada, bo)
    await Reader(stage, ada.card).exports()
    await ada.do("rename", name="Bo", to="Bob")
    await ada.do("start")
    await bo.guess(1, "RWGG", round=2)
    assert accuracies(*await Reader(stage, ada.card).exports()) == [20, 10]
    assert [board.guesses for board in graded] == [2, 1]


@pytest.mark.parametrize("bound", ["_SECONDS_FOR_A_LEAGUE", "_MOST_BOARDS_TO_WAIT_FOR"])
async def test_a_league_on_screen_does_without_slow_or_many_boards_and_says_so(
    stage, monkeypatch, bound
):
    started, may_finish = threading.Event(), threading.Event()

    def slow_accuracy(result):
        started.set()
        may_finish.wait(20)
        return 77

    monkeypatch.setattr(grading, "board_accuracy", slow_accuracy)
    monkeypatch.setattr(Caller, "search", Caller.paperwork)
    ada, bo = await open_class(stage, "Bo")
    await play_round(ada, bo)
    reader = Reader(stage, ada.card)
    with monkeypatch.context() as patch:
        patch.setattr(desk, bound, 0)
        try:
            assert "no accuracy yet" in (await reader.ask("show_league"))["notes"][0]["text"]
            await eventually(started.is_set)
        finally:
            may_finish.set()
    league = await reader.ask("show_league")
    assert not league["notes"] and "77" in league["league"]["rows"][0]["figures"]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("export_kept", {"format": "json"}),
        ("export_kept", {"format": "csv", "players": True}),
        ("show_league", {"format": "csv"}),
        ("list_performances", {}),
        ("export_all", {}),
    ],
)
async def test_a_file_waits_for_every_accuracy_and_shows_progress(
    stage, graded, monkeypatch, command, fields
):
    monkeypatch.setattr(grading, "BATCH_SECONDS", 0)
    monkeypatch.setattr(waiting_sheet, "SECONDS_BETWEEN_REPORTS", 0)
    monkeypatch.setattr(desk, "_SECONDS_FOR_A_LEAGUE", 0)
    ada, bo, cy = await open_class(stage, "Bo", "Cy")
    await play_round(ada, bo, cy)
    reader = Reader(stage, ada.card)
    (line,) = await reader.matches()
    if command == "export_kept":
        fields = {**fields, "key": line["key"]}
    *progress, _file, _done = await reader.replies(command, **fields)
    assert [(each["done"], each["total"]) for each in progress] == [(1, 2), (2, 2)]
    assert progress[0]["text"] == "Grading the boards: 1 of 2..."
    assert [board.guesses for board in graded] == [2, 3]


async def test_a_board_that_breaks_the_grader_is_not_tried_for_ever(stage, monkeypatch, caplog):
    monkeypatch.setattr(grading, "board_accuracy", lambda result: 1 / 0)
    ada, bo = await open_class(stage, "Bo")
    await play_round(ada, bo)
    await Reader(stage, ada.card).matches()
    await finish_grading(stage)
    assert accuracies(*await Reader(stage, ada.card).exports()) == [None]
    assert "ZeroDivisionError" in caplog.text

"""A sheet that is graded in short jobs has the figures of one that is graded at once."""

import asyncio

import pytest

from mastermind_shared.matches.accuracy import graded
from mastermind_shared.room.export import Export
from mastermind_shared.view import analyst, waiting_sheet
from mastermind_shared.view.waiting_sheet import BoardCount, graded_off_loop
from tests.support.matches import new_game, play_round


@pytest.fixture
def export(monkeypatch):
    monkeypatch.setattr(analyst, "BATCH_SECONDS", 0)
    monkeypatch.setattr(waiting_sheet, "SECONDS_BETWEEN_REPORTS", 0)
    return Export.of(play_round(new_game("Bo", "Cy"), 2, 3).table)


async def test_it_has_no_blank_and_says_how_far_it_has_come(export):
    reports = []
    sheet = await graded_off_loop(export, asyncio.to_thread, BoardCount(reports.append))
    assert sheet == graded(export)
    assert all(0 <= result.accuracy <= 100 for result in sheet.results)
    assert [(each.done, each.total) for each in reports] == [(1, 2), (2, 2)]

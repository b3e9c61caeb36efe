import threading
from functools import partial

import pytest

from mastermind_client.saved.background import grade_later, wait_for_grades
from mastermind_client.saved.history.accuracy import entries_for_stats
from mastermind_client.saved.history.games import games_folder
from tests.support.history import SECRET, fail, open_index, save

PATIENCE = 30


@pytest.fixture
def slow_job(tmp_path):
    """A job for the file `slow` has begun. It ends when the event is set."""
    begun, may_end = threading.Event(), threading.Event()

    def job():
        begun.set()
        may_end.wait(PATIENCE)

    grade_later(tmp_path / "slow", job)
    assert begun.wait(PATIENCE)
    yield may_end
    may_end.set()
    assert wait_for_grades(tmp_path, PATIENCE)


def test_only_the_latest_job_for_a_file_is_done_and_a_failure_stops_no_other(tmp_path, slow_job):
    done = []
    for name, state in [("a", 1), ("slow", 2), ("a", 2)]:
        grade_later(tmp_path / name, partial(done.append, (name, state)))
    grade_later(tmp_path / "odd", lambda: 1 / 0)
    slow_job.set()
    assert wait_for_grades(tmp_path, PATIENCE)
    assert sorted(done) == [("a", 2), ("slow", 2)]


def test_nobody_waits_for_the_jobs_of_another_folder(tmp_path, slow_job):
    assert not wait_for_grades(tmp_path, 0)
    assert wait_for_grades(tmp_path / "matches", 0)


def test_stats_neither_wait_for_a_busy_thread_nor_undo_its_work(slow_job):
    save(SECRET)
    assert [entry.graded for entry in entries_for_stats(games_folder(), fail)] == [False]
    index = open_index()
    index.entries[0].accuracy = 42
    index.save()
    slow_job.set()
    assert wait_for_grades(games_folder(), PATIENCE)
    assert open_index().entries[0].accuracy == 42

"""Workers in real processes: what comes back, and what happens when one dies."""

import asyncio
import os
import time
from functools import partial

import pytest

from mastermind_server.people.formats import UnreadableRecord, heading_of
from mastermind_server.work.processes import WorkerProcess
from mastermind_server.work.queue import WorkQueue
from mastermind_shared.errors import Refusal
from mastermind_shared.language import language_for, speaking
from mastermind_shared.wording import guesses
from tests.support.rooms import eventually


@pytest.fixture
def worker():
    return WorkerProcess()


@pytest.fixture
def queue(worker):
    queue = WorkQueue([worker])
    yield queue
    queue.stop()


async def test_results_and_refusals_come_back_in_the_askers_language(queue):
    assert await queue.run("a", os.getpid) != os.getpid()
    with speaking(language_for("es")):
        assert await queue.run("a", partial(guesses, 2)) == guesses(2) != "2 guesses"
        with pytest.raises(UnreadableRecord) as refused:
            await queue.run("a", partial(heading_of, b"?"))
        assert (refused.value.code, str(refused.value)) == (
            "storage_failed",
            str(UnreadableRecord()),
        )


async def test_a_death_costs_one_retry_and_a_job_that_kills_is_refused(queue, worker, caplog):
    first = await queue.run("a", os.getpid)
    worker.process.kill()
    worker.process.wait()
    assert await queue.run("a", os.getpid) != first
    assert caplog.text.count("A worker process ended while it was idle") == 1

    fatal = asyncio.create_task(queue.run("a", partial(os._exit, 1)))
    innocent = asyncio.create_task(queue.run("b", partial(guesses, 1)))
    with pytest.raises(Refusal, match="busy") as refused:
        await fatal
    assert caplog.text.count("A worker process has failed") == 2
    with speaking(language_for("de")):
        assert "busy" not in str(refused.value)
    assert await innocent == "1 guess"


async def test_stopping_ends_a_job_that_is_running(queue, worker, caplog):
    await queue.run("a", os.getpid)
    process = worker.process
    endless = asyncio.create_task(queue.run("a", partial(time.sleep, 3600)))
    await asyncio.sleep(0)
    queue.stop()
    with pytest.raises(Refusal):
        await endless
    await eventually(lambda: process.poll() is not None)
    assert caplog.text == ""


async def test_a_bug_in_a_job_is_logged_with_its_place_and_without_its_words(queue, caplog):
    with pytest.raises(ValueError, match="RWGG"):
        await queue.run("a", partial(int, "RWGG"))
    assert "internal ValueError in said_in" in caplog.text and "RWGG" not in caplog.text


async def test_files_in_the_servers_folder_are_not_run(queue, tmp_path, monkeypatch):
    for name in ("signal", "pickle", "random"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert await queue.run("a", partial(guesses, 1)) == "1 guess"
    queue.stop()

"""Workers in real processes: what comes back, and what happens when one dies."""

import asyncio
import multiprocessing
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
def queue():
    queue = WorkQueue([WorkerProcess()])
    yield queue
    queue.stop()


def process_of(pid):
    return next((each for each in multiprocessing.active_children() if each.pid == pid), None)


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


async def test_a_death_costs_one_retry_and_a_job_that_kills_is_refused(queue, caplog):
    first = await queue.run("a", os.getpid)
    process_of(first).kill()
    assert await queue.run("a", os.getpid) != first
    assert caplog.text.count("A worker process has ended") == 1

    fatal = asyncio.create_task(queue.run("a", partial(os._exit, 1)))
    innocent = asyncio.create_task(queue.run("b", partial(guesses, 1)))
    with pytest.raises(Refusal, match="busy"):
        await fatal
    assert await innocent == "1 guess"


async def test_stopping_ends_a_job_that_is_running(queue, caplog):
    pid = await queue.run("a", os.getpid)
    endless = asyncio.create_task(queue.run("a", partial(time.sleep, 3600)))
    await asyncio.sleep(0)
    queue.stop()
    with pytest.raises(Refusal):
        await endless
    await eventually(lambda: process_of(pid) is None)
    assert caplog.text == ""

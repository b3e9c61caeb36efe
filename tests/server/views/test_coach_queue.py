import asyncio
import threading

import pytest

from mastermind_server import limits
from mastermind_server.views.coach_queue import CoachQueue
from mastermind_shared.errors import Refusal


async def queued(queue, done, *jobs):
    """Tasks for jobs such as "a1", which is address a's first, behind one that holds the thread."""
    release = threading.Event()
    tasks = [asyncio.create_task(queue.run("first", release.wait))]
    for job in jobs:
        tasks.append(asyncio.create_task(queue.run(job[0], lambda job=job: done.append(job))))
    await asyncio.sleep(0)
    return release, tasks


async def test_addresses_take_turns_and_a_job_that_nobody_waits_for_is_dropped():
    done = []
    release, tasks = await queued(CoachQueue(), done, "a1", "a2", "a3", "b1", "c1", "b2")
    tasks[5].cancel()
    release.set()
    await asyncio.wait(tasks)
    assert done == ["a1", "b1", "a2", "b2", "a3"]


async def test_the_work_that_may_wait_is_capped(monkeypatch):
    monkeypatch.setattr(limits, "COACH_JOBS", 3)
    monkeypatch.setattr(limits, "COACH_JOBS_PER_ADDRESS", 2)
    queue, done = CoachQueue(), []
    release, tasks = await queued(queue, done, "a1", "a2", "a3", "b1", "c1")
    release.set()
    await asyncio.wait(tasks)
    assert done == ["a1", "b1", "a2"]
    for refused in (tasks[3], tasks[5]):
        with pytest.raises(Refusal, match="busy"):
            refused.result()

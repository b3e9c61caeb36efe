"""Whose job is next."""

import asyncio
import threading

from hypothesis import given
from hypothesis import strategies as st

from mastermind_server.work.queue import Urgency, Worker, WorkQueue
from mastermind_shared.language import current_language, language_for, speaking

AT_ONCE, SOON, LATER = Urgency


async def order_of(jobs, gone=()):
    """The numbers of jobs, each an address and an urgency, that wait while the worker is held."""
    queue, release, done = WorkQueue(), threading.Event(), []
    holding = asyncio.create_task(queue.run("first", release.wait))
    tasks = [
        asyncio.create_task(queue.run(address, lambda n=n: done.append(n), urgency))
        for n, (address, urgency) in enumerate(jobs)
    ]
    await asyncio.sleep(0)
    for n in gone:
        tasks[n].cancel()
    release.set()
    await asyncio.wait([holding, *tasks])
    queue.stop()
    return done


async def test_addresses_take_turns_and_a_job_that_nobody_waits_for_is_dropped():
    jobs = [(address, SOON) for address in "aaabcb"]
    assert await order_of(jobs, gone=[4]) == [0, 3, 1, 5, 2]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(Urgency), st.booleans())))
def test_every_job_that_is_waited_for_is_done_once_the_most_urgent_first(jobs):
    gone = [n for n, job in enumerate(jobs) if job[2]]
    done = asyncio.run(order_of([job[:2] for job in jobs], gone))
    assert sorted(done + gone) == list(range(len(jobs)))
    assert [jobs[n][1] for n in done] == sorted(jobs[n][1] for n in done)
    for line in set(jobs):
        of_line = [n for n in done if jobs[n] == line]
        assert of_line == sorted(of_line)


async def test_a_hint_finds_a_free_worker_however_much_else_waits():
    queue, release = WorkQueue([Worker() for _ in range(3)]), threading.Event()
    others = [asyncio.create_task(queue.run("school", release.wait, LATER)) for _ in range(300)]
    await asyncio.sleep(0)
    assert await queue.run("school", lambda: "review", SOON) == "review"
    others += [asyncio.create_task(queue.run("school", release.wait, SOON)) for _ in range(300)]
    await asyncio.sleep(0)
    assert await queue.run("school", lambda: "hint") == "hint"
    release.set()
    assert all(await asyncio.gather(*others))


async def test_a_job_speaks_its_askers_language():
    queue = WorkQueue()
    with speaking(language_for("de")):
        assert (await queue.run("a", current_language)).code == "de"
    assert (await queue.run("a", current_language)).code == "en"

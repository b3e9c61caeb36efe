"""Slow results are worked out once, off the event loop, and only while a view wants them."""

import asyncio
import threading

from mastermind_shared.errors import Refusal
from mastermind_shared.view import analyst as analyst_module
from mastermind_shared.view.analyst import Analyst


def make_analyst(on_progress=lambda: None, faults=None, off_loop=asyncio.to_thread):
    on_fault = [].append if faults is None else faults.append
    return Analyst(off_loop, on_progress=on_progress, on_fault=on_fault)


async def test_a_thousand_askers_share_one_job_on_another_thread():
    threads = []

    def square(number):
        threads.append(threading.current_thread())
        return number * number

    analyst = make_analyst()
    assert {analyst.ask(square, 7) for _ in range(1000)} == {None}
    await analyst.catch_up()
    assert analyst.ask(square, 7) == 49
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


async def test_what_no_view_asks_for_again_is_dropped(monkeypatch):
    monkeypatch.setattr(analyst_module, "BATCH_SECONDS", 0)
    monkeypatch.setattr(analyst_module, "SECONDS_WANTED", 0)
    done = []

    def work(name):
        done.append(name)
        return name

    analyst = make_analyst(on_progress=lambda: analyst.ask(work, "wanted"))
    for name in ("first", "stale", "wanted"):
        analyst.ask(work, name)
    await analyst.catch_up()
    assert done == ["first", "wanted"]


async def test_a_job_that_fails_is_reported_once_and_spares_the_others():
    faults = []
    analyst = make_analyst(on_progress=lambda: analyst.ask(int, "x"), faults=faults)
    analyst.ask(int, "x")
    analyst.ask(int, "5")
    await analyst.catch_up()
    assert (analyst.ask(int, "5"), [type(fault) for fault in faults]) == (5, [ValueError])


async def test_a_job_whose_worker_has_died_is_asked_for_again(monkeypatch):
    monkeypatch.setattr(analyst_module, "SECONDS_BEFORE_RETRY", 0)
    refusals = [Refusal("coach_busy", "Busy.")]

    async def off_loop(job):
        if refusals:
            raise refusals.pop()
        return job()

    analyst = make_analyst(on_progress=lambda: analyst.ask(int, "5"), off_loop=off_loop)
    analyst.ask(int, "5")
    await analyst.catch_up()
    assert analyst.ask(int, "5") == 5

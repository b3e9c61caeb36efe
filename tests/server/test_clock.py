"""The real clock notices a freeze, and ignores the wall clock being set."""

import time

import pytest

from mastermind_server import clock as clock_module
from mastermind_server.clock import Clock
from mastermind_shared.system.steady_time import steady_time


class Machine:
    """The two clocks of a machine, and the timer of a `Clock` that runs on it."""

    def __init__(self, monkeypatch):
        self.steady = self.wall = 1000.0
        self.resumes = 0
        monkeypatch.setattr(clock_module, "steady_time", lambda: self.steady)
        monkeypatch.setattr(time, "time", lambda: self.wall)
        self.clock = Clock()
        self.clock.call_later = self.set_timer
        self.clock.watch(self.count_resume)

    def set_timer(self, delay, callback):
        self.ring = callback
        return self

    def count_resume(self):
        self.resumes += 1

    def pass_time(self, seconds):
        self.steady += seconds
        self.wall += seconds


@pytest.fixture
def machine(monkeypatch):
    return Machine(monkeypatch)


def test_an_idle_server_misses_nothing(machine):
    for _ in range(100):
        machine.pass_time(0.25)
        machine.ring()
    assert (machine.clock.missed, machine.resumes) == (0, 0)


def test_a_freeze_is_noticed_by_whoever_asks_first_and_reported_once(machine):
    machine.pass_time(63)
    assert machine.clock.now() == machine.clock.resumed_at == 1063
    machine.ring()
    machine.ring()
    assert (machine.clock.missed, machine.resumes) == (63, 1)


@pytest.mark.parametrize(("step", "resumes"), [(3600, 1), (-3600, 0)])
def test_a_step_of_the_wall_clock_moves_no_deadline_nearer(machine, step, resumes):
    machine.wall += step
    machine.ring()
    assert (machine.clock.now(), machine.clock.missed, machine.resumes) == (1000, 0, resumes)


def test_steady_time_does_not_follow_the_wall_clock(monkeypatch):
    before = steady_time()
    monkeypatch.setattr(time, "time", lambda: 0.0)
    assert steady_time() >= before

"""The rates of wrong passwords and cards, with the clients dealt to three nodes."""

import inspect

import pytest

from mastermind_server.limits import Limits
from mastermind_server.nodes import attempts
from mastermind_server.rooms.attempts import Tries
from tests.server.rooms import test_attempts as alone

quick_hashes = alone.quick_hashes
for name, test in vars(alone).items():
    if name.startswith("test_") and "school" in inspect.signature(test).parameters:
        globals()[name] = test
del name, test


@pytest.fixture
async def school(make_nodes):
    return await make_nodes(3, limits=Limits(), in_step=False)


async def test_what_the_engine_remembers_is_bounded_and_expires(nodes, engine, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_REMEMBERED", 3)
    counter = nodes.members[0].node.attempts
    for name in "abcd":
        await counter.spend(Tries(name, free=1))
        await counter.note_admission(name)
    assert [await counter.knows_admission(name) for name in "ab"] == [False, True]
    keys = [*engine.client.keys("*:attempts:*"), "mastermind:admissions"]
    assert [engine.client.pttl(key) > 0 for key in keys] == [True] * 5

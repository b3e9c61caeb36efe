"""The scenarios of a lone server, on Valkey: on one node, and with the clients dealt to three."""

import importlib
import inspect

import pytest

MODULES = """
    presence.test_connections
    referee.test_chat referee.test_leading referee.test_limits referee.test_moderation
    referee.test_pausing referee.test_ways_to_play
    rooms.test_fair_play rooms.test_lobby rooms.test_lost_tails rooms.test_matches
    rooms.test_restarts rooms.test_rounds rooms.test_seats rooms.test_secrecy rooms.test_stalling
    rooms.test_local views.test_views
"""
KEPT_BY_ONE_NODE = (
    "test_the_count_follows_each_guess_and_outlives_a_connection",
    "test_the_facts_follow_each_guess_and_outlive_a_connection",
)
"""These are a node's own, and the page asks for them again whenever it reconnects."""
SENT_AT_ONCE = ("test_a_seat_has_one_job_at_a_time_and_is_answered_meanwhile",)
"""These need a command to arrive while the one before it is still at work."""


@pytest.fixture(params=[1, 3], ids=["one node", "three nodes"])
async def stage(request, make_nodes):
    name = request.node.originalname
    if request.param > 1 and name in KEPT_BY_ONE_NODE:
        pytest.skip("It is not promised across nodes.")
    return await make_nodes(request.param, in_step=name not in SENT_AT_ONCE)


def scenarios(module):
    """Its tests that take whichever stage they are given."""
    for name, test in vars(module).items():
        if name.startswith("test_") and "stage" in inspect.signature(test).parameters:
            assert name not in globals()
            yield name, test


for module_name in MODULES.split():
    globals().update(scenarios(importlib.import_module(f"tests.server.{module_name}")))

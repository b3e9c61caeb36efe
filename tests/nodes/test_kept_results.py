"""What people keep, on Valkey: on one node, and with the clients dealt to three."""

import inspect

import pytest

from tests.server.people import test_activities, test_challenges, test_desk, test_keeper


@pytest.fixture(params=[1, 3], ids=["one node", "three nodes"])
async def stage(request, make_nodes):
    return await make_nodes(request.param)


for module in (test_keeper, test_desk, test_activities, test_challenges):
    for name, test in vars(module).items():
        if name.startswith("test_") and "stage" in inspect.signature(test).parameters:
            globals()[name] = test

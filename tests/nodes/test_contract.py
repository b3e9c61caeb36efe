"""What every store must do, on Valkey."""

import pytest

from mastermind_server.nodes.node import open_node
from tests.server.storage.test_contract import *  # noqa: F403


@pytest.fixture
async def store(engine):
    async with open_node(engine.url) as node:
        yield node.store

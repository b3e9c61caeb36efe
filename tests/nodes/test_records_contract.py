"""What every keeper of people's records must do, on Valkey."""

import pytest

from mastermind_server.nodes.node import open_node
from mastermind_server.nodes.people import ValkeyRecords
from mastermind_server.storage.records import RECORD_LIMITS
from tests.server.storage.test_records_contract import *  # noqa: F403


@pytest.fixture
async def open_records(engine, calendar):
    async with open_node(engine.url) as node:

        async def open_records(**limits):
            return ValkeyRecords(node.cluster.link, calendar.now, RECORD_LIMITS._replace(**limits))

        yield open_records

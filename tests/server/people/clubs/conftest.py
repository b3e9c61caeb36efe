import pytest

from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.clubs import Class


@pytest.fixture
async def stage(make_stage):
    return await make_stage(False, records=SqliteRecords(), web=True)


@pytest.fixture
async def club(stage):
    return await Class.of(stage, "Ada Byron", "Bo Chen", "Cy Diaz")

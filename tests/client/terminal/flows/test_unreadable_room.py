"""A terminal that cannot read a room says so, and offers the room's page if there is one."""

import pytest

from mastermind_client.network import session
from mastermind_shared.protocol.codec import decode_from_server
from tests.support.windows import Windows


@pytest.fixture(autouse=True)
def rules_of_a_later_release(monkeypatch):
    def decode(frame):
        return decode_from_server(frame.replace(b'"bulls"', b'"hexagons"'))

    monkeypatch.setattr(session, "decode_from_server", decode)


@pytest.mark.parametrize("web", [True, False])
async def test_a_room_that_cannot_be_read_from_the_start(make_stage, web):
    stage = await make_stage(web=web)
    ada = await stage.create(rules="bulls")
    async with Windows() as windows:
        error = await windows.start("join", f"{stage.address}/{ada.room}", "--name=Bo").error()
    assert "This Mastermind cannot read the room." in str(error)
    assert str(error).endswith(f"http://127.0.0.1:{stage.port}/{ada.room}") == web


async def test_a_room_that_changes_to_such_rules(make_stage):
    stage = await make_stage(web=True)
    ada = await stage.create()
    async with Windows() as windows:
        bo = await windows.enter("join", f"{stage.address}/{ada.room}", "--name=Bo")
        await ada.do("configure", rules="bulls")
        assert str(await bo.error()).endswith(f"http://127.0.0.1:{stage.port}/{ada.room}")

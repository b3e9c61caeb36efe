"""What the server logs when something goes wrong."""

import logging
import subprocess
import sys

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.programs import LOOPBACK, PATIENCE
from tests.support.rooms import BareLink, Wire, eventually


async def test_diagnostic_logs_hold_no_secret_token_or_password(make_stage, caplog):
    caplog.set_level(logging.DEBUG)
    stage = await make_stage()
    ada = await stage.create(role="breaker", password="sesame")
    await ada.do("start")
    stage.database.close()
    assert await ada.attempt("guess", round=1, turn=1, code="RWGG") == "storage_failed"
    await ada.link.close()
    await eventually(lambda: caplog.records)
    assert not any(text in caplog.text for text in ("RWGG", "sesame", ada.seated["token"]))


SERVE_WITH_A_BUG = """
import sys
from mastermind.cli import main
from mastermind_server import referee

def decide(draft, sender, command):
    raise ValueError(command.text)

referee.decide = decide
main(["serve", *sys.argv[1:]])
"""


async def log_of_a_bug():
    """What `serve` logs when the referee crashes on a line of chat, and quotes it."""
    command = [sys.executable, "-c", SERVE_WITH_A_BUG, *LOOPBACK]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    try:
        url = server.stdout.readline().split()[-1]
        async with connect(f"{url}/v1", proxy=None) as websocket:
            ada = Wire(BareLink(websocket))
            await ada.do("create", name="Ada")
            with pytest.raises(ConnectionClosed, match="1011"):
                await ada.do("chat", text="RWGG")
    finally:
        server.terminate()
        _, log = server.communicate(timeout=PATIENCE)
    return log


async def test_a_bug_is_logged_by_its_type_and_place_without_its_message(monkeypatch):
    monkeypatch.delenv("MASTERMIND_DEBUG", raising=False)
    log = await log_of_a_bug()
    assert "internal ValueError in decide (__main__, line 7), from rule (mastermind_server." in log
    assert "Traceback" not in log and "RWGG" not in log


async def test_debugging_shows_the_servers_traceback(monkeypatch):
    monkeypatch.setenv("MASTERMIND_DEBUG", "1")
    log = await log_of_a_bug()
    assert "Traceback" in log and "in decide" in log and "ValueError: RWGG" in log

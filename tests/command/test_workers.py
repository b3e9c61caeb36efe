"""A real server's worker processes: they do all of the searching, and end with it."""

import json
import signal
import sys
from datetime import date
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

from mastermind_shared.protocol import PATH
from tests.support.rooms import BareLink, Wire, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


async def ask_for_every_kind_of_search(ada):
    await ada.do("create", name="Ada", role="breaker", solo=True, evasive=True, features=["view"])
    await ada.do("start")
    for turn, guess in enumerate(("RRYY", "RRYY"), 1):
        await ada.guess(turn, guess)
    for command, fields in (
        ("advise", {"guess": "BBGG"}),
        ("advise", {}),
        ("count", {"on": True}),
        ("facts", {"on": True}),
        ("resign", {"round": 1}),
        ("review", {"seat": 1}),
        ("retry", {"round": 1, "seat": 1, "turn": 2}),
        ("act", {"action": "hint"}),
        ("act", {"text": "BBGG"}),
        ("export", {"format": "json"}),
    ):
        await ada.do(command, **fields)
    assert json.loads(ada.messages[-2]["text"])["results"][0]["accuracy"] >= 0
    await ada.do("list_kept", card=ada.card)
    key = ada.messages[-2]["games"][0]["key"]
    for command, fields in (
        ("open_kept", {"key": key}),
        ("replay_kept", {"key": key}),
        ("review_kept", {"key": key, "round": 1, "board": 1}),
        ("show_stats", {"today": str(date.today())}),
        ("export_all", {}),
        *(("open_activity", {"name": name}) for name in ("learn", "assist", "puzzle", "train")),
        ("act", {"action": "resign"}),
    ):
        await ada.do(command, **fields, **({} if command == "act" else {"card": ada.card}))


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
async def test_workers_do_all_the_searching_and_end_with_their_server(programs, ending):
    server, address = programs.serve()
    pid = server.child.pid
    async with connect(f"ws://{address}{PATH}", proxy=None) as websocket:
        ada = Wire(BareLink(websocket))
        assert not children_of(pid)
        if ending == "SIGTERM":
            await ask_for_every_kind_of_search(ada)
        else:
            await ada.do("new_card")
            await ada.do("open_activity", name="learn", card=ada.messages[-2]["card"])
    workers = children_of(pid)
    assert workers
    assert "numpy" not in Path(f"/proc/{pid}/maps").read_text()

    server.signal(getattr(signal, ending))
    await eventually(lambda: not any(map(is_running, [pid, *workers])))
    assert "worker" not in server.text

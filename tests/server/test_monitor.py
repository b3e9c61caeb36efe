"""What the operator is told, in the log and at /metrics."""

import logging
import re
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mastermind_server.limits import NO_LIMITS
from mastermind_server.monitor import Monitor
from tests.support.http import fetch, request
from tests.support.peers import Peers


def samples(port):
    page = request(port, "/metrics")
    assert page.headers["Content-Type"].startswith("text/plain")
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page.body.decode())
        for sample in family.samples
    }


async def test_a_rooms_life_is_logged_without_anything_that_was_typed(make_stage, caplog):
    caplog.set_level(logging.DEBUG, logger="mastermind_server")
    stage = await make_stage(sockets=False)
    ada = await stage.create(role="breaker", rounds=1, password="sesame")
    await ada.do("start")
    await ada.do("chat", text="hello")
    assert await ada.attempt("guess", round=1, turn=1, code="RWG") == "bad_code"
    await ada.guess(1, "RWGG")
    await ada.do("leave")
    await stage.wait(61)
    assert caplog.messages == [
        f"Room {ada.room} opened: classic, 4x6.",
        "Refused this process: bad_code.",
        f"Room {ada.room} ended a match: 1 round, 1 player.",
        f"Room {ada.room} closed, saying: The room has closed, because its players are gone.",
    ]


async def test_a_limit_that_keeps_biting_gets_one_line(make_stage, caplog):
    stage = await make_stage(limits=NO_LIMITS._replace(rooms=1))
    await stage.create()
    bo = await stage.connect()
    for _ in range(5):
        assert await bo.attempt("create", name="Bo") == "server_full"
    assert caplog.messages == ["127.0.0.1 met the limit on rooms (--max-rooms)."]


async def test_a_failing_store_gets_one_line(make_stage, caplog):
    stage = await make_stage(sockets=False)
    _ada, bo = await stage.race("Bo")
    stage.database.close()
    for _ in range(5):
        assert await bo.attempt("guess", round=1, turn=1, code="RWGG") == "storage_failed"
    assert [record.levelname for record in caplog.records] == ["ERROR"]


def test_many_addresses_cannot_flood_the_log_or_hide_another_limit(caplog):
    monitor = Monitor()
    for last in range(200):
        monitor.refused("rate_limited", f"10.0.0.{last}")
    monitor.refused("server_full", "10.0.0.1")
    assert len(caplog.messages) == 11


async def test_metrics_are_off_unless_asked_for(make_stage):
    stage = await make_stage()
    assert (await fetch(stage.port, "/metrics")).status == 404


def test_serve_counts_and_logs_what_happens(programs):
    server, address = programs.serve("--metrics", "--log-level", "warning", "--max-rooms", 1)
    port = int(address.rpartition(":")[2])
    with Peers(address) as peers:
        ada = peers.create()
        bo = peers.join(ada.room, "Bo")
        ada.start("RWGG")
        bo.do("guess", round=1, turn=1, code="RRRR")
        with pytest.raises(AssertionError, match="server_full"):
            peers.create()
        server.until(lambda: samples(port)["mastermind_loop_lag_seconds_count",])
        found = samples(port)
    assert found["mastermind_rooms",] == 1
    assert found["mastermind_connections",] == 3
    assert found["mastermind_guesses_total",] == 1
    assert found["mastermind_refusals_total", "server_full"] == 1
    assert found["mastermind_commit_seconds_count",] >= 5
    manual = (Path(__file__).parents[2] / "docs" / "operating" / "serving.md").read_text("utf-8")
    ours = [name for name, *_labels in found if not name.startswith("process_")]
    series = {re.sub("_(bucket|count|sum)$", "", name) for name in ours}
    assert series == set(re.findall(r"^\| `(mastermind_\w+)`", manual, re.MULTILINE))
    server.shows(r"WARNING 127\.0\.0\.1 met the limit on rooms")
    assert "opened" not in server.text

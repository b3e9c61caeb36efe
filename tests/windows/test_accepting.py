"""A server goes on accepting after a connection fails, which asyncio on Windows would not."""

import asyncio
import errno
import json
import socket
import struct

import pytest

from mastermind_client.network.address import Address
from tests.support.programs import LOOPBACK, ON_WINDOWS, PATIENCE, run

RESET_ON_CLOSE = struct.pack("HH" if ON_WINDOWS else "ii", 1, 0)


def connect_and_reset(address):
    server = Address.parse(address)
    for _ in range(50):  # Only a reset that arrives before the accept makes it fail.
        with socket.create_connection((server.host, server.port), timeout=PATIENCE) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)


def test_serve_outlives_reset_connections_and_logs_nothing(programs):
    server, address = programs.serve()
    connect_and_reset(address)
    assert json.loads(run("rooms", address, "--json")) == []
    server.kill()
    assert "ERROR" not in server.text and "Traceback" not in server.text


def test_a_host_can_be_joined_after_reset_connections(programs):
    ada = programs.piped("host", *LOOPBACK)
    connect_and_reset(ada.address)
    ada.type("rwgg")
    assert "You got it!" in run("join", ada.address, input="rwgg\n")


@pytest.mark.skipif(not ON_WINDOWS, reason="Only Windows has the proactor.")
@pytest.mark.parametrize("code", [errno.ECONNABORTED, errno.ENOBUFS, errno.EMFILE])
async def test_a_server_outlives_other_failures_to_accept(make_stage, monkeypatch, code):
    failures = [OSError(code, "Cannot accept.") for _ in range(2)]
    accept = asyncio.IocpProactor.accept

    def fail_at_first(proactor, listener):
        if failures:
            raise failures.pop()
        return accept(proactor, listener)

    monkeypatch.setattr(asyncio.IocpProactor, "accept", fail_at_first)
    stage = await make_stage()
    ada = await stage.create()
    assert ada.seated["token"]
    assert failures == []

"""The advice for a port that the system refuses."""

import errno
import socket

import pytest

from mastermind_server.transport.sockets import listen
from mastermind_shared.errors import ConnectionFailed
from tests.support.programs import ON_WINDOWS


@pytest.fixture(autouse=True)
def every_port_is_refused(monkeypatch):
    """Wine reserves no ports, so the refusal is staged."""

    def refuse(*_, **__):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(socket, "create_server", refuse)


def test_a_high_port_is_called_reserved():
    with pytest.raises(ConnectionFailed, match=r"Port 7326 is reserved.*--port \(0 picks"):
        listen("127.0.0.1", 7326)


def test_a_low_port_takes_privileges_except_on_windows():
    advice = "is reserved" if ON_WINDOWS else "above 1023"
    with pytest.raises(ConnectionFailed, match=advice):
        listen("127.0.0.1", 80)

"""A real Valkey or Redis on loopback, in a folder of its own."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import time

import pytest

from tests.support.nginx import free_port
from tests.support.programs import PATIENCE

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def engine_program():
    """MASTERMIND_ENGINE names one, if both are installed and the other is wanted."""
    names = [os.environ.get("MASTERMIND_ENGINE"), "valkey-server", "redis-server"]
    found = [shutil.which(name) for name in names if name]
    programs = [program for program in found if program]
    if programs and importlib.util.find_spec("valkey"):
        return programs[0]
    reason = 'It needs valkey-server or redis-server, and the extra "valkey".'
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


class Engine:
    """It keeps its port and its files over a restart. `client` options reach a guarded one."""

    def __init__(self, folder, *flags, port=None, **client):
        self._program = engine_program()
        self.folder = folder
        self.flags = flags
        self.port = port or free_port()
        self.url = f"valkey://127.0.0.1:{self.port}"
        self._client_options = client
        folder.mkdir(exist_ok=True)
        self.start()

    def start(self, until_loaded=True):
        import valkey

        place = ("--bind", "127.0.0.1", "--port", str(self.port), "--dir", self.folder)
        quiet = ("--save", "", "--logfile", "engine.log")
        self.process = subprocess.Popen([self._program, *place, *quiet, *self.flags])
        self.client = valkey.Valkey("127.0.0.1", self.port, **self._client_options)
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(valkey.ConnectionError):
                if not self.client.info()["loading"] or not until_loaded:
                    return
            assert self.process.poll() is None, (self.folder / "engine.log").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()

    close = kill

    def do(self, *command):
        return self.client.execute_command(*command)

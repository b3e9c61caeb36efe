"""The installed command, behind pipes or in a real terminal that pyte reads."""

import os
import re
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

COMMAND = str(Path(sysconfig.get_path("scripts")) / "mastermind")
LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")
PATIENCE = 40
ON_WINDOWS = sys.platform == "win32"

needs_signals = pytest.mark.skipif(ON_WINDOWS, reason="It sends POSIX signals.")


def run(*arguments, input="", status=0, env=None, prefix=()):
    """Everything that the command printed."""
    result = subprocess.run(
        [*prefix, COMMAND, *map(str, arguments)],
        input=input if isinstance(input, bytes) else input.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=PATIENCE,
        env=os.environ | (env or {}),
    )
    output = result.stdout.decode().replace(os.linesep, "\n")
    assert result.returncode == status, output
    assert "Traceback" not in output
    return output


class Program:
    """What a piped program and one in a terminal have in common."""

    def __init__(self, child):
        self.child = child
        self.output = ""

    def pump(self):
        import pexpect

        try:
            data = self.child.read_nonblocking(65536, 0.02)
        except (pexpect.TIMEOUT, pexpect.EOF):
            data = ""
        if not data:
            time.sleep(0.01)
        self.output += data
        return data

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting. It shows:\n{self.text}"
            self.pump()
        return found

    def shows(self, pattern):
        """Wait for a regular expression, and return its match."""
        return self.until(lambda: re.search(pattern, self.text))

    @property
    def address(self):
        return self.shows(r"mastermind join (\S+)\s")[1]

    def status(self):
        self.until(lambda: self.exit_status() is not None)
        while self.pump():
            pass
        assert "Traceback" not in self.output
        return self.exit_status()


class Piped(Program):
    def pump(self):
        data = super().pump()
        self.output = self.output.replace(os.linesep, "\n")
        return data

    @property
    def text(self):
        return self.output

    def type(self, line):
        self.child.sendline(line)

    def signal(self, number):
        self.child.proc.send_signal(number)

    def exit_status(self):
        return self.child.proc.poll()

    def kill(self):
        self.child.proc.kill()
        self.child.proc.wait()
        if ON_WINDOWS:  # That was the launcher. Its Python, with the ports and locks, ends later.
            self.until(lambda: self.child.flag_eof)


class Terminal(Program):
    def __init__(self, child, columns, rows):
        import pyte

        super().__init__(child)
        child.delaybeforesend = None
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self.screen)

    def pump(self):
        self._stream.feed(data := super().pump())
        return data

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, keys):
        self.child.send(keys)

    def type(self, line):
        self.press(f"{line}\r")

    def click(self, pattern):
        """Click where a pattern's match begins."""
        row, column = divmod(self.shows(pattern).start(), self.screen.columns + 1)
        self.press(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def exit_status(self):
        return None if self.child.isalive() else self.child.exitstatus

    def kill(self):
        self.child.terminate(force=True)


class Programs:
    def __init__(self):
        self._started = []

    def piped(self, *arguments, prefix=(), **options):
        from pexpect.popen_spawn import PopenSpawn

        command = [*prefix, COMMAND, *map(str, arguments)]
        self._started.append(Piped(PopenSpawn(command, encoding="utf-8", **options)))
        return self._started[-1]

    def terminal(self, *arguments, size=(80, 24), env=None, prefix=()):
        if ON_WINDOWS:
            pytest.skip("Windows has no pseudo-terminals that these tests can drive.")
        import pexpect

        program, *words = *prefix, COMMAND, *map(str, arguments)
        child = pexpect.spawn(
            program,
            words,
            encoding="utf-8",
            dimensions=size[::-1],
            env=os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | (env or {}),
        )
        self._started.append(Terminal(child, *size))
        return self._started[-1]

    def serve(self, *arguments, **options):
        """A running server and its address."""
        server = self.piped("serve", *LOOPBACK, *arguments, **options)
        if any("--public-url" in str(argument) for argument in arguments):
            return server, server.shows(r"Listening on ws://(\S+)\s")[1]
        return server, server.address

    def close(self):
        for program in self._started:
            program.kill()

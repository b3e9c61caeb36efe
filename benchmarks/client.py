"""The client's start, repaint and idle cost. Usage: client.py [COMMAND OF textual-mastermind]"""

import asyncio
import contextlib
import os
import re
import statistics
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import pexpect
import psutil

import mastermind
from mastermind_shared.language import language_for, speaking, tr

COMMAND = str(Path(sysconfig.get_path("scripts")) / "mastermind")
RUNS = 60
FRAME = 1 / 60
IDLE_SECONDS = 10
READ_SIZE = 2**16
BACKSPACE = "\x7f"
OTHER_PUPILS = 29
BASELINE = "import prompt_toolkit"
SOLO = "mastermind solo"
SOLO_IN_GERMAN = "mastermind solo --language de"


def terminal(*command: str, size: tuple[int, int] = (80, 24)) -> pexpect.spawn:
    """Start a program in a pseudo-terminal of `size` columns and rows."""
    program, *words = command
    columns, rows = size
    child = pexpect.spawn(program, words, dimensions=(rows, columns))
    # pexpect's own pauses would be counted as the program's.
    child.delaybeforesend = None
    child.delayafterread = None
    return child


def seconds_until(text: str, command: list[str]) -> float:
    """How long a program takes from its start to showing some text."""
    began = time.perf_counter()
    with contextlib.closing(terminal(*command)) as child:
        child.expect(text.encode())
        return time.perf_counter() - began


def first_question(code: str) -> str:
    """A pattern for the question of a solo game's first screen, in a language."""
    language = language_for(code)
    assert language is not None
    with speaking(language):
        return re.escape(tr("Guess #{turn}:", turn=1))


def median_ratio(seconds: list[float], others: list[float]) -> float:
    return statistics.median(own / other for own, other in zip(seconds, others, strict=True))


def measure_start_up(peer: list[str]) -> None:
    contenders = {
        BASELINE: ("done", [sys.executable, "-c", "import prompt_toolkit; print('done')"]),
        SOLO: (first_question("en"), [COMMAND, "solo"]),
        SOLO_IN_GERMAN: (first_question("de"), [COMMAND, "solo", "--language", "de"]),
    }
    if peer:
        contenders["textual-mastermind"] = ("Mastermind", peer)

    # pip compiles what it installs. A checkout's bytecode is written by a first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for first_text, command in contenders.values():
        seconds_until(first_text, command)

    # They take turns, so that a busy moment on the machine slows all of them alike.
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for run in range(RUNS):
        in_turn = list(contenders.items())
        for name, (first_text, command) in in_turn[::-1] if run % 2 else in_turn:
            times[name].append(seconds_until(first_text, command))

    for name, seconds in times.items():
        milliseconds = statistics.median(seconds) * 1000
        print(f"{name}: {milliseconds:.0f} ms, {median_ratio(seconds, times[BASELINE]):.2f}x")
    print(f"German against English: {median_ratio(times[SOLO_IN_GERMAN], times[SOLO]):.2f}x")


def drain(child: pexpect.spawn, quiet: float) -> None:
    """Read until the program has written nothing for `quiet` seconds."""
    with contextlib.suppress(pexpect.TIMEOUT):
        while child.read_nonblocking(READ_SIZE, timeout=quiet):
            pass


def repaint_seconds(child: pexpect.spawn) -> float:
    """The median time from a key to the first output that follows it."""
    repaints = []
    for key in ["r", BACKSPACE] * RUNS:
        began = time.perf_counter()
        child.send(key)
        child.read_nonblocking(READ_SIZE, timeout=5)
        repaints.append(time.perf_counter() - began)
        drain(child, quiet=0.05)
    return statistics.median(repaints)


def idle_share(child: pexpect.spawn) -> float:
    """The share of one core that the program uses while nothing happens."""
    process = psutil.Process(child.pid)
    before = process.cpu_times()
    time.sleep(IDLE_SECONDS)
    after = process.cpu_times()
    used = (after.user - before.user) + (after.system - before.system)
    return used / IDLE_SECONDS


def measure_screen(name: str, child: pexpect.spawn) -> None:
    drain(child, quiet=0.5)
    repaint = repaint_seconds(child)
    idle = idle_share(child)
    print(f"{name}: repaint {repaint * 1000:.1f} ms, {repaint / FRAME:.2f} frames; idle {idle:.1%}")


async def fill_board(pupil: mastermind.Session) -> None:
    await pupil.next_turn()
    for code in ("RRRY", "YYBB", "GGPP", "WWRB"):
        with contextlib.suppress(mastermind.Refusal):  # An earlier guess was the code.
            await pupil.guess(code)


async def measure_classroom() -> None:
    """A player's screen and two projectors, in the middle of a round of thirty."""
    async with contextlib.AsyncExitStack() as stack:

        def start(*words: str, size: tuple[int, int] = (80, 24)) -> pexpect.spawn:
            child = terminal(COMMAND, *words, size=size)
            stack.callback(child.close)
            return child

        server = start("serve", "--bind", "127.0.0.1", "--port", "0")
        server.expect(r"ws://(\S+)\s")
        address = server.match[1].decode()
        teacher = await stack.enter_async_context(
            mastermind.create_room(address, "Teacher", role="spectator", rounds=3)
        )
        pupils = [
            await stack.enter_async_context(mastermind.connect(address, f"Pupil {number}"))
            for number in range(OTHER_PUPILS)
        ]
        screens = {
            "Player, 80x24": start("join", address),
            "Projector, 80x24": start("watch", address),
            "Projector, 160x45": start("watch", address, size=(160, 45)),
        }
        for child in screens.values():
            child.expect("Waiting")
        await teacher.send("start")
        for pupil in pupils:
            await fill_board(pupil)
        for name, child in screens.items():
            await asyncio.to_thread(measure_screen, name, child)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MASTERMIND_HOME": home, "TERM": "xterm-256color"}
        measure_start_up(peer=sys.argv[1:])
        asyncio.run(measure_classroom())

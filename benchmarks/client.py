"""The client's start, repaint and idle cost. Usage: client.py [COMMAND OF textual-mastermind]"""

import asyncio
import contextlib
import os
import statistics
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import pexpect
import psutil

import mastermind

COMMAND = str(Path(sysconfig.get_path("scripts")) / "mastermind")
RUNS = 25
FRAME = 1 / 60


def terminal(*command: str, size: tuple[int, int] = (80, 24)) -> pexpect.spawn:
    child = pexpect.spawn(command[0], list(command[1:]), dimensions=size[::-1])
    child.delaybeforesend = child.delayafterread = None
    return child


def seconds_until(text: str, *command: str) -> float:
    began = time.perf_counter()
    with contextlib.closing(terminal(*command)) as child:
        child.expect(text)
        return time.perf_counter() - began


def start_up(peer: list[str]) -> None:
    contenders = {
        "import prompt_toolkit": (
            "done",
            sys.executable,
            "-c",
            "import prompt_toolkit; print('done')",
        ),
        "mastermind solo": ("Guess #1", COMMAND, "solo"),
    } | ({"textual-mastermind": ("Mastermind", *peer)} if peer else {})
    runs = [[seconds_until(*contender) for contender in contenders.values()] for _ in range(RUNS)]
    for place, name in enumerate(contenders):
        ratio = statistics.median(run[place] / run[0] for run in runs)
        print(f"{name}: {statistics.median(run[place] for run in runs) * 1e3:.0f} ms, {ratio:.2f}x")


def drain(child: pexpect.spawn, quiet: float) -> None:
    with contextlib.suppress(pexpect.TIMEOUT):
        while child.read_nonblocking(2**16, quiet):
            pass


def measure_screen(name: str, child: pexpect.spawn) -> None:
    drain(child, 0.5)
    repaints = []
    for key in "r\x7f" * 25:
        began = time.perf_counter()
        child.send(key)
        child.read_nonblocking(2**16, 5)
        repaints.append(time.perf_counter() - began)
        drain(child, 0.05)
    process = psutil.Process(child.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(10)
    idle = (sum(process.cpu_times()[:2]) - before) / 10
    repaint = statistics.median(repaints)
    print(f"{name}: repaint {repaint * 1e3:.1f} ms, {repaint / FRAME:.2f} frames; idle {idle:.1%}")


async def classroom() -> None:
    async with contextlib.AsyncExitStack() as stack:

        def started(*words: str, size: tuple[int, int] = (80, 24)) -> pexpect.spawn:
            return stack.enter_context(contextlib.closing(terminal(COMMAND, *words, size=size)))

        server = started("serve", "--bind", "127.0.0.1", "--port", "0")
        server.expect(r"ws://(\S+)\s")
        address = server.match[1].decode()
        seat = stack.enter_async_context
        owner = await seat(mastermind.create_room(address, "Teacher", role="spectator", rounds=3))
        pupils = [await seat(mastermind.connect(address, f"Pupil {n}")) for n in range(29)]
        screens = {
            "Player, 80x24": started("join", address),
            "Projector, 80x24": started("watch", address),
            "Projector, 160x45": started("watch", address, size=(160, 45)),
        }
        for child in screens.values():
            child.expect("Waiting")
        await owner.send("start")
        for pupil in pupils:
            await pupil.next_turn()
            for code in ("RRRY", "YYBB", "GGPP", "WWRB"):
                with contextlib.suppress(mastermind.Refusal):
                    await pupil.guess(code)
        for name, child in screens.items():
            await asyncio.to_thread(measure_screen, name, child)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MASTERMIND_HOME": home, "TERM": "xterm-256color"}
        start_up(sys.argv[1:])
        asyncio.run(classroom())

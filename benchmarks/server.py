"""The server beside two that only relay. Usage: server.py [guess] [crowd] [growth]

All three run on uvloop. They take alternating slices, so that a noisy machine slows them all alike.
"""

import asyncio
import statistics
import sys
import time
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

from contenders import GUESSES, Bare, Contender, Mastermind, Room, SocketIO
from websockets.sync.client import connect

from mastermind_server.transport.sockets import connection_allowance

SLICES = 9
CROWD = 5_000
UNITS = {"us": 1e6, "ms": 1e3, "KiB": 1 / 1024}
"""How many of each unit make a second, or a byte."""


async def cpu_per_guess(groups: dict[str, list[Room]], guesses: int) -> dict[str, list[float]]:
    """Seconds of server CPU in each slice, for each group of rooms."""
    costs: dict[str, list[float]] = {name: [] for name in groups}
    for _ in range(SLICES):
        for name, rooms in groups.items():
            before = rooms[0].server.cpu
            await asyncio.gather(*(room.play(guesses // len(rooms)) for room in rooms))
            costs[name].append((rooms[0].server.cpu - before) / guesses)
    return costs


def report(title: str, samples: dict[str, list[float]], unit: str) -> None:
    """Each median, and its ratio to the first, taken slice by slice."""
    print(title)
    base = next(iter(samples.values()))
    for name, values in samples.items():
        ratio = statistics.median(a / b for a, b in zip(values, base, strict=True))
        print(f"  {name:28}{statistics.median(values) * UNITS[unit]:8.1f} {unit}  {ratio:5.2f}x")


async def open_rooms(server: Contender, count: int) -> list[Room]:
    return [await Room.open(server, breakers=4) for _ in range(count)]


async def guess(stack: ExitStack) -> None:
    servers = [stack.enter_context(kind()) for kind in (Bare, Mastermind, SocketIO)]
    groups = {server.name: await open_rooms(server, 50) for server in servers}
    report("CPU per guess, 50 rooms of 4", await cpu_per_guess(groups, 5_000), "us")


async def crowd(stack: ExitStack) -> None:
    groups, memory = {}, {}
    for kind in (Bare, Mastermind):
        server = stack.enter_context(kind())
        room = await Room.open(server, breakers=1)
        await room.play(1)
        before = server.memory
        await room.fill(CROWD)
        await room.play(1)
        groups[server.name] = [room]
        memory[server.name] = [(server.memory - before) / CROWD]
    report(f"Memory per idle connection, at {CROWD:,}", memory, "KiB")
    report(f"CPU to reach {CROWD:,} spectators", await cpu_per_guess(groups, 10), "ms")
    waits = {}
    with ProcessPoolExecutor(1) as bystander:
        for name, (room,) in groups.items():
            probe = bystander.submit(longest_wait, room.server.url, 3.0)
            while not probe.done():
                await room.play(1)
            waits[name] = [probe.result()]
    report("Longest wait of another connection meanwhile", waits, "ms")


def longest_wait(url: str, seconds: float) -> float:
    """From another process, so that the load's own backlog is not counted."""
    waits = []
    end = time.monotonic() + seconds
    with connect(url, proxy=None) as link:
        while time.monotonic() < end:
            began = time.monotonic()
            link.send('{"type":"list","room":"aside"}')
            link.recv()
            waits.append(time.monotonic() - began)
            time.sleep(0.002)
    return max(waits)


async def growth(stack: ExitStack) -> None:
    # Some of the growth is any server's: more rooms and sockets than the processor's cache holds.
    for kind in (Mastermind, Bare):
        by_rooms = {}
        for count in (50, 500):
            by_rooms[f"{count} rooms"] = await open_rooms(stack.enter_context(kind()), count)
        report(f"CPU per guess, by rooms: {kind.name}", await cpu_per_guess(by_rooms, 5_000), "us")

    by_length = {}
    for length in (7_000, 70_000):
        room = await Room.open(stack.enter_context(Mastermind()), breakers=4)
        await room.play(length)
        by_length[f"after {length:,} events"] = [room]
    whole_rounds = 4 * GUESSES * len(room.breakers)  # So that every slice does the same work.
    report("CPU per guess, by the log's length", await cpu_per_guess(by_length, whole_rounds), "us")


def chosen(parts: Collection[str]) -> list[str]:
    """The parts that the command line names, or else all of them."""
    wanted = sys.argv[1:] or list(parts)
    for name in wanted:
        if name not in parts:
            sys.exit(f"There is no benchmark {name!r}. Choose from {', '.join(parts)}.")
    return wanted


async def main() -> None:
    connection_allowance(3 * CROWD)
    parts = {"guess": guess, "crowd": crowd, "growth": growth}
    wanted = chosen(parts)
    for name in wanted:
        with ExitStack() as stack:
            await parts[name](stack)


if __name__ == "__main__":
    asyncio.run(main())

"""The server beside two that only relay. Usage: server.py [guess] [crowd] [growth]

Contenders take alternating slices, so that a noisy machine slows them all alike.
"""

import asyncio
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

from contenders import Bare, BareOnUvloop, Mastermind, Room, SocketIO
from websockets.sync.client import connect

from mastermind_server.transport.sockets import connection_allowance

SLICES = 9
CROWD = 5_000


async def cpu_per_guess(groups: dict[str, list[Room]], guesses: int) -> dict[str, list[float]]:
    """Seconds of server CPU in each slice, for each group of rooms."""
    costs: dict[str, list[float]] = {name: [] for name in groups}
    for _ in range(SLICES):
        for name, rooms in groups.items():
            before = rooms[0].server.cpu
            await asyncio.gather(*(room.play(guesses // len(rooms)) for room in rooms))
            costs[name].append((rooms[0].server.cpu - before) / guesses)
    return costs


def report(title: str, samples: dict[str, list[float]], scale: float, unit: str) -> None:
    """Each median, and its ratio to the first, taken slice by slice."""
    print(title)
    base = next(iter(samples.values()))
    for name, values in samples.items():
        ratio = statistics.median(a / b for a, b in zip(values, base, strict=True))
        print(f"  {name:28}{statistics.median(values) * scale:8.1f} {unit}  {ratio:5.2f}x")


async def open_rooms(server: Bare, count: int) -> list[Room]:
    return [await Room.open(server, breakers=4) for _ in range(count)]


async def guess(stack: ExitStack) -> None:
    servers = [stack.enter_context(kind()) for kind in (Bare, BareOnUvloop, Mastermind, SocketIO)]
    groups = {server.name: await open_rooms(server, 50) for server in servers}
    report("CPU per guess, 50 rooms of 4", await cpu_per_guess(groups, 5_000), 1e6, "us")


async def crowd(stack: ExitStack) -> None:
    groups, memory = {}, {}
    for kind in (Bare, Mastermind):
        server = stack.enter_context(kind())
        room = await Room.open(server, breakers=1)
        await room.play(1)
        before = server.memory
        await room.fill(CROWD)
        await room.play(1)
        groups[server.name], memory[server.name] = [room], [(server.memory - before) / CROWD]
    report(f"Memory per idle connection, at {CROWD:,}", memory, 1 / 1024, "KiB")
    report(f"CPU to reach {CROWD:,} spectators", await cpu_per_guess(groups, 10), 1e3, "ms")
    waits = {}
    with ProcessPoolExecutor(1) as bystander:
        for name, (room,) in groups.items():
            probe = bystander.submit(longest_wait, room.server.url, 3.0)
            while not probe.done():
                await room.play(1)
            waits[name] = [probe.result()]
    report("Longest wait of another connection meanwhile", waits, 1e3, "ms")


def longest_wait(url: str, seconds: float) -> float:
    """From another process, so that the load's own backlog is not counted."""
    waits, end = [], time.monotonic() + seconds
    with connect(url, proxy=None) as link:
        while (began := time.monotonic()) < end:
            link.send('{"type":"list","room":"aside"}')
            link.recv()
            waits.append(time.monotonic() - began)
            time.sleep(0.002)
    return max(waits)


async def growth(stack: ExitStack) -> None:
    sizes = {f"{count} rooms": count for count in (50, 500)}
    groups = {
        name: await open_rooms(stack.enter_context(Mastermind()), count)
        for name, count in sizes.items()
    }
    report("CPU per guess, by rooms", await cpu_per_guess(groups, 5_000), 1e6, "us")
    groups = {}
    for length in (7_000, 70_000):
        groups[f"after {length:,} events"] = rooms = await open_rooms(
            stack.enter_context(Mastermind()), 1
        )
        await rooms[0].play(length)
    report("CPU per guess, by the log's length", await cpu_per_guess(groups, 1_584), 1e6, "us")


async def main() -> None:
    connection_allowance(3 * CROWD)
    for part in (guess, crowd, growth):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with ExitStack() as stack:
                await part(stack)


if __name__ == "__main__":
    asyncio.run(main())

"""What long logs cost everybody else. Usage: long_logs.py [start] [joiners] [prune] [class]

The first three begin with ten rooms of 97,000 events, in a database as the first release wrote it.
The last times a terminal that joins a class of 30 in its 300th round.
"""

import asyncio
import json
import os
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bystander import Bystander, report
from contenders import GUESSES, RULES, Mastermind

from mastermind_client.network.address import Address
from mastermind_client.network.session import RoomSession
from mastermind_client.network.socket_link import socket_dialer
from mastermind_server.clock import Clock
from mastermind_server.limits import NO_LIMITS
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.services import Services
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.transport.memory import MemoryLink
from mastermind_shared.protocol.commands import Join
from server import chosen

ROOMS = [f"LNG{letter}" for letter in "BCDFGHJKLM"]
EVENTS = 97_000
BREAKERS = 4
JOINERS = 30
PUPILS = 30
CLASS_ROUNDS = 300
CLASS_GUESSES = 6
STARTS = 5
PRUNED_SIZE = 2**20
MOST_SAMPLES = 300
DATABASE = "serve-1.db"
AS_RELEASED = """
DROP TABLE journal; DROP TABLE summaries; DROP TABLE snapshots;
PRAGMA user_version = 1; PRAGMA auto_vacuum = NONE; VACUUM;
"""
COPY_ROOM = """
INSERT INTO entries
SELECT :copy, seq, CAST(replace(public, :field || :room, :field || :copy) AS BLOB),
    private, audience, seal
FROM entries WHERE room = :room
"""


async def play_long_room(store: SqliteStore, breakers: int, guesses: int, rounds: int) -> str:
    """Race these rounds to the last guess, and return the room's code."""
    lobby = Lobby(Services(store, Clock()), NO_LIMITS)
    await lobby.start()
    links = [MemoryLink(lobby) for _ in range(breakers)]

    async def send(link: MemoryLink, kind: str, **fields: object) -> None:
        await link.send(json.dumps({"type": kind, **fields}).encode())

    await send(links[0], "create", name="Ada", role="breaker", rules={**RULES, "guesses": guesses})
    (room,) = lobby.rooms.values()
    for link in links[1:]:
        await send(link, "join", room=room.code, name="Bo")
    for round in range(1, rounds + 1):
        await send(links[0], "start")
        for turn in range(1, guesses + 1):
            for link in links:
                await send(link, "guess", round=round, turn=turn, code="RRYY")
    lobby.stop()
    return room.code


async def write_released_database(path: Path) -> None:
    with closing(SqliteStore(path)) as store:
        events_in_a_round = BREAKERS * GUESSES + 3
        room = await play_long_room(store, BREAKERS, GUESSES, EVENTS // events_in_a_round + 1)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for copy in ROOMS:
            db.execute(COPY_ROOM, {"room": room, "copy": copy, "field": '"room":"'})
        db.execute("DELETE FROM entries WHERE room = ?", (room,))
        db.executescript(AS_RELEASED)


def fresh_home(released: Path) -> Path:
    home = released.parent / "home"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    shutil.copy(released, home / DATABASE)
    return home


def megabytes(home: Path) -> float:
    return sum(path.stat().st_size for path in home.glob(f"{DATABASE}*")) / 1e6


def seconds_to_start(home: Path | None) -> float:
    began = time.perf_counter()
    with Mastermind(home=home):
        return time.perf_counter() - began


async def until_upgraded(server: Mastermind, rooms: int) -> None:
    """Wait until so many rooms have both of their snapshots."""
    with closing(sqlite3.connect(server.home / DATABASE)) as db:
        while db.execute("SELECT count(*) FROM snapshots").fetchone()[0] < 2 * rooms:
            await asyncio.sleep(0.1)


async def start(released: Path) -> None:
    times: dict[str, list[float]] = {"empty": [], "as released": [], "upgraded": []}
    for _ in range(STARTS):
        times["empty"].append(seconds_to_start(None))
        times["as released"].append(seconds_to_start(fresh_home(released)))

    home = fresh_home(released)
    with Mastermind(home=home) as server, Bystander(server.url) as bystander:
        began = time.perf_counter()
        loaded = await bystander.play(3)
        await until_upgraded(server, len(ROOMS))
        took = time.perf_counter() - began
        quiet = await bystander.play(3)
    report(f"the upgrade, which makes every snapshot ({took:.0f} s)", quiet, loaded)

    times["upgraded"] = [seconds_to_start(home) for _ in range(STARTS)]
    print(f"Start-up with {len(ROOMS) * EVENTS:,} events")
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"  {name:14}{median:6.2f} s {median / statistics.median(times['empty']):6.2f}x")

    with Mastermind(home=home) as server:
        began = time.perf_counter()
        await server.join(ROOMS[0], "spectator")
        print(f"Loading a room from its snapshot: {time.perf_counter() - began:.2f} s")


async def read_log(server: Mastermind, room: str) -> None:
    """Read the whole log, as cheaply as possible, so that the server sets the pace."""
    link = await server.dial()
    await server.send(link, "join", room=room, role="spectator")
    latest = json.loads(await server.expect(link, "seated"))["latest"]
    for _ in range(latest):
        await link.recv(decode=False)
    await link.close()


async def beside_joiners(server: Mastermind) -> None:
    with Bystander(server.url) as bystander:
        quiet = await bystander.play(2)
        cpu, began = server.cpu, time.perf_counter()
        moves = asyncio.ensure_future(bystander.play(2))
        await asyncio.gather(*(read_log(server, ROOMS[0]) for _ in range(JOINERS)))
        took, cpu = time.perf_counter() - began, server.cpu - cpu
        report(f"{JOINERS} late joiners", quiet, await moves)
    print(f"  They took {took:.1f} s in all, and {cpu / JOINERS * 1e3:.0f} ms of server CPU each.")


async def joiners(released: Path) -> None:
    home = fresh_home(released)
    with closing(sqlite3.connect(home / DATABASE)) as db, db:
        db.execute("DELETE FROM entries WHERE room != ?", (ROOMS[0],))
    with Mastermind(home=home) as server:
        await until_upgraded(server, 1)
        await beside_joiners(server)


async def late_to_class(released: Path) -> None:
    home = released.parent / "class"
    home.mkdir()
    with closing(SqliteStore(home / DATABASE)) as store:
        room = await play_long_room(store, PUPILS, CLASS_GUESSES, CLASS_ROUNDS)
    with Mastermind(home=home) as server:
        await server.join(room, "spectator")  # A class's room is in memory.
        dial = socket_dialer(Address.parse(server.url.removesuffix(server.path)))
        for _ in range(STARTS):
            session = RoomSession(dial)
            cpu, began = time.process_time(), time.perf_counter()
            await session.enter(Join(room, name="Cy"))
            took, cpu = time.perf_counter() - began, time.process_time() - cpu
            print(f"In after {took:.2f} s and {session.table.seq:,} events ({cpu:.2f} s of CPU).")
            await session.close()


async def prune(released: Path) -> None:
    for title, mode in {"a released file": "NONE", "today's file": "INCREMENTAL"}.items():
        home = fresh_home(released)
        with closing(sqlite3.connect(home / DATABASE, isolation_level=None)) as db:
            db.executemany("INSERT INTO closed VALUES (?, 0)", [(room,) for room in ROOMS])
            db.executescript(f"PRAGMA auto_vacuum = {mode}; VACUUM;")
        os.sync()  # Or the server would wait for the disk to take this copy.
        before = largest = megabytes(home)
        with Mastermind(home=home) as server, Bystander(server.url) as bystander:
            began = time.perf_counter()
            loads = []
            while (home / DATABASE).stat().st_size > PRUNED_SIZE and len(loads) < MOST_SAMPLES:
                loads.append(await bystander.play(2))
                largest = max(largest, megabytes(home))
            took = time.perf_counter() - began
            worst = max(loads)._replace(longest=max(waits.longest for waits in loads))
            report(f"a prune of {title}, in its worst 2 s", await bystander.play(2), worst)
            print(f"  {before:.0f} MB, at most {largest:.0f}, then {megabytes(home):.0f}", end="")
            print(f", after {took:.0f} s.")


async def main() -> None:
    parts = {"start": start, "joiners": joiners, "prune": prune, "class": late_to_class}
    wanted = chosen(parts)
    with tempfile.TemporaryDirectory() as folder:
        released = Path(folder) / DATABASE
        await write_released_database(released)
        for name in wanted:
            await parts[name](released)


if __name__ == "__main__":
    asyncio.run(main())

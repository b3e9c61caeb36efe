"""What one client or one crowd can do to a server. Usage: loads.py [NAME...]

`loads.py passwords PYTHON` takes the spectators' client from another installation.

Each load runs beside a bystander in another room.
Clients also use 127.0.0.2 and up, so it needs Linux.
"""

import asyncio
import itertools
import json
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from urllib.parse import urlsplit

from bystander import Bystander, report
from contenders import JOINS_AT_ONCE, Mastermind
from websockets.asyncio.client import ClientConnection, connect

from mastermind_server.limits import Limits
from mastermind_server.transport.sockets import connection_allowance

CROWD = Path(__file__).parent / "peers" / "spectators.py"
SPECTATORS = 400
IDLE = 10_000
LISTERS = 10
SILENT = 1_100
DESCRIPTORS = 1_024
HOARDER = "127.0.0.2"


class UsualServer(Mastermind):
    """With the limits that it has unless an operator changes them."""

    command = (sys.executable, "-m", "mastermind", "serve", "--bind=127.0.0.1", "--port=0")

    @property
    def port(self) -> int:
        return urlsplit(self.url).port

    async def dial_from(self, address: str) -> ClientConnection:
        link = await connect(
            self.url,
            local_addr=(address, 0),
            compression=None,
            proxy=None,
            ping_interval=None,
            max_size=None,
            max_queue=None,
        )
        self._links.append(link)
        return link

    async def try_to_create(self, address: str, **fields: object) -> dict[str, str]:
        """Open a room and hang up. Returns `seated` or `error`."""
        link = await self.dial_from(address)
        await self.send(link, "create", name="Ada", **fields)
        answer = json.loads(await link.recv())
        link.transport.abort()
        return answer


async def seconds_for(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def hoard_rooms(server: UsualServer) -> None:
    for _ in range(Limits().rooms // JOINS_AT_ONCE + 1):
        await asyncio.gather(*(server.try_to_create(HOARDER) for _ in range(JOINS_AT_ONCE)))


async def rooms() -> None:
    """One address opens rooms and hangs up until the server is full, and then ten list them."""
    with UsualServer() as server, Bystander(server.url) as bystander:
        quiet = await bystander.play(3)
        loaded, _ = await asyncio.gather(bystander.play(3), hoard_rooms(server))
        report("one address that opens rooms as fast as it can", quiet, loaded)
        for who, address in {"the same address": HOARDER, "a newcomer": "127.0.0.3"}.items():
            answer = await server.try_to_create(address)
            print(f"  then {who} gets: {answer.get('code', 'a room')}")

        async def keep_listing() -> None:
            link = await server.dial_from(HOARDER)
            began = time.monotonic()
            for count in range(10 * Limits().rate):
                await server.send(link, "list")
                await link.recv(decode=False)
                await asyncio.sleep(began + count / Limits().rate - time.monotonic())

        async def listers() -> None:
            await asyncio.gather(*(keep_listing() for _ in range(LISTERS)))

        await bystander.compare(f"{LISTERS} listers at the limit on commands", listers)


async def passwords(python: str = sys.executable) -> None:
    """A password room's spectators come back after a restart. `python` has their client."""
    with UsualServer() as server:
        watched = (await server.try_to_create(HOARDER, password="sesame"))["room"]
        other = (await server.try_to_create(HOARDER, password="swordfish"))["room"]
        crowd = await asyncio.create_subprocess_exec(
            python,
            CROWD,
            f"127.0.0.1:{server.port}/{watched}",
            "sesame",
            str(SPECTATORS),
            stdout=subprocess.PIPE,
            cwd=server.home,
        )
        try:
            await crowd.stdout.readline()
            server.child.terminate()
            server.child.wait()
            server.launch(f"--port={server.port}")
            back = asyncio.ensure_future(seconds_for(watching(server, watched)))
            entry = await seconds_for(enter(server, other, "swordfish"))
            with Bystander(server.url) as bystander:
                loaded = await bystander.play(2)
                seconds = await back
                report(f"{SPECTATORS} returning spectators", await bystander.play(3), loaded)
            print(f"  all were back in {seconds:.1f} s; another password room took {entry:.2f} s")
        finally:
            crowd.kill()
            await crowd.wait()


async def enter(server: UsualServer, room: str, password: str) -> None:
    link = await server.dial()
    await server.send(link, "join", room=room, name="Bo", password=password)
    await server.expect(link, "seated")


async def watching(server: UsualServer, room: str) -> None:
    link = await server.dial()
    async with asyncio.timeout(60):
        while True:
            await server.send(link, "list", room=room)
            (listing,) = json.loads(await server.expect(link, "rooms"))["rooms"]
            if listing["spectators"] == SPECTATORS:
                return
            await asyncio.sleep(0.05)


async def idle() -> None:
    """Connections that watch a room in which nothing happens, and then SIGTERM."""
    with UsualServer("--max-connections=0") as server, Bystander(server.url) as bystander:
        quiet = await bystander.play(3)
        for number in range(IDLE // JOINS_AT_ONCE):
            address = f"127.0.1.{1 + number % 250}"
            room = (await server.try_to_create(address))["room"]
            await asyncio.gather(*(watch(server, room, address) for _ in range(JOINS_AT_ONCE)))
        before = server.cpu
        await asyncio.sleep(15)
        share = (server.cpu - before) / 15
        report(f"{IDLE:,} idle connections", quiet, await bystander.play(15))
        print(f"  they take {share:.0%} of a core")
        server.child.terminate()
        print(f"  SIGTERM takes {await seconds_for(asyncio.to_thread(server.child.wait)):.2f} s")


async def watch(server: UsualServer, room: str, address: str) -> None:
    link = await server.dial_from(address)
    await server.send(link, "join", room=room, role="spectator")
    await server.expect(link, "seated")


class ServerWithFewFiles(UsualServer):
    command = ("sh", "-c", f'ulimit -n {DESCRIPTORS}; exec "$@"', "sh", *UsualServer.command)


async def silent() -> None:
    """More sockets than the server has descriptors, none of which sends a request."""
    with ServerWithFewFiles() as server, Bystander(server.url) as bystander:
        quiet = await bystander.play(3)
        usual = await seconds_for(server.try_to_create("127.0.0.1"))
        sources = itertools.cycle(f"127.0.0.{last}" for last in range(2, 6))
        sockets = [
            socket.create_connection(("127.0.0.1", server.port), source_address=(next(sources), 0))
            for _ in range(SILENT)
        ]
        entry = await seconds_for(server.try_to_create("127.0.0.1"))
        report(f"{SILENT:,} silent sockets", quiet, await bystander.play(3))
        print(f"  a newcomer behind them waits {entry * 1e3:.0f} ms, and {usual * 1e3:.0f} before")
        for each in sockets:
            each.close()


async def main() -> None:
    connection_allowance(2 * IDLE)
    loads = {"rooms": rooms, "passwords": passwords, "idle": idle, "silent": silent}
    match sys.argv[1:]:
        case ["passwords", python] if python not in loads:
            await passwords(python)
        case names if set(names) <= set(loads):
            for name in names or loads:
                await loads[name]()
        case _:
            sys.exit(f"Choose from {', '.join(loads)}.")


if __name__ == "__main__":
    asyncio.run(main())

"""The least that a websockets room server can do: no rules, no storage, no compression.

It runs on uvloop, as `mastermind serve` does.
"""

import json
from collections import defaultdict

import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve

rooms: dict[str, set[ServerConnection]] = defaultdict(set)


async def converse(connection: ServerConnection) -> None:
    join = json.loads(await connection.recv())
    room = rooms[join["room"]]
    room.add(connection)
    try:
        await connection.send('{"type":"seated"}')
        async for frame in connection:
            scored = json.loads(frame) | {"type": "guess_scored", "exact": 1, "partial": 1}
            broadcast(room, json.dumps(scored))
    finally:
        room.remove(connection)


async def main() -> None:
    async with serve(converse, "127.0.0.1", 0, compression=None, backlog=1024) as server:
        port = server.sockets[0].getsockname()[1]
        print(f"Listening on ws://127.0.0.1:{port}", flush=True)
        await server.serve_forever()


uvloop.run(main())

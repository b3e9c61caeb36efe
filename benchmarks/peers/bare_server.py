"""The least that a websockets room server can do: no rules, no storage, no compression."""

import asyncio
import json
import sys
from collections import defaultdict

from websockets.asyncio.server import ServerConnection, broadcast, serve

rooms: dict[str, set[ServerConnection]] = defaultdict(set)


async def converse(connection: ServerConnection) -> None:
    room = rooms[json.loads(await connection.recv())["room"]]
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
        print(f"Listening on ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if "--uvloop" in sys.argv:
    import uvloop

    uvloop.run(main())
else:
    asyncio.run(main())

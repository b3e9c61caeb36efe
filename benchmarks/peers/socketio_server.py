"""The same bare room server, on python-socketio and aiohttp, and on uvloop too."""

import asyncio
from typing import Any

import socketio
import uvloop
from aiohttp import web

sio = socketio.AsyncServer(async_mode="aiohttp", http_compression=False)
room_of: dict[str, str] = {}


@sio.event
async def join(sid: str, message: dict[str, Any]) -> None:
    room_of[sid] = message["room"]
    await sio.enter_room(sid, message["room"])
    await sio.emit("seated", {}, to=sid)


@sio.event
async def guess(sid: str, message: dict[str, Any]) -> None:
    await sio.emit("guess_scored", message | {"exact": 1, "partial": 1}, room=room_of[sid])


async def main() -> None:
    app = web.Application()
    sio.attach(app)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"Listening on ws://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


uvloop.run(main())

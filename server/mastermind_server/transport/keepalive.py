"""Finding the connections whose far end has gone without a word.

One task looks at them all in turn. A task and two timers for each would cost an idle server much
of a core. Silence is counted in looks and not in seconds, so a server that was frozen drops nobody.
"""

import asyncio
from collections.abc import Collection

from mastermind_server.transport.websockets_adapter import Websocket

LOOK_EVERY = 2.5
_LOOKS_BEFORE_PING = 3
"""Terminals send their own pings more often than this, so they are never sent one."""
_LOOKS_BEFORE_DROP = 6
_PINGS_PER_TURN = 20
_PAUSE_BETWEEN_PINGS = 0.001


async def keep_alive(websockets: Collection[Websocket]) -> None:
    """Ping the quiet and drop the silent, until cancelled."""
    while True:
        await asyncio.sleep(LOOK_EVERY)
        await look_at(websockets)


async def look_at(websockets: Collection[Websocket]) -> None:
    pings = 0
    for websocket in list(websockets):
        websocket.silent_looks += 1
        if websocket.silent_looks >= _LOOKS_BEFORE_DROP:
            websocket.abort()
        elif websocket.silent_looks == _LOOKS_BEFORE_PING:
            websocket.send_ping()
            pings += 1
            if pings % _PINGS_PER_TURN == 0:  # Their answers would all come in the same turn.
                await asyncio.sleep(_PAUSE_BETWEEN_PINGS)

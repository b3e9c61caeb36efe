"""A crowd that watches one room through the public API, which reconnects by itself.

Usage: spectators.py ADDRESS PASSWORD COUNT. It prints a line once all are in.
"""

import asyncio
import sys
from contextlib import AsyncExitStack

import mastermind

LONGEST_STAY = 120


async def main(address: str, password: str, count: str) -> None:
    async with AsyncExitStack() as stack:
        for number in range(int(count)):
            watching = mastermind.connect(
                address, f"Guest {number}", role="spectator", password=password
            )
            await stack.enter_async_context(watching)
        print("All are in.", flush=True)
        await asyncio.sleep(LONGEST_STAY)


asyncio.run(main(*sys.argv[1:]))

"""The countdown in words, for a front end that cannot show it ticking."""

import asyncio
import time

from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session

_WARNINGS = (30, 10, 5)


async def warn_of_clock(ui: Frontend, session: Session) -> None:
    def deadline() -> float | None:
        round = session.table.live
        return round.deadline(session.seat) if round and session.seat else None

    while True:
        await session.until(deadline)
        due = deadline() or 0
        left = due - time.time() - session.clock_offset
        warning = next((seconds for seconds in _WARNINGS if seconds < left - 1), None)
        try:
            async with asyncio.timeout(warning and left - warning):
                await session.until(lambda: deadline() != due)  # noqa: B023
        except TimeoutError:
            ui.narrate(f"{warning} seconds left.")

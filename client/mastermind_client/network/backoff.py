"""How long to wait before each attempt to reconnect."""

import asyncio
import random

SHORTEST_PAUSE = 0.1
LONGEST_PAUSE = 2.0


class Backoff:
    """A pause that doubles while attempts keep failing, and is short again after a good link."""

    def __init__(self) -> None:
        self._seconds = SHORTEST_PAUSE

    async def pause(self, link_lasted: float) -> None:
        """Wait before the next attempt. `link_lasted` is the length of the last, in seconds."""
        if link_lasted > LONGEST_PAUSE:
            self._seconds = SHORTEST_PAUSE
        else:
            self._seconds = min(2 * self._seconds, LONGEST_PAUSE)
        # At random, so that a whole room does not come back in the same instant.
        await asyncio.sleep(random.uniform(self._seconds / 2, self._seconds))

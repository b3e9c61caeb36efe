"""Reaching a server that was started as the command starts it, with no socket."""

from mastermind_server.transport.memory import MemoryLink
from tests.support.rooms import Wire


class Door:
    def __init__(self, lobby):
        self.address = "192.0.2.1"
        """Where its next clients come from."""
        self._lobby = lobby

    async def connect(self):
        link = MemoryLink(self._lobby)
        link._inbox.address = self.address
        return Wire(link)

"""A relay that fails without a sound, as Wi-Fi does, for tests that have no event loop."""

import asyncio
import threading

from mastermind_client.network.address import Address
from tests.support.relay import Relay


class Wifi:
    """Browsers connect to `port` in place of the server's."""

    def __init__(self, server_address):
        self.drops_commands = False
        self.drops_answers = False
        self._relay = Relay(Address.parse(server_address))
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._accept, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def go_silent(self):
        """Lose all traffic, and close nothing."""
        self.drops_commands = True
        self.drops_answers = True

    def switch_off(self):
        """Cut every link, and take no new one."""
        self._run(self._close())

    def come_back(self):
        """Carry traffic again. The links from before have lost bytes, so they are cut."""
        self._run(self._come_back())

    def close(self):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _accept(self, from_client, to_client):
        stream = _LossyStream(self, from_client, to_client)
        self._relay.accept(stream, stream)

    async def _come_back(self):
        self._relay.cut()
        self.drops_commands = False
        self.drops_answers = False

    async def _close(self):
        self._listener.close()
        await self._relay.close()


class _LossyStream:
    """Stands for the reader and the writer of a client's link."""

    def __init__(self, wifi, reader, writer):
        self.transport = writer.transport
        self.drain = writer.drain
        self.close = writer.close
        self._wifi = wifi
        self._reader = reader
        self._writer = writer

    async def read(self, size):
        while True:
            data = await self._reader.read(size)
            if not data or not self._wifi.drops_commands:
                return data

    def write(self, data):
        if not self._wifi.drops_answers:
            self._writer.write(data)

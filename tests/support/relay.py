"""A TCP relay on loopback, which stands between a client and a server and can cut their links."""

import asyncio
import contextlib

from mastermind_client.network.address import Address


class Relay:
    """Clients connect to `address` in place of the server's."""

    def __init__(self, server):
        self.address = None
        self.links_cut = 0
        self._server = server
        self._clients = set()
        self._tasks = []

    def cut(self):
        """Drop every link with no goodbye, as a failing network does. New links still work."""
        for client in self._clients:
            client.transport.abort()
            self.links_cut += 1
        self._clients.clear()

    def accept(self, from_client, to_client):
        self._clients.add(to_client)
        self._tasks.append(asyncio.create_task(self._carry(from_client, to_client)))

    async def close(self):
        self.cut()
        await asyncio.gather(*self._tasks)

    async def _carry(self, from_client, to_client):
        try:
            from_server, to_server = await asyncio.open_connection(
                self._server.host, self._server.port
            )
        except OSError:  # The server is down.
            to_client.close()
        else:
            await asyncio.gather(_copy(from_client, to_server), _copy(from_server, to_client))
        self._clients.discard(to_client)


@contextlib.asynccontextmanager
async def relay_to(address):
    """A running relay to the server at HOST:PORT."""
    relay = Relay(Address.parse(address))
    async with await asyncio.start_server(relay.accept, "127.0.0.1", 0) as listener:
        host, port = listener.sockets[0].getsockname()
        relay.address = f"{host}:{port}"
        try:
            yield relay
        finally:
            await relay.close()


async def _copy(reader, writer):
    """Pass on bytes until either side ends, and then close the receiving side."""
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()

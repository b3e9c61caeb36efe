"""The way from a node to its engine, which a test can break, mute, or lead to another engine."""

import asyncio
import contextlib


class Wiring:
    """A TCP relay on loopback. Nodes are given its `url` in place of the engine's."""

    def __init__(self, engine):
        self.engine = engine
        self.url = None
        self.is_down = False
        self.replies_dropped = 0
        self._doomed = None
        self._awaited = None
        self._muted = set()
        self._subscribers = set()
        self._nodes = set()
        self._tasks = []

    def cut(self):
        """Reset every connection. New ones work, unless it `is_down`."""
        for node in self._nodes:
            node.transport.abort()

    def mute_news(self):
        """Let the present subscriptions hear nothing more, though they stay open."""
        self._muted |= self._subscribers

    def drop_reply_to(self, text, *, then_cut):
        """The next request that holds this text reaches the engine, but nothing more comes back."""
        self._doomed = (text, then_cut)

    def before_request(self, text, step):
        """Each request that holds this text waits on its way, until `step()` is done."""
        self._awaited = (text, step)

    def accept(self, from_node, to_node):
        self._nodes.add(to_node)
        self._tasks.append(asyncio.create_task(self._carry(from_node, to_node)))

    async def close(self):
        self.cut()
        await asyncio.gather(*self._tasks)

    async def _carry(self, from_node, to_node):
        with contextlib.suppress(OSError), contextlib.closing(to_node):
            if not self.is_down:
                from_engine, to_engine = await asyncio.open_connection(
                    "127.0.0.1", self.engine.port
                )
                await asyncio.gather(
                    self._pass_requests(from_node, to_engine, to_node),
                    self._pass_replies(from_engine, to_node),
                )
        self._nodes.discard(to_node)

    async def _pass_requests(self, from_node, to_engine, to_node):
        with contextlib.suppress(OSError), contextlib.closing(to_engine):
            while data := await from_node.read(65536):
                if b"SUBSCRIBE" in data:
                    self._subscribers.add(to_node)
                if self._awaited is not None and self._awaited[0] in data:
                    await self._awaited[1]()
                to_engine.write(data)
                if self._doomed is not None and self._doomed[0] in data:
                    _text, then_cut = self._doomed
                    self._doomed = None
                    self._muted.add(to_node)
                    self.replies_dropped += 1
                    if then_cut:
                        to_node.transport.abort()

    async def _pass_replies(self, from_engine, to_node):
        with contextlib.suppress(OSError), contextlib.closing(to_node):
            while data := await from_engine.read(65536):
                if to_node not in self._muted and not to_node.is_closing():
                    to_node.write(data)


@contextlib.asynccontextmanager
async def wiring_to(engine):
    wiring = Wiring(engine)
    listener = await asyncio.start_server(wiring.accept, "127.0.0.1", 0)
    wiring.url = f"valkey://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    try:
        yield wiring
    finally:
        listener.close()
        await wiring.close()

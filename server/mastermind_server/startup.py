"""A whole server, put together: sockets, databases, lobby and gateway."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from mastermind_server.clock import Clock
from mastermind_server.limits import Limits
from mastermind_server.monitor import Monitor
from mastermind_server.nodes.node import open_node
from mastermind_server.people.cards import Cards
from mastermind_server.people.neighbors import keep_for_neighbors
from mastermind_server.rooms.lobby import Lobby
from mastermind_server.rooms.passwords import new_hash
from mastermind_server.rooms.services import Services
from mastermind_server.site.routes import Site, SiteOptions
from mastermind_server.storage.databases import claimed_store
from mastermind_server.storage.expiry import keep_expiring
from mastermind_server.storage.people_file import PEOPLE_FILE
from mastermind_server.storage.records import Records
from mastermind_server.storage.sqlite_records import SqliteRecords
from mastermind_server.storage.store import Store
from mastermind_server.transport.announcing import announcing
from mastermind_server.transport.gateway import Gateway
from mastermind_server.transport.interfaces import reachable_addresses
from mastermind_server.transport.proxies import TrustedProxies
from mastermind_server.transport.sockets import listen
from mastermind_server.work.processes import work_in_processes
from mastermind_shared.errors import StorageError
from mastermind_shared.protocol.web_address import web_address

_LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_SECONDS_FOR_LAST_RESULTS = 0.7
"""For how long a server that is stopping writes records. Its next start does the rest."""


class ServerOptions(NamedTuple):
    folder: Path
    family: str
    """Which databases to choose among: a `host` never takes over the rooms of a `serve`."""
    bind: str | None
    port: int
    limits: Limits = Limits()
    tls: ssl.SSLContext | None = None
    announce: bool = False
    site: SiteOptions | None = None
    """The web page, if one is served."""
    proxies: TrustedProxies = TrustedProxies()
    metrics: bool = False
    store_url: str | None = None
    """The engine that this server shares with others. Without one, it has its own database."""
    public_url: str | None = None
    """Where everyone is invited to, in place of the server's own addresses."""
    password: str | None = None
    """What is asked of whoever opens something for others."""


class RunningServer(NamedTuple):
    lobby: Lobby
    port: int
    addresses: list[str]
    """Likeliest first. Loopback is listed only when there is nothing else."""
    secure: bool
    engine: str | None
    """Where the shared engine is, without its password."""
    notices: list[str]
    """What its operator must be told at the start."""


@asynccontextmanager
async def run_server(options: ServerOptions) -> AsyncIterator[RunningServer]:
    """Listen, load the stored rooms, and serve them until the block ends."""
    secure = options.tls is not None
    has_site = options.site is not None
    async with AsyncExitStack() as stack:
        listeners = listen(options.bind, options.port)
        for listener in listeners:
            stack.enter_context(listener)
        bound = [listener.getsockname()[0] for listener in listeners]
        port = listeners[0].getsockname()[1]
        lan_addresses = reachable_addresses(bound)
        addresses = lan_addresses or [_LOOPBACK_OF_WILDCARD.get(bound[0], bound[0])]

        monitor = _start_metrics(stack) if options.metrics else Monitor()
        node = None
        store: Store
        records: Records
        notices: list[str] = []
        if options.store_url is None:
            claiming = claimed_store(options.folder, options.family, port)
            store, notices = await stack.enter_async_context(claiming)
            clock = Clock()
            records = SqliteRecords(options.folder / PEOPLE_FILE, clock.now)
            stack.callback(records.close)
            assert store.path is not None
            await keep_for_neighbors(store.path, records, clock, monitor)
        else:
            node = await stack.enter_async_context(open_node(options.store_url))
            store, clock, records = node.store, node.clock, node.records
        home_page = options.public_url or web_address(addresses[0], port, secure=secure)
        services = Services(
            store,
            clock,
            hosts=tuple(lan_addresses),
            monitor=monitor,
            attempts=None if node is None else node.attempts,
            home_page=home_page if has_site else None,
            public_url=options.public_url,
            password_hash=new_hash(options.password) if options.password else None,
            cards=Cards(records.card_key),
            records=records,
            work=work_in_processes(),
        )
        stack.callback(services.work.stop)
        stack.callback(asyncio.create_task(keep_expiring(records, monitor)).cancel)
        lobby = Lobby(services, options.limits, None if node is None else node.cluster)
        await lobby.start()
        if services.keeper is not None:
            stack.push_async_callback(services.keeper.catch_up, _SECONDS_FOR_LAST_RESULTS)
        site = None
        if options.site is not None:
            site = Site(options.site, lobby, port=port, secure=secure)
        gateway = Gateway(lobby, site, options.proxies)
        if node is not None:
            node.attach(lobby, hang_up=gateway.hang_up_on_all)
        await stack.enter_async_context(gateway.serving(listeners, options.tls))
        if options.announce:
            await stack.enter_async_context(announcing(bound, port, secure))

        engine = None if node is None else node.where
        yield RunningServer(lobby, port, addresses, secure, engine, notices)


def _start_metrics(stack: AsyncExitStack) -> Monitor:
    from mastermind_server.metrics import Metrics  # Only this flag needs prometheus-client.

    metrics = Metrics()
    watching = asyncio.create_task(metrics.watch_loop_lag())
    stack.callback(watching.cancel)
    return Monitor(metrics)


def server_tls(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise StorageError(
            f"Cannot load the certificate {certificate} and its key: {error.strerror}. "
            "Both must be PEM files, and the key unencrypted."
        ) from None
    return context

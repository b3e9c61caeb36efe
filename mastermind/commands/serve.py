"""`mastermind serve`: a server with no player of its own, until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import threading
from argparse import Namespace

from mastermind.arguments.network_flags import server_password
from mastermind.arguments.unused import unused_flags_notice
from mastermind_client import PAGE_FOLDER
from mastermind_client.network.address import Address
from mastermind_client.reports.labels import labelled_lines
from mastermind_server.limits import Limits
from mastermind_server.site.routes import SiteOptions
from mastermind_server.startup import RunningServer, ServerOptions, run_server, server_tls
from mastermind_server.transport.proxies import TrustedProxies
from mastermind_shared.language import tr
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.system.signals import on_signal
from mastermind_shared.text import complain

_ALLOCATIONS_PER_COLLECTION = 50_000
"""Any fewer, and the moves that hundreds of rooms have in flight would start collections, which
they outlive. That brings on the long, full ones."""


def run(arguments: Namespace) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("mastermind_server").setLevel(arguments.log_level.upper())
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    try:
        from uvloop import run as run_loop
    except ImportError:  # It has no build for Windows.
        from asyncio import run as run_loop  # type: ignore[assignment]
    if notice := unused_flags_notice(arguments):
        complain(notice)
    options = server_options(arguments, "serve")._replace(
        proxies=TrustedProxies(arguments.trusted_proxy),
        metrics=arguments.metrics,
        store_url=_store_url(arguments),
        password=server_password(arguments.password),
    )
    run_loop(_serve(options, open_browser=arguments.open))


def _store_url(arguments: Namespace) -> str | None:
    url: str | None = arguments.store
    if url is None:
        return os.environ.get("MASTERMIND_STORE") or None
    return url


async def _serve(options: ServerOptions, *, open_browser: bool) -> None:
    stopping = asyncio.Event()
    with on_signal(signal.SIGTERM, stopping.set):
        async with run_server(options) as server:
            print(_greeting(server, options), flush=True)
            address = server.lobby.services.home_page
            if open_browser and address is not None:
                # Some browsers return only when they are closed, and must not hold up a stop.
                threading.Thread(target=_open_in_browser, args=[address], daemon=True).start()
            await stopping.wait()
            gc.disable()  # Collecting thousands of connections would only delay the exit.
    gc.freeze()  # So would the collection that Python makes on its way out.


def _open_in_browser(address: str) -> None:
    import webbrowser  # Only this flag needs it.

    if not webbrowser.open(address):
        print(
            tr("No browser could be started here. Open {address} yourself.", address=address),
            flush=True,
        )


def _greeting(server: RunningServer, options: ServerOptions) -> str:
    best, *others = addresses_of(server)
    scheme = "wss" if server.secure else "ws"
    lines = [tr("Listening on {address}", address=f"{scheme}://{best.server}")]
    for other in others:
        lines.append(tr("Also on {address}", address=f"{scheme}://{other.server}"))
    if server.engine is not None:
        lines.append(tr("Sharing its rooms through {store}", store=server.engine))
    lines.extend(server.notices)
    if options.password is not None:
        lines.append(
            tr("Whoever opens a room or a challenge is asked for the password. Guests are not.")
        )
    if options.public_url is not None:
        best = Address.parse(options.public_url)
    ways = {
        tr("To open a room:"): f"mastermind host --on {best}",
        tr("To join one:"): f"mastermind join {best}",
    }
    if options.site is not None:
        ways[tr("In a browser:")] = best.web_address
    return "\n".join([*lines, *labelled_lines(ways)])


def server_options(arguments: Namespace, family: str) -> ServerOptions:
    """The server that the flags of `serve` or `host` describe."""
    limits = Limits(
        rooms=arguments.max_rooms,
        connections=arguments.max_connections,
        per_address=arguments.max_per_address,
        rate=arguments.max_rate,
    )
    return ServerOptions(
        folder=data_folder(),
        family=family,
        bind=arguments.bind,
        port=arguments.port,
        limits=limits,
        tls=server_tls(arguments.cert, arguments.key) if arguments.cert else None,
        announce=not arguments.no_announce,
        site=_site_options(arguments),
        public_url=arguments.public_url,
    )


def _site_options(arguments: Namespace) -> SiteOptions | None:
    if arguments.no_web:
        return None
    names = list(arguments.allow_host)
    if arguments.bind:
        names.append(arguments.bind)
    return SiteOptions(PAGE_FOLDER, allowed_hosts=tuple(names))


def addresses_of(server: RunningServer, room: str | None = None) -> list[Address]:
    """Where friends can reach a server, or one of its rooms, likeliest first."""
    return [Address(host, server.port, room, server.secure) for host in server.addresses]

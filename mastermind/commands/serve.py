"""`mastermind serve`."""

import asyncio
import logging
import signal
from argparse import Namespace

from mastermind_client.network.address import Address
from mastermind_server.limits import Limits
from mastermind_server.startup import RunningServer, ServerOptions, run_server, server_tls
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.system.signals import on_signal


def run(arguments: Namespace) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        from uvloop import run as run_loop
    except ImportError:  # It has no build for Windows.
        from asyncio import run as run_loop  # type: ignore[assignment]
    run_loop(_serve(server_options(arguments, "serve")))


async def _serve(options: ServerOptions) -> None:
    stopping = asyncio.Event()
    with on_signal(signal.SIGTERM, stopping.set):
        async with run_server(options) as server:
            best, *others = addresses_of(server)
            scheme = "wss" if server.secure else "ws"
            lines = [f"Listening on {scheme}://{best.server}"]
            lines += [f"Also on {scheme}://{other.server}" for other in others]
            lines += [f"To open a room: mastermind host --on {best}"]
            print(*lines, f"To join one:    mastermind join {best}", sep="\n", flush=True)
            await stopping.wait()


def server_options(arguments: Namespace, family: str) -> ServerOptions:
    return ServerOptions(
        data_folder(),
        family,
        arguments.bind,
        arguments.port,
        Limits(*(getattr(arguments, f"max_{name}") for name in Limits._fields)),
        server_tls(arguments.cert, arguments.key) if arguments.cert else None,
        announce=not arguments.no_announce,
    )


def addresses_of(server: RunningServer, room: str | None = None) -> list[Address]:
    return [Address(host, server.port, room, server.secure) for host in server.addresses]

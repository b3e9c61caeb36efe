"""Opening a node. This module loads without valkey-py, so that it can say what to install."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from mastermind_shared.errors import StorageError

if TYPE_CHECKING:
    from mastermind_server.nodes.life import Node


@asynccontextmanager
async def open_node(url: str) -> AsyncIterator["Node"]:
    """Be one of the nodes at an engine until the block ends, or raise a `StorageError`."""
    if find_spec("valkey") is None:
        raise StorageError(
            "A shared store needs the extra \"valkey\". Install it with: pip install '.[valkey]'"
        )
    from mastermind_server.nodes.life import Node

    async with Node(url).running() as node:
        yield node

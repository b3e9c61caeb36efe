"""Whether an engine is fit to keep rooms."""

from typing import NamedTuple

from valkey.asyncio.connection import AbstractConnection
from valkey.exceptions import BusyLoadingError, ResponseError

from mastermind_server.nodes.engine.address import EngineAddress
from mastermind_server.nodes.engine.link import EngineLink, call
from mastermind_server.nodes.engine.troubles import read_only
from mastermind_server.nodes.formats import FORMAT, STATE_KEY
from mastermind_shared.errors import StorageError
from mastermind_shared.wording import listed

_OLDEST_MAJOR_VERSION = 7
_NEEDED_INFO = ("redis_version", "role", "run_id", "aof_enabled", "maxmemory_policy")


class Fitness(NamedTuple):
    run: str
    """The engine's run ID. Under another one, it may have lost its last writes."""
    hazard: str | None
    """A setting by which it could lose whole rooms, with what to do about it."""
    advice: str | None
    card_key: bytes | None


async def examine(connection: AbstractConnection, address: EngineAddress) -> Fitness:
    """Raises a `StorageError` if rooms cannot be kept there at all."""
    info = _fields(await call(connection, "INFO"))
    if info.get("loading") == "1":  # Meanwhile it says that appendonly is off.
        raise BusyLoadingError
    _require_lone_primary(info, address)
    hidden = [name for name in _NEEDED_INFO if name not in info]
    if hidden:
        raise StorageError(
            f"The engine at {address} leaves {listed(hidden)} out of INFO, so a node cannot tell "
            "whether rooms are safe there. Use a Valkey or Redis that shows all of INFO."
        )
    stored_format, card_key = await call(connection, "HMGET", STATE_KEY, "format", "card_key")
    if stored_format is not None and int(stored_format) > FORMAT:
        raise StorageError(
            f"The rooms at {address} were written by a newer release and are left untouched. "
            "Upgrade, or name another database, as in valkey://HOST:PORT/1."
        )
    advice = await _advice(connection, address)
    return Fitness(info["run_id"], _hazard(info, address), advice, card_key)


async def memory_limit(link: EngineLink) -> int | None:
    """The engine's `maxmemory` as it is set now, if it is."""
    info = _fields(await link.ask("INFO", "memory"))
    return int(info.get("maxmemory", 0)) or None


def _fields(info: bytes) -> dict[str, str]:
    fields = {}
    for line in info.decode(errors="replace").splitlines():
        name, _, value = line.partition(":")
        fields[name] = value
    return fields


def _require_lone_primary(info: dict[str, str], address: EngineAddress) -> None:
    version = info.get("redis_version")
    if version is not None and int(version.partition(".")[0]) < _OLDEST_MAJOR_VERSION:
        raise StorageError(
            f"The engine at {address} is version {version}. Use Valkey, or Redis 7 or later."
        )
    if info.get("cluster_enabled") == "1":
        raise StorageError(
            f'The engine at {address} is in cluster mode. Use one with "cluster-enabled no".'
        )
    if info.get("role", "master") != "master":
        raise read_only(address)


def _hazard(info: dict[str, str], address: EngineAddress) -> str | None:
    if info["aof_enabled"] != "1":
        return (
            f"The engine at {address} has appendonly off, so a crash would lose rooms. "
            'Set "appendonly yes" in its configuration, or start it with --appendonly yes.'
        )
    if info["maxmemory_policy"] != "noeviction":
        return (
            f'The engine at {address} has eviction on ("{info["maxmemory_policy"]}"), so it could '
            'drop rooms. Set "maxmemory-policy noeviction" in its configuration.'
        )
    return None


async def _advice(connection: AbstractConnection, address: EngineAddress) -> str | None:
    try:
        setting = await call(connection, "CONFIG", "GET", "appendfsync")
    except ResponseError:
        setting = None
    if not setting:  # Hosted engines often refuse to show their configuration, or show none.
        return (
            f"The engine at {address} does not show its appendfsync setting. "
            'Unless that is "always", a crash of the engine can lose the last moves.'
        )
    if setting[-1] == b"always":
        return None
    return (
        f"A crash of the engine at {address} can lose the last moves. "
        'Set "appendfsync always" to keep them all.'
    )

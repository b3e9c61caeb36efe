"""Which database a server uses, when several servers share one data folder.

Beside each database, a `.port` file names the port that it last served. When its rooms change
ports, a `.moved` file for the old port names the database, until a server there has been told.
"""

import itertools
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.errors import StorageError

_KEEP_APART = "To keep two servers apart, give each its own MASTERMIND_HOME."


class Claimed(NamedTuple):
    store: SqliteStore
    notices: list[str]
    """For the operator, about rooms that have changed ports."""


@asynccontextmanager
async def claimed_store(folder: Path, family: str, port: int) -> AsyncIterator[Claimed]:
    """Lock and open the family's database that last served this port, or else the first free one.

    The lock dies with the process, so a restart finds its rooms, and no two servers share a file.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path, lock = _claim(folder, family, port)
    except OSError as error:
        raise StorageError(
            f"Cannot keep rooms in {folder}: {error.strerror}. Check who owns it and its files, "
            "or set MASTERMIND_HOME to a folder that you can write to."
        ) from None
    try:
        with closing(SqliteStore(path)) as store:
            rooms = len(await store.open_rooms())
            notices = [
                _rooms_that_left(path, family, port),
                _rooms_that_came(path, family, port, rooms),
            ]
            _write_hint(path.with_suffix(".port"), str(port))
            yield Claimed(store, [notice for notice in notices if notice is not None])
    finally:
        lock.release()


def _claim(folder: Path, family: str, port: int) -> tuple[Path, FileLock]:
    for path in _candidates(folder, family, port):
        lock = FileLock(path.with_suffix(".lock"), mode=0o600)
        with suppress(Timeout):  # Another server has this one.
            lock.acquire(blocking=False)
            break
    return path, lock


def _candidates(folder: Path, family: str, port: int) -> Iterator[Path]:
    """The databases that last served this port, and then every numbered one, without end."""
    for hint in sorted(folder.glob(f"{family}-*.port")):
        if _last_port(hint) == port:
            yield hint.with_suffix(".db")
    for number in itertools.count(1):
        yield folder / f"{family}-{number}.db"


def _rooms_that_came(path: Path, family: str, port: int, rooms: int) -> str | None:
    """What to say if this database's rooms were on another port. That port is left word."""
    former_port = _last_port(path)
    if rooms == 0 or former_port in (None, port):
        return None
    _write_hint(path.with_name(f"{family}-port-{former_port}.moved"), path.name)
    taken = "1 room" if rooms == 1 else f"{rooms:,} rooms"
    return (
        f"This server has taken over {taken} from port {former_port}, "
        f"in {path.name}. Their players must join on port {port}. {_KEEP_APART}"
    )


def _rooms_that_left(path: Path, family: str, port: int) -> str | None:
    """What to say, once, if this port's rooms are in another database than this."""
    word = path.with_name(f"{family}-port-{port}.moved")
    try:
        other = path.with_name(word.read_text("utf-8"))
        word.unlink()
    except (OSError, ValueError):
        return None
    new_port = _last_port(other)
    if other == path or new_port is None:
        return None
    return (
        f"The rooms that were on port {port} have moved to the server on port {new_port}, "
        f"with {other.name}. Their players must join there. {_KEEP_APART}"
    )


def _last_port(database: Path) -> int | None:
    try:
        return int(database.with_suffix(".port").read_bytes())
    except (OSError, ValueError):
        return None


def _write_hint(path: Path, text: str) -> None:
    with suppress(OSError):  # A server can do without.
        path.write_text(text, "utf-8")

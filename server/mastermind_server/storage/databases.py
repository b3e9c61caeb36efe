"""Which database a server uses, when several servers share one data folder."""

import itertools
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.errors import StorageError


@contextmanager
def claimed_store(folder: Path, family: str, port: int) -> Iterator[SqliteStore]:
    """Lock and open the family's database that last served this port, or else the first free one.

    The lock dies with the process, so a restart finds its rooms, and no two servers share a file.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path, lock = _claim(folder, family, port)
    except OSError as error:
        raise StorageError(
            f"Cannot keep rooms in {folder}: {error.strerror}. "
            "Set MASTERMIND_HOME to a folder that you can write to."
        ) from None
    try:
        with closing(SqliteStore(path)) as store:
            with suppress(OSError):  # Only a hint for the next start.
                path.with_suffix(".port").write_bytes(str(port).encode())
            yield store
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
        if hint.read_bytes() == str(port).encode():
            yield hint.with_suffix(".db")
    for number in itertools.count(1):
        yield folder / f"{family}-{number}.db"

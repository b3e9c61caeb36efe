"""Which database a server uses, when several servers share one data folder."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from mastermind_server.storage.store import Store
from mastermind_shared.errors import StorageError


@contextmanager
def claimed_store(folder: Path, family: str, port: int) -> Iterator[Store]:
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
        store = Store(path)
        with suppress(OSError):  # Only a hint for the next start.
            path.with_suffix(".port").write_text(str(port))
        try:
            yield store
        finally:
            store.close()
    finally:
        lock.release()


def _claim(folder: Path, family: str, port: int) -> tuple[Path, FileLock]:
    notes = sorted(folder.glob(f"{family}-*.port"))
    familiar = [note.with_suffix(".db") for note in notes if note.read_bytes() == b"%d" % port]
    numbered = (folder / f"{family}-{number}.db" for number in itertools.count(1))
    for path in itertools.chain(familiar, numbered):
        lock = FileLock(path.with_suffix(".lock"), mode=0o600)
        with suppress(Timeout):
            lock.acquire(blocking=False)
            break
    return path, lock

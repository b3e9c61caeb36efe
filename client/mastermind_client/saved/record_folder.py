"""A folder of records, each of which only one running process may use at a time.

Two terminals under one login share the folder, and must not both use one seat, card or game.
So a process claims a record by locking a file beside it. The lock ends with the process, which
leaves the record to the next one, even after a crash.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, TypeVar

from mastermind_client.saved.files import cannot_save, delete, json_files, load, save
from mastermind_shared.errors import StorageError
from mastermind_shared.room.results import SavedFile

if TYPE_CHECKING:
    from filelock import FileLock

_R = TypeVar("_R", bound=SavedFile)


class _Claim(NamedTuple):
    path: Path
    lock: "FileLock"


class RecordFolder(Generic[_R]):
    """One process's use of a folder. It claims at most one record, until its `with` block ends."""

    def __init__(self, folder: Path, kind: type[_R]) -> None:
        self._folder = folder
        self._kind = kind
        self._claim: _Claim | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    @property
    def has_claim(self) -> bool:
        """Whether a record has been saved or picked, and not yet forgotten or released."""
        return self._claim is not None

    def unclaimed(self) -> Iterator[_R]:
        """The readable records that no other process has claimed, newest first.

        Each is claimed as it is yielded. To pick one and keep the claim, stop iterating there.
        """
        self.release()
        for path in reversed(self._paths()):
            with suppress(StorageError, OSError):  # Damaged, or locked by another process.
                self._take_claim(path)
                yield load(path, self._kind)
            self.release()

    def records(self) -> dict[Path, _R]:
        """Every readable record, claimed or not, oldest first."""
        records = {}
        for path in self._paths():
            with suppress(StorageError):
                records[path] = load(path, self._kind)
        return records

    def claim(self, path: Path) -> bool:
        """Claim one of the `records` in place of any other. False if another process has it."""
        if self._claim is not None and self._claim.path == path:
            return True
        self.release()
        with suppress(OSError):
            self._take_claim(path)
        return self.has_claim

    def save(self, record: _R) -> None:
        """Overwrite the claimed record. With none, save a new record and claim it."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            claim = self._claim
            if claim is None:
                claim = self._take_claim(self._new_path())
        except OSError as error:
            raise cannot_save(self._folder, error) from None
        save(claim.path, record)

    def forget(self) -> None:
        """Delete the claimed record, if there is one."""
        if self._claim is None:
            return
        path = self._claim.path
        with suppress(OSError):
            delete(path)
            self.release()  # Windows cannot delete a file while it is locked.
            _lock_path(path).unlink()
        self.release()

    def release(self) -> None:
        """Give up the claim, and leave the record for another process."""
        if self._claim is not None:
            self._claim.lock.release()
            self._claim = None

    def _paths(self) -> list[Path]:
        try:
            return [Path(file) for file in json_files(self._folder)]
        except StorageError:
            return []

    def _new_path(self) -> Path:
        return self._folder / f"{time.time_ns()}-{secrets.token_hex(4)}.json"

    def _take_claim(self, path: Path) -> _Claim:
        """Lock a record, or raise `OSError` if another process has."""
        from filelock import FileLock  # Slow to import, and not needed for the first screen.

        lock = FileLock(_lock_path(path), mode=0o600)
        lock.acquire(blocking=False)
        self._claim = _Claim(path, lock)
        return self._claim


def _lock_path(record_path: Path) -> Path:
    return record_path.with_suffix(".lock")

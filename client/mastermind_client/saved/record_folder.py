"""Records that one live process holds at a time, and that a crash leaves for the next."""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from mastermind_client.saved.files import Record, load, save, unwritable
from mastermind_shared.errors import StorageError

if TYPE_CHECKING:
    from filelock import FileLock

_R = TypeVar("_R", bound=Record)


class RecordFolder(Generic[_R]):
    """Holds at most one record of a folder. The lock dies with the process."""

    def __init__(self, folder: Path, kind: type[_R]) -> None:
        self._folder = folder
        self._kind = kind
        self._held: tuple[Path, FileLock] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    @property
    def has_claim(self) -> bool:
        return self._held is not None

    def unclaimed(self) -> Iterator[_R]:
        """The records that no other process holds, newest first. Each is held in its turn."""
        self.release()
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.json"), reverse=True):
                with suppress(StorageError, OSError):  # A lock's timeout is an OSError.
                    self._hold(path)
                    yield load(path, self._kind)
                self.release()

    def save(self, record: _R) -> None:
        """Save a record, in place of the one that is held."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            fresh = self._folder / f"{time.time_ns()}-{secrets.token_hex(4)}.json"
            path = self._held[0] if self._held else self._hold(fresh)
        except OSError as error:
            raise unwritable(self._folder, error) from None
        save(path, record)

    def forget(self) -> None:
        """Delete the record that is held."""
        if self._held:
            path = self._held[0]
            with suppress(OSError):
                path.unlink(missing_ok=True)
                self.release()
                path.with_suffix(".lock").unlink()
        self.release()

    def release(self) -> None:
        if self._held:
            self._held[1].release()
        self._held = None

    def _hold(self, path: Path) -> Path:
        from filelock import FileLock  # Slow to import, and not needed for the first screen.

        lock = FileLock(path.with_suffix(".lock"), mode=0o600)
        lock.acquire(blocking=False)
        self._held = path, lock
        return path

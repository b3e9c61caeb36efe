"""The player's progress in `mastermind train`."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mastermind_client.saved.files import cannot_save, load, save
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.room.results import SavedFile
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.training.progress import Progress

_SECONDS_FOR_THE_LOCK = 3


class _TrainingFile(SavedFile, frozen=True):
    progress: Progress


def load_progress() -> Progress | None:
    """None if there is none yet. A damaged or newer file raises `StorageError`."""
    if not os.path.exists(_path()):  # noqa: PTH110 (`Path.exists` raises in a closed folder)
        return None
    return load(_path(), _TrainingFile).progress


def save_progress(progress: Progress) -> None:
    save(_path(), _TrainingFile(progress))


@contextmanager
def progress_locked() -> Iterator[None]:
    """Keep other terminals out between a load and a save, or raise `StorageError`."""
    from filelock import FileLock, Timeout  # Slow to import, and not needed for Stats.

    path = _path()
    with ExitStack() as held:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(path.with_suffix(".lock"), timeout=_SECONDS_FOR_THE_LOCK, mode=0o600)
            held.enter_context(lock)
        except Timeout:
            raise StorageError(tr("Another terminal is holding {path}.", path=path)) from None
        except OSError as error:
            raise cannot_save(path.parent, error) from None
        yield


def _path() -> Path:
    return data_folder() / "training.json"

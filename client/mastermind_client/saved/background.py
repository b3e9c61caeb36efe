"""The one thread on which saved games and matches are graded.

One board can take seconds. So the thread is a daemon, which neither the player nor the program's
exit waits for. Whatever is cut short is graded another time.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_jobs: dict[Path, Callable[[], object]] = {}
"""By the file or folder that each grades. The thread lasts while there is any."""
_changed = threading.Condition()


def grade_later(path: Path, job: Callable[[], object]) -> None:
    """Queue a job. It takes the place of one for the same path that has not begun."""
    with _changed:
        if not _jobs:
            threading.Thread(target=_work, daemon=True).start()
        _jobs[path] = job


def wait_for_grades(folder: Path, seconds: float) -> bool:
    """Wait until nothing in a folder is left to grade. False if the time is up first."""
    with _changed:
        return _changed.wait_for(
            lambda: not any(path.is_relative_to(folder) for path in _jobs), seconds
        )


def _work() -> None:
    while True:
        with _changed:
            path, job = next(reversed(_jobs.items()))  # The latest is the likeliest to be wanted.
        with suppress(Exception):  # What it grades is saved already, and others are waiting.
            job()
        with _changed:
            if _jobs[path] is job:
                del _jobs[path]
            _changed.notify_all()
            if not _jobs:
                return

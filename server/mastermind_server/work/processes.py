"""The pool: workers whose jobs run in processes, and so never hold the server's interpreter lock.

Each starts with its first job. `ProcessPoolExecutor` would fail every job when one process dies,
could not end a running one, and would import whatever lies in the folder that the server is in.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from mastermind_server import limits
from mastermind_server.work.queue import Worker, WorkQueue, WorkQueues, coach_busy

logger = logging.getLogger(__name__)

_T = TypeVar("_T")

_TRIES = 2
_COMMAND = (sys.executable, "-P", "-m", "mastermind_server.work.child")


def work_in_processes() -> WorkQueues:
    return WorkQueues(WorkQueue([WorkerProcess() for _ in range(limits.WORKERS)]), WorkQueue())


class WorkerProcess(Worker):
    """Its thread only passes each job on, and waits."""

    def __init__(self) -> None:
        super().__init__()
        self.process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False
        self._starting_or_stopping = threading.Lock()

    def do(self, job: Callable[[], _T]) -> _T:
        pickled_job = pickle.dumps(job)
        for _ in range(_TRIES):
            try:
                result, error = pickle.loads(self._ask(pickled_job))
            except (EOFError, OSError, pickle.UnpicklingError) as failure:
                if not self._is_stopped:
                    logger.warning("A worker process has failed (%r). Another takes over.", failure)
                self._clear_up()
                continue
            if error is not None:
                raise error
            return cast(_T, result)
        raise coach_busy()

    def stop(self) -> None:
        with self._starting_or_stopping:
            self._is_stopped = True
            if self.process is not None:
                self.process.kill()
        self.thread.submit(self._clear_up)
        super().stop()

    def _ask(self, pickled_job: bytes) -> bytes:
        if self.process is not None and self.process.poll() is not None and not self._is_stopped:
            logger.warning("A worker process ended while it was idle. Another takes over.")
            self._clear_up()
        process = self.process or self._start()
        assert process.stdin is not None and process.stdout is not None
        pickle.dump(pickled_job, process.stdin)
        process.stdin.flush()
        outcome, log_lines = pickle.load(process.stdout)
        for line in log_lines:
            logger.error("%s", line)
        return bytes(outcome)

    def _start(self) -> subprocess.Popen[bytes]:
        """In a group of its own, since Ctrl-C is for the server to deal with."""
        with self._starting_or_stopping:
            if self._is_stopped:
                raise EOFError
            self.process = subprocess.Popen(
                _COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # It would spoil a host's screen.
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            return self.process

    def _clear_up(self) -> None:
        with self._starting_or_stopping:
            process, self.process = self.process, None
        if process is not None:
            with suppress(OSError), process:  # Leaving it closes its pipes, and waits for its end.
                process.kill()

"""The pool: workers whose jobs run in processes, and so never hold the server's interpreter lock.

Each starts with its first job, and ends when its pipe does, so none outlives a killed server.
`ProcessPoolExecutor` would fail every job when one process dies, and cannot end a running one.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from mastermind_server import limits
from mastermind_server.work.queue import Work, Worker, WorkQueue, coach_busy

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

logger = logging.getLogger(__name__)

_T = TypeVar("_T")

_TRIES = 2
_NICENESS = 5
"""So that the server's own process gets a core first."""


def work_in_processes() -> Work:
    return Work(WorkQueue([WorkerProcess() for _ in range(limits.WORKERS)]), WorkQueue())


class WorkerProcess(Worker):
    """Its thread only passes each job on, and waits."""

    def __init__(self) -> None:
        super().__init__()
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._is_stopped = False
        self._starting_or_stopping = threading.Lock()

    def do(self, job: Callable[[], _T]) -> _T:
        for _ in range(_TRIES):
            try:
                pipe = self._pipe or self._start()
                pipe.send(job)
                result, error = pipe.recv()
            except (EOFError, OSError):
                self._clear_up()
                continue
            if error is not None:
                raise error
            return cast(_T, result)
        raise coach_busy()

    def stop(self) -> None:
        with self._starting_or_stopping:
            self._is_stopped = True
            if self._process is not None:
                self._process.kill()
        super().stop()

    def _start(self) -> Connection:
        with self._starting_or_stopping:
            if self._is_stopped:
                raise EOFError
            # A fork would copy the server's sockets, secrets and threads.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=[theirs], daemon=True)
                process.start()
            self._process, self._pipe = process, ours
            return ours

    def _clear_up(self) -> None:
        if not self._is_stopped:
            logger.warning("A worker process has ended, or could not start. Another takes over.")
        if self._process is not None and self._pipe is not None:
            self._pipe.close()
            self._process.kill()
            self._process.join()
        self._pipe = None


def _serve(pipe: Connection) -> None:
    """All that a worker process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to deal with.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer_to(pipe.recv_bytes()))


def _answer_to(pickled_job: bytes) -> bytes:
    """Its result, or the error that it raised."""
    try:
        job: Callable[[], Any] = pickle.loads(pickled_job)
        return pickle.dumps((job(), None))
    except Exception as error:
        return pickle.dumps((None, error))

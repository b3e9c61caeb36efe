"""A worker process. It reads pickled jobs from its input, and ends when that does."""

import logging
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import BufferingHandler
from typing import Any

from mastermind_server.diagnostics import log_internal_error
from mastermind_shared.errors import MastermindError

_NICENESS = 5
"""So that the server's own process gets a core first."""


def main() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # systemd sends it to all. The server ends this.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    log = BufferingHandler(capacity=sys.maxsize)
    logging.getLogger().addHandler(log)
    with suppress(EOFError, OSError):
        while True:
            outcome = _outcome_of(pickle.load(sys.stdin.buffer))
            pickle.dump((outcome, list(map(log.format, log.buffer))), sys.stdout.buffer)
            sys.stdout.buffer.flush()
            log.flush()


def _outcome_of(pickled_job: bytes) -> bytes:
    """Its result, or the error that it raised."""
    try:
        job: Callable[[], Any] = pickle.loads(pickled_job)
        return pickle.dumps((job(), None))
    except Exception as error:
        if not isinstance(error, MastermindError):  # Only here is it known where it happened.
            log_internal_error("A worker gave up a job", error)
        return pickle.dumps((None, error))


if __name__ == "__main__":
    main()

"""Logging the server's own faults without giving a secret away."""

import logging
import os

logger = logging.getLogger(__name__)


def log_internal_error(consequence: str, error: Exception) -> None:
    """Log a bug and what it cost, as in "Dropped a connection".

    Its message or its traceback could quote a secret, so only MASTERMIND_DEBUG shows them.
    """
    kind = type(error).__name__
    if os.environ.get("MASTERMIND_DEBUG"):
        logger.error("%s after an internal %s.", consequence, kind, exc_info=error)
    else:
        logger.error("%s after an internal %s. MASTERMIND_DEBUG=1 shows where.", consequence, kind)

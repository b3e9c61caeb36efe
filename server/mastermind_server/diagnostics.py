"""Logging the server's own faults without giving a secret away."""

import logging
import os
import traceback

logger = logging.getLogger(__name__)

_PLACES_SHOWN = 8


def log_internal_error(consequence: str, error: Exception) -> None:
    """Log a bug, what it cost (as in "Dropped a connection") and where it happened.

    Its message could quote a secret, so only MASTERMIND_DEBUG shows that.
    """
    kind = type(error).__name__
    if os.environ.get("MASTERMIND_DEBUG"):
        logger.error("%s after an internal %s.", consequence, kind, exc_info=error)
    else:
        logger.error("%s after an internal %s %s.", consequence, kind, _whereabouts(error))


def _whereabouts(error: Exception) -> str:
    """The calls that led to an error, the last one first, by function, module and line."""
    places = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__")
        places.append(f"{frame.f_code.co_name} ({module}, line {line})")
    places.reverse()
    return "in " + ", from ".join(places[:_PLACES_SHOWN])

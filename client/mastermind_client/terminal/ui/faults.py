"""The words for a fault: an error that nobody raised on purpose, and that play survives."""

import os
import traceback

from mastermind_shared.language import tr


def fault_message(error: BaseException) -> str:
    return tr("Something went wrong: {error}. MASTERMIND_DEBUG=1 shows where.", error=repr(error))


def debug_lines(error: BaseException) -> list[str]:
    """The traceback if MASTERMIND_DEBUG is set, and otherwise nothing."""
    if not os.environ.get("MASTERMIND_DEBUG"):
        return []
    return "".join(traceback.format_exception(error)).splitlines()

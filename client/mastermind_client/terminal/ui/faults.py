"""The words for a fault: an error that nobody raised on purpose, and that play survives."""

import os
import traceback


def fault_message(error: BaseException) -> str:
    return f"Something went wrong: {error!r}. MASTERMIND_DEBUG=1 shows where."


def debug_lines(error: BaseException) -> list[str]:
    """The traceback if MASTERMIND_DEBUG is set, and otherwise nothing."""
    if not os.environ.get("MASTERMIND_DEBUG"):
        return []
    return "".join(traceback.format_exception(error)).splitlines()

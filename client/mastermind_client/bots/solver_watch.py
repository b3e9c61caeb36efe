"""Noticing that a bot asks the game's own solver for a move.

The sign is a file that appears. Unlike a message, it also gets through from a bot that goes on to
crash, and from the processes that a bot starts with multiprocessing.
"""

import functools
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

SIGN_VARIABLE = "MASTERMIND_SOLVER_SIGN"
"""Holds the path of the file to create."""
_WATCHED = ("suggest", "advise")


def watch_solver() -> None:
    """Make the solver's entry points leave a sign. Call it before the bot's file is loaded."""
    sign = os.environ.get(SIGN_VARIABLE)
    if sign is None:
        return

    from mastermind_shared import solver
    from mastermind_shared.solver import advice

    for module in (solver, advice):
        for name in _WATCHED:
            setattr(module, name, _leaving_sign(getattr(module, name), Path(sign)))


def _leaving_sign(function: Callable[..., Any], sign: Path) -> Callable[..., Any]:
    @functools.wraps(function)
    def watched(*arguments: Any, **keywords: Any) -> Any:
        with suppress(OSError):  # The bot's game matters more than the mark.
            sign.touch()
        return function(*arguments, **keywords)

    return watched

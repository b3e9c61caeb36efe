"""The process that a bot's file runs in, so that a hang or a crash costs only a game.

It speaks JSON, an object to a line. First it writes `{}` if the file has loaded. Then it answers
each `BotTurn` with `{"guess": ...}`. Any failure is `{"fault": ...}`, with a `traceback` if
the bot raised.
Its arguments are the file and, optionally, a number to seed chance with.
"""

import faulthandler
import inspect
import io
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

import msgspec

from mastermind_client.bots import MEMORY_LIMIT
from mastermind_client.bots.solver_watch import watch_solver
from mastermind_shared.protocol.fields import Row, RuleSheet

LABEL_VARIABLE = "MASTERMIND_BOT_LABEL"
"""Holds what a bot's processes put before each line that they print."""
_BOT_MODULE = "__bot__"
_FILE_VARIABLE = "MASTERMIND_BOT_FILE"
"""Names the file to the processes that the bot spawns."""
_LONGEST_TEXT = 200
_LONGEST_TRACEBACK = 4000
_STDIN, _STDOUT, _STDERR = 0, 1, 2


class BotTurn(msgspec.Struct, frozen=True):
    """A position, for which the bot owes a guess."""

    rules: RuleSheet
    rows: list[Row]
    hard: bool
    seed: int | None = None
    """What to seed chance with first, at the start of a game."""
    trace_after: float | None = None
    """After so many seconds with no guess, the process prints where the bot is."""


def main(path: Path, seed: int | None) -> None:
    from_parent, to_parent = _take_standard_streams()

    def send(answer: dict[str, str]) -> None:
        print(json.dumps(answer), file=to_parent, flush=True)

    sys.path.append(str(path.parent))  # Last, or a bot called random.py would hide the real one.
    if seed is not None:
        _seed_chance(seed)
    try:
        function = _guess_function(_load(path))
    except BaseException as error:
        send({"fault": f"it {_describe_error(error, path)}", "traceback": _traceback(error)})
        return
    if function is None:
        send({"fault": "it has no function guess(rules, history)"})
        return
    send({})
    for line in from_parent:
        send(_answer(function, msgspec.json.decode(line, type=BotTurn), path))


def _take_standard_streams() -> tuple[TextIO, TextIO]:
    """The pipes from and to the parent, out of reach of the bot's own `input` and `print`."""
    from_parent = os.fdopen(os.dup(_STDIN))
    to_parent = os.fdopen(os.dup(_STDOUT), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)
    os.dup2(_STDERR, _STDOUT)
    sys.stdout = sys.stderr  # It writes each line at once, and can encode any character.
    return from_parent, to_parent


class _LabelledOutput(io.TextIOWrapper):
    """Standard error, with a label before each line, since a class of bots may print."""

    def __init__(self, label: str) -> None:
        stream = os.fdopen(_STDERR, "wb", closefd=False)
        super().__init__(stream, "utf-8", "backslashreplace", line_buffering=True)
        self._label = label
        self._is_line_begun = False

    def write(self, text: str) -> int:
        for line in text.splitlines(keepends=True):
            super().write(line if self._is_line_begun else self._label + line)
            self._is_line_begun = not line.endswith("\n")
        return len(text)


def _seed_chance(seed: int) -> None:
    import numpy

    random.seed(seed)
    numpy.random.seed(seed)


def _load(path: Path) -> dict[str, Any]:
    """Run the bot's file, and return the names that it defines.

    It stays in `sys.modules`, where pickle looks for a function that is sent to another process.
    """
    watch_solver()
    if LABEL_VARIABLE in os.environ:
        sys.stdout = sys.stderr = _LabelledOutput(os.environ[LABEL_VARIABLE])
    module = ModuleType(_BOT_MODULE)
    module.__file__ = str(path)
    sys.modules[_BOT_MODULE] = module
    os.environ[_FILE_VARIABLE] = str(path)
    sys.argv = [str(path)]
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return vars(module)


def _guess_function(names: dict[str, Any]) -> Callable[..., Any] | None:
    """The one called `guess`, or else the only public one that takes two arguments."""
    function = names.get("guess")
    if function:
        return function if callable(function) else None
    candidates = [value for name, value in names.items() if _could_guess(name, value)]
    return candidates[0] if len(candidates) == 1 else None


def _could_guess(name: str, value: object) -> bool:
    if name.startswith("_") or not inspect.isfunction(value):
        return False
    is_imported = value.__module__ != _BOT_MODULE
    parameters = [each for each in inspect.signature(value).parameters if each != "hard"]
    return not is_imported and len(parameters) == 2


def _answer(function: Callable[..., Any], turn: BotTurn, path: Path) -> dict[str, str]:
    rules = turn.rules.rules()
    history = [(row.code, row.feedback) for row in turn.rows]
    if turn.seed is not None:
        _seed_chance(turn.seed)
    if turn.trace_after is not None:
        faulthandler.enable(_STDERR)
        faulthandler.dump_traceback_later(turn.trace_after, file=_STDERR)
    try:
        if _takes_hard(function):
            guess = function(rules, history, hard=turn.hard)
        else:
            guess = function(rules, history)
    except BaseException as error:
        return {"fault": _describe_error(error, path), "traceback": _traceback(error)}
    finally:
        faulthandler.cancel_dump_traceback_later()
    if not isinstance(guess, str):
        return {"fault": f"returned {guess!r:.60}, which is not a string"}
    return {"guess": guess[:_LONGEST_TEXT]}


def _takes_hard(function: Callable[..., Any]) -> bool:
    """A bot asks to be told of hard mode by having a parameter of that name."""
    try:
        return "hard" in inspect.signature(function).parameters
    except ValueError:  # A function written in C may have no signature.
        return False


def _describe_error(error: BaseException, path: Path) -> str:
    """As in "raised KeyError at line 3: 'x'", with the innermost line of the bot's own file."""
    where = ""
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename == str(path):
            where = f" at line {frame.lineno}"
    cause = str(error)[:_LONGEST_TEXT]
    if isinstance(error, MemoryError):
        cause = f"a bot may use {MEMORY_LIMIT // 2**30} GiB"
    return f"raised {type(error).__name__}{where}: {cause}"


def _traceback(error: BaseException) -> str:
    """As Python would print it, from the bot's own first frame."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))[-_LONGEST_TRACEBACK:]


if __name__ == "__main__":
    main(Path(sys.argv[1]), seed=int(sys.argv[2]) if len(sys.argv) > 2 else None)
elif __name__ == "__mp_main__":
    # multiprocessing has spawned this process for the bot, and will send it the bot's functions.
    _load(Path(os.environ[_FILE_VARIABLE]))

"""The process that a bot's file runs in, so that a hang or a crash costs only a game.

It speaks JSON, an object to a line. First it writes `{}` if the file has loaded. Then it answers
each `{"rules": ..., "history": ...}` with `{"guess": ...}`. Any failure is `{"fault": ...}`.
"""

import inspect
import json
import os
import queue
import runpy
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

import msgspec

from mastermind_shared.game.scoring import Feedback
from mastermind_shared.protocol.fields import RuleSheet

_BOT_MODULE = "bot"
_LONGEST_TEXT = 200
_STDIN, _STDOUT, _STDERR = 0, 1, 2


def main(path: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this.
    from_parent, to_parent = _take_standard_streams()
    requests: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_read_requests, args=(from_parent, requests), daemon=True).start()

    def send(answer: dict[str, str]) -> None:
        print(json.dumps(answer), file=to_parent, flush=True)

    sys.path.append(str(path.parent))  # Last, or a bot called random.py would hide the real one.
    try:
        function = _guess_function(runpy.run_path(str(path), run_name=_BOT_MODULE))
    except BaseException as error:
        send({"fault": f"it {_describe_error(error, path)}"})
        return
    if function is None:
        send({"fault": "it has no function guess(rules, history)"})
        return
    send({})
    while True:
        request = json.loads(requests.get())
        send(_answer(function, request, path))


def _take_standard_streams() -> tuple[TextIO, TextIO]:
    """The pipes from and to the parent, out of reach of the bot's own `input` and `print`."""
    from_parent = os.fdopen(os.dup(_STDIN))
    to_parent = os.fdopen(os.dup(_STDOUT), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)
    os.dup2(_STDERR, _STDOUT)
    return from_parent, to_parent


def _read_requests(from_parent: TextIO, requests: queue.Queue[str]) -> None:
    for line in from_parent:
        requests.put(line)
    os._exit(0)  # The parent has gone, perhaps while the bot is hanging.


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
    return not is_imported and len(inspect.signature(value).parameters) == 2


def _answer(function: Callable[..., Any], request: dict[str, Any], path: Path) -> dict[str, str]:
    rules = msgspec.convert(request["rules"], RuleSheet).rules()
    history = [(code, Feedback(*clue)) for code, clue in request["history"]]
    try:
        guess = function(rules, history)
    except BaseException as error:
        return {"fault": _describe_error(error, path)}
    if not isinstance(guess, str):
        return {"fault": f"returned {guess!r:.60}, which is not a string"}
    return {"guess": guess[:_LONGEST_TEXT]}


def _describe_error(error: BaseException, path: Path) -> str:
    """As in "raised KeyError at line 3: 'x'", with the innermost line of the bot's own file."""
    where = ""
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename == str(path):
            where = f" at line {frame.lineno}"
    return f"raised {type(error).__name__}{where}: {str(error)[:_LONGEST_TEXT]}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))

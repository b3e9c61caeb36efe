"""The process that a bot's file runs in, so that a hang or a crash costs only a game.

It reads a JSON request on each line and writes a JSON answer.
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

_MODULE = "bot"


def main(path: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # What the bot prints must not be taken for an answer.
    waiting: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    sys.path.append(str(path.parent))  # Last, or a bot called random.py would hide the real one.
    try:
        function = _function_in(runpy.run_path(str(path), run_name=_MODULE))
    except BaseException as error:
        print(json.dumps({"fault": f"it {_described(error, path)}"}), file=answers)
        return
    if function is None:
        print(json.dumps({"fault": "it has no function guess(rules, history)"}), file=answers)
        return
    print("{}", file=answers)
    while True:
        print(json.dumps(_answer(function, json.loads(waiting.get()), path)), file=answers)


def _listen(requests: TextIO, waiting: "queue.Queue[str]") -> None:
    for line in requests:
        waiting.put(line)
    os._exit(0)  # The parent has gone, perhaps while the bot is hanging.


def _function_in(names: dict[str, Any]) -> Callable[..., Any] | None:
    """The one called `guess`, or else the only public one that takes two arguments."""
    own = [
        value
        for name, value in names.items()
        if inspect.isfunction(value) and value.__module__ == _MODULE and not name.startswith("_")
        if len(inspect.signature(value).parameters) == 2
    ]
    function: Callable[..., Any] | None = names.get("guess") or (own[0] if len(own) == 1 else None)
    return function if callable(function) else None


def _answer(function: Callable[..., Any], request: dict[str, Any], path: Path) -> dict[str, str]:
    rules = msgspec.convert(request["rules"], RuleSheet).rules()
    try:
        guess = function(rules, [(code, Feedback(*clue)) for code, clue in request["history"]])
    except BaseException as error:
        return {"fault": _described(error, path)}
    if not isinstance(guess, str):
        return {"fault": f"returned {guess!r:.60}, which is not a string"}
    return {"guess": guess[:200]}


def _described(error: BaseException, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f" at line {frame.lineno}" for frame in frames if frame.filename == str(path)]
    return f"raised {type(error).__name__}{''.join(lines[-1:])}: {str(error)[:200]}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))

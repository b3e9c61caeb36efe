"""The `mastermind` command: parse, run, and turn every ending into an exit status."""

import gc
import importlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mastermind_shared.errors import MastermindError, UsageError
from mastermind_shared.language import set_usual_language, tr
from mastermind_shared.system.streams import allow_any_text, is_closed_pipe
from mastermind_shared.text import complain

_SUCCESS = 0
_FAILURE = 1
_BAD_USAGE = 2
_INTERRUPTED = 130


def main(words: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's own, and return the exit status."""
    if words is None:
        words = sys.argv[1:]
    allow_any_text()
    try:
        _run(words)
    except UsageError as error:
        return _fail(f'{error} See "{error.command} --help".', _BAD_USAGE)
    except MastermindError as error:
        return _fail(str(error), _FAILURE)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):
            # Python would fail to flush again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _SUCCESS
        if os.environ.get("MASTERMIND_DEBUG"):
            raise
        problem = tr(
            "Something went wrong: {error}. MASTERMIND_DEBUG=1 shows where.", error=repr(error)
        )
        return _fail(problem, _FAILURE)
    return _SUCCESS


def _run(words: Sequence[str]) -> None:
    """Run a command line and flush its output, so that a closed pipe is noticed before the exit."""
    try:
        with _quick_start():
            command = _load(words)
    except SystemExit:  # The parser has printed the help or the version.
        sys.stdout.flush()
        raise
    command()
    sys.stdout.flush()


def _load(words: Sequence[str]) -> Callable[[], None]:
    """Import what a command line needs, and nothing more. Returns the function that runs it.

    A subcommand is the module of its name in `mastermind.commands`. It has `run(arguments)` if it
    only prints, and `play(ui, arguments)` if it is interactive.
    """
    from mastermind.arguments.parser import completion_script, parse_arguments
    from mastermind.launch.language import command_language

    arguments = parse_arguments(words)
    if arguments.completion:
        return lambda: print(completion_script(arguments.completion))
    set_usual_language(command_language(arguments))
    name = "menu" if arguments.command is None else arguments.command
    module = importlib.import_module(f"mastermind.commands.{name}")
    if hasattr(module, "run"):
        return lambda: module.run(arguments)
    from mastermind.launch.terminal import in_terminal

    return in_terminal(module.play, arguments)


@contextmanager
def _quick_start() -> Iterator[None]:
    """Speed up the imports in a `with` block."""
    # NumPy would start a thread for each core, which the solver has no use for.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports leave no garbage worth collecting, either while they run or later.
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _fail(message: str, status: int) -> int:
    complain(message)
    return status

"""The `mastermind` command: parse, run, and turn every ending into an exit status."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mastermind_shared.errors import MastermindError, UsageError
from mastermind_shared.text import complain


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with _quick_start():
            command = _load(sys.argv[1:] if words is None else words)
        command()
        sys.stdout.flush()
    except UsageError as error:
        return _fail(f'{error} See "{error.command} --help".', 2)
    except MastermindError as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("MASTERMIND_DEBUG"):
            raise
        return _fail(f"Something went wrong: {error!r}. MASTERMIND_DEBUG=1 shows where.", 1)
    return 0


def _load(words: Sequence[str]) -> Callable[[], None]:
    """The command, ready to run. Each imports only what it needs."""
    from mastermind.arguments.parser import completion_script, parse_arguments

    arguments = parse_arguments(words)
    if arguments.completion:
        return lambda: print(completion_script(arguments.completion))
    module = importlib.import_module(f"mastermind.commands.{arguments.command or 'menu'}")
    if hasattr(module, "run"):
        return lambda: module.run(arguments)
    from mastermind.launch.terminal import in_terminal

    return in_terminal(module.play, arguments)


@contextmanager
def _quick_start() -> Iterator[None]:
    """Loading leaves no garbage worth looking for, and NumPy's threads would only slow it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _fail(message: str, status: int) -> int:
    complain(message)
    return status

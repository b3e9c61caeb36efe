"""The `mastermind` command: parse, run, and turn every ending into an exit status."""

import asyncio
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence

from mastermind.arguments import UsageError, build_parser, parse_arguments
from mastermind.options import COMMANDS
from mastermind.preferences import look_for
from mastermind_client.frontend import Interrupted
from mastermind_client.terminal import choose_frontend, complain
from mastermind_shared.errors import MastermindError


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run(words)
        sys.stdout.flush()
    except UsageError as error:
        return _fail(f'{error} See "{error.command} --help".', 2)
    except MastermindError as error:
        return _fail(str(error), 1)
    except (KeyboardInterrupt, Interrupted):
        return 130
    except BrokenPipeError:  # Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if os.environ.get("MASTERMIND_DEBUG"):
            raise
        return _fail(f"Something went wrong: {error!r}. MASTERMIND_DEBUG=1 shows where.", 1)
    return 0


def _run(words: Sequence[str] | None) -> None:
    arguments = parse_arguments(words)
    if arguments.completion:
        import shtab

        print(shtab.complete(build_parser(), arguments.completion))
        return
    name = arguments.command or "menu"
    module = importlib.import_module(f"mastermind.commands.{name}")
    if name in COMMANDS and not COMMANDS[name].interactive:
        module.run(arguments)
    else:
        logging.getLogger().addHandler(logging.NullHandler())  # A log line would spoil the screen.
        ui = choose_frontend(arguments.plain or bool(getattr(arguments, "bot", None)))
        ui.look = look_for(arguments, ui.warn)
        asyncio.run(ui.run(module.play(ui, arguments)))


def _fail(message: str, status: int) -> int:
    complain(message)
    return status

"""What the terminal can do, and which front end suits it. Each is imported only if it is chosen."""

import locale
import os
import sys
from contextlib import suppress

from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import Interrupts
from mastermind_shared.system.streams import is_terminal

_STANDARD_INPUT = 0
_STANDARD_OUTPUT = 1


def choose_frontend(plain: bool, interrupts: Interrupts) -> Frontend:
    """The full screen where it can work and is wanted, and otherwise line mode."""
    if is_terminal(_STANDARD_INPUT) and is_terminal(_STANDARD_OUTPUT):
        # Windows without a console fails here, with an error class that exists only there.
        with suppress(Exception):
            if plain or os.environ.get("TERM") in ("dumb", "unknown"):
                return _line_mode(interrupts, from_keyboard=True)
            from mastermind_client.terminal.screen.frontend import ScreenFrontend

            return ScreenFrontend(interrupts)
    return _line_mode(interrupts, from_keyboard=False)


def _line_mode(interrupts: Interrupts, from_keyboard: bool) -> Frontend:
    from mastermind_client.terminal.line.frontend import LineFrontend
    from mastermind_client.terminal.line.printer import Printer

    printer = Printer(sys.stdout, on_closed=interrupts.stop)
    if from_keyboard:
        from prompt_toolkit.input import create_input

        from mastermind_client.terminal.line.keyboard import KeyboardSource

        return LineFrontend(KeyboardSource(create_input(), printer, interrupts), printer)
    from mastermind_client.terminal.line.stream import StreamSource

    return LineFrontend(StreamSource(_STANDARD_INPUT), printer)


def lacks_unicode() -> bool:
    encodings = [getattr(sys.stdout, "encoding", None) or "ascii"]
    if os.name == "posix":  # Python writes UTF-8 even in the C locale, so the locale is asked too.
        encodings.append(locale.getencoding())
    return not all("utf" in encoding.lower() for encoding in encodings)

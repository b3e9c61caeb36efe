"""What the terminal can do, and which front end suits it."""

import locale
import os
import sys
from contextlib import suppress

from mastermind_client.frontend import Frontend
from mastermind_client.line.frontend import LineFrontend


def choose_frontend(plain: bool) -> Frontend:
    """The full screen where it can work and is wanted, and otherwise line mode."""
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        # Windows without a console fails here, with an error class that exists only there.
        with suppress(Exception):
            if plain or os.environ.get("TERM") in ("dumb", "unknown"):
                from prompt_toolkit.input import create_input

                from mastermind_client.line.keyboard import KeyboardSource

                return LineFrontend(KeyboardSource(create_input()), sys.stdout)
            from mastermind_client.screen.frontend import ScreenFrontend

            return ScreenFrontend()
    from mastermind_client.line.stream import StreamSource

    return LineFrontend(StreamSource(0), sys.stdout)


def lacks_unicode() -> bool:
    """Python writes UTF-8 even in the C locale, so on POSIX the locale is asked too."""
    encodings = [getattr(sys.stdout, "encoding", None) or "ascii"]
    encodings += [locale.getencoding()] * (os.name == "posix")
    return not all("utf" in encoding.lower() for encoding in encodings)

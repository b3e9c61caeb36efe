"""Printing a report, which a terminal would otherwise break in the middle of a word."""

import shutil
import sys

from mastermind_shared.text import hanging_lines, printable


def print_lines(*lines: object) -> None:
    """Print each safely, wrapped at spaces in a terminal. A file or a pipe gets whole lines."""
    width = shutil.get_terminal_size().columns if sys.stdout and sys.stdout.isatty() else None
    for line in lines:
        text = printable(str(line))
        print(text if width is None else "\n".join(hanging_lines(text, width)))

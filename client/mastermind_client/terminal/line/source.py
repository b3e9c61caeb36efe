"""Where line mode's lines come from: a keyboard, or a pipe."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol


class LineSource(Protocol):
    piped: bool
    """Whether the lines were written beforehand, so that nobody can react to what is printed."""
    absent: bool
    """Whether there is no input at all, as opposed to input that has ended."""

    def opened(self) -> AbstractContextManager[None]:
        """Lines can be read within this block."""

    async def read_line(self, is_hidden: Callable[[], bool]) -> str | None:
        """The next line, or None at the end. `is_hidden` says if typing must not show just now."""

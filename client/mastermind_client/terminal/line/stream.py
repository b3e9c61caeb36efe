"""Lines from a pipe or a file, read on a thread so that the connection stays alive."""

import asyncio
import codecs
import os
import re
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mastermind_client.terminal.ui.typed_lines import LONGEST_LINE
from mastermind_shared.system.streams import is_terminal, prepare_for_blocking_reads
from mastermind_shared.text import encoding_of

_CHUNK = 65_536
_LINE_END = re.compile(r"\r{0,2}\n|\r")


class StreamSource:
    piped = True

    def __init__(self, descriptor: int) -> None:
        self.absent = _is_null_device(descriptor)
        self._descriptor = descriptor
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._lines_wanted = threading.Semaphore(0)
        self._line_is_coming = False

    @contextmanager
    def opened(self) -> Iterator[None]:
        prepare_for_blocking_reads()
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._supply_lines, args=[loop], daemon=True).start()
        yield

    async def read_line(self, is_hidden: Callable[[], bool]) -> str | None:
        if not self._line_is_coming:  # One is, if the last wait for it was cancelled.
            self._line_is_coming = True
            self._lines_wanted.release()
        line = await self._lines.get()
        self._line_is_coming = False
        return line

    def _supply_lines(self, loop: asyncio.AbstractEventLoop) -> None:
        """Hand over a line each time that one is wanted, so that endless input takes no memory."""
        lines = _split_lines(_read_text(self._descriptor))
        with suppress(RuntimeError):  # The loop has closed.
            while self._lines_wanted.acquire():
                loop.call_soon_threadsafe(self._lines.put_nowait, next(lines, None))


def _is_null_device(descriptor: int) -> bool:
    try:
        return stat.S_ISCHR(os.fstat(descriptor).st_mode) and not is_terminal(descriptor)
    except OSError:  # It is closed.
        return True


def _read_text(descriptor: int) -> Iterator[str]:
    """It reads the descriptor itself: a thread blocked inside `sys.stdin` aborts the exit."""
    with suppress(OSError):
        chunk = os.read(descriptor, _CHUNK)
        decoder = codecs.getincrementaldecoder(encoding_of(chunk))("replace")
        while chunk:
            yield decoder.decode(chunk)
            chunk = os.read(descriptor, _CHUNK)


def _split_lines(pieces: Iterator[str]) -> Iterator[str]:
    """Each line as soon as it ends, even in a lone carriage return.

    A line that is too long is cut short, but stays long enough to be refused.
    """
    unfinished = ""
    after_return = False
    for piece in pieces:
        text = piece.removeprefix("\n") if after_return else piece
        after_return = piece.endswith("\r")
        *lines, unfinished = _LINE_END.split(unfinished + text)
        unfinished = unfinished[: LONGEST_LINE + 1]
        yield from lines
    if unfinished:
        yield unfinished

"""Lines from a pipe or a file, read on a thread so that the connection stays alive."""

import asyncio
import codecs
import json
import os
import re
import stat
import threading
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from typing import Any

from mastermind_client.line.frontend import LineFrontend

_LONGEST_LINE = 100_000


class StreamSource:
    scripted = True
    typing = False

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._wanted = threading.Semaphore(0)
        self._requested = False
        try:
            self.absent = stat.S_ISCHR(os.fstat(descriptor).st_mode) and not os.isatty(descriptor)
        except OSError:
            self.absent = True

    async def serve(self, frontend: LineFrontend, flow: Coroutine[Any, Any, None]) -> None:
        threading.Thread(target=self._pump, args=[asyncio.get_running_loop()], daemon=True).start()
        await flow

    async def line(self, frontend: LineFrontend) -> str | None:
        if not self._requested:
            self._requested = True
            self._wanted.release()
        line = await self._lines.get()
        self._requested = False
        return line

    def _pump(self, loop: asyncio.AbstractEventLoop) -> None:
        lines = self._read()
        with suppress(RuntimeError):  # The loop has closed.
            while self._wanted.acquire():
                loop.call_soon_threadsafe(self._lines.put_nowait, next(lines, None))

    def _read(self) -> Iterator[str]:
        """It reads the descriptor itself: a thread blocked inside `sys.stdin` aborts the exit."""
        decoder, rest, after_return = None, "", False
        with suppress(OSError):
            while chunk := os.read(self._descriptor, 65536):
                if decoder is None:
                    decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))("replace")
                text = decoder.decode(chunk)
                text, after_return = text.removeprefix("\n" * after_return), text.endswith("\r")
                *lines, rest = re.split(r"\r*\n|\r", rest[:_LONGEST_LINE] + text)
                yield from lines
        if rest:
            yield rest

"""Signals, on the event loop."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_signal(number: signal.Signals, react: Callable[[], object]) -> Iterator[None]:
    """React to a signal on the event loop. Unlike `add_signal_handler`, this works on Windows."""
    loop = asyncio.get_running_loop()
    previous = signal.signal(number, lambda *_: loop.call_soon_threadsafe(react))
    try:
        yield
    finally:
        signal.signal(number, previous)

"""Handling a signal, such as Ctrl-C, from asyncio code."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_signal(number: signal.Signals, react: Callable[[], object]) -> Iterator[None]:
    """Inside the block, call `react` on the event loop whenever the signal arrives.

    Unlike the loop's own `add_signal_handler`, this works on Windows.
    """
    loop = asyncio.get_running_loop()
    previous = signal.signal(number, lambda *_: loop.call_soon_threadsafe(react))
    try:
        yield
    finally:
        signal.signal(number, previous)

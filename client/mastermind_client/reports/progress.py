"""How far a long job has come, on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")


def with_progress(items: Iterable[_T], total: int, what: str) -> Iterator[_T]:
    """A terminal gets one line, rewritten and then erased. A log gets a line now and then."""
    live = sys.stderr.isatty()
    shown, line = time.monotonic(), ""
    try:
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() - shown > (0.1 if live else 5):
                shown, line = time.monotonic(), f"{what}: {done:,} of {total:,}"
                print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
    finally:
        if live and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)

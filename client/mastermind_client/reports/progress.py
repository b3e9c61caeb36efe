"""How far a long job has come, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from tqdm import tqdm

from mastermind_shared.language import number, tr

_TERMINAL_INTERVAL = 0.1
_LOG_INTERVAL = 5.0

_T = TypeVar("_T")


class _Progress(tqdm):  # type: ignore[type-arg]
    @property
    def format_dict(self) -> dict[str, Any]:
        return {**super().format_dict, "done": number(int(self.n))}


def with_progress(items: Iterable[_T], total: int, what: str) -> Iterator[_T]:
    """Yield the items, and count them on one line, which is erased at the end.

    A quick job shows nothing, and a log gets a count only every few seconds.
    """
    interval = _TERMINAL_INTERVAL if sys.stderr.isatty() else _LOG_INTERVAL
    yield from _Progress(
        items,
        total=total,
        desc=what,
        bar_format=tr("{job}: {done} of {total}", job="{desc}", done="{done}", total=number(total)),
        delay=interval,
        mininterval=interval,
        miniters=1,  # Some items take far longer than others, so look at the clock after each.
        leave=False,
    )

"""The clock in words, since line mode cannot show it ticking."""

import asyncio

from mastermind_client.terminal.line.printer import Printer
from mastermind_shared.language import trn
from mastermind_shared.system.steady_time import steady_time

_WARN_AT_SECONDS_LEFT = (30, 10, 5)


class ClockWarnings:
    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._deadline: float | None = None
        self._timers: list[asyncio.TimerHandle] = []

    def count_down_to(self, deadline: float | None, clock_offset: float = 0) -> None:
        """Warn before a time on the server's clock, in place of any other. None stops them."""
        if deadline == self._deadline:
            return
        self._deadline = deadline
        for timer in self._timers:
            timer.cancel()
        self._timers = []
        if deadline is None:
            return
        loop = asyncio.get_running_loop()
        seconds_left = deadline - steady_time() - clock_offset
        for seconds in _WARN_AT_SECONDS_LEFT:
            delay = seconds_left - seconds
            if delay > 1:  # Or a 30-second turn would open with a warning.
                warning = trn("{count} second left.", "{count} seconds left.", seconds)
                self._timers.append(loop.call_later(delay, self._printer.print, warning))

"""What the operator is told: lines in the log and, with `--metrics`, figures.

Nothing that a player typed goes into either: no secret, token, password, name or chat.
"""

import logging
import time
from collections import Counter
from typing import TYPE_CHECKING

from mastermind_shared.room.table import Table
from mastermind_shared.wording import counted

if TYPE_CHECKING:
    from mastermind_server.metrics import Metrics

logger = logging.getLogger(__name__)

LIMITS = {
    "server_full": "the limit on rooms (--max-rooms)",
    "too_many_connections": "the limit on connections (--max-connections)",
    "too_many_from_address": "the limit on one address's connections (--max-per-address)",
    "silent_sockets": "the limit on sockets that have sent no request",
    "rate_limited": "the limit on commands (--max-rate)",
    "too_many_attempts": "the limit on wrong passwords",
    "room_full": "the limit on a room's seats or spectators",
    "log_full": "the limit on a room's events",
    "coach_busy": "the limit on waiting hints and reviews",
    "slow_reader": "the limit on unsent data",
}
"""The refusals that mean that a limit has bitten."""

_QUIET_PERIOD = 60.0
_ADDRESSES_PER_PERIOD = 10
"""How many addresses are named for one limit in one period, so that nobody can flood the log."""


class Monitor:
    def __init__(self, metrics: "Metrics | None" = None) -> None:
        self.metrics = metrics
        self._period_ends = 0.0
        self._named: set[tuple[str, str]] = set()
        """The limits and addresses that have had their line in this period."""
        self._lines_for: Counter[str] = Counter()

    def room_changed(self, before: Table, after: Table) -> None:
        """This server has stored a ruling, which took a room from one table to the other."""
        if before.seq == 0 and after.seq > 0:
            logger.info("Room %s opened: %s.", after.room, after.rules.title)
        if after.match_over and not before.match_over:
            rounds = counted(len(after.played), "round")
            players = counted(len(after.players), "player")
            logger.info("Room %s ended a match: %s, %s.", after.room, rounds, players)

    def room_closed(self, room: str, why: str) -> None:
        logger.info("Room %s closed, saying: %s", room, why)

    def committed(self, seconds: float) -> None:
        """The store has answered a commit, so long after it was asked."""
        if self.metrics is not None:
            self.metrics.commit_time.observe(seconds)

    def guessed(self) -> None:
        if self.metrics is not None:
            self.metrics.guesses.inc()

    def refused(self, code: str, address: str) -> None:
        """A command or a connection was refused. `code` is an error's, or a key of `LIMITS`."""
        if self.metrics is not None:
            self.metrics.refusals.labels(code).inc()
        if code not in LIMITS:
            logger.debug("Refused %s: %s.", address, code)
        elif self._take_line(code, address):
            logger.warning("%s met %s.", address, LIMITS[code])

    def _take_line(self, code: str, address: str) -> bool:
        now = time.monotonic()
        if now >= self._period_ends:
            self._period_ends = now + _QUIET_PERIOD
            self._named.clear()
            self._lines_for.clear()
        if (code, address) in self._named or self._lines_for[code] >= _ADDRESSES_PER_PERIOD:
            return False
        self._named.add((code, address))
        self._lines_for[code] += 1
        return True

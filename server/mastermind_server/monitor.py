"""What the operator is told: lines in the log and, with `--metrics`, figures.

Nothing that a player typed goes into either: no secret, token, password, name or chat.
"""

import logging
import time
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mastermind_shared.errors import StorageError
from mastermind_shared.language import ENGLISH, Plural, speaking
from mastermind_shared.protocol.events import Event, GuessScored
from mastermind_shared.room.table import Table
from mastermind_shared.text import quoted

if TYPE_CHECKING:
    from mastermind_server.metrics import Metrics

logger = logging.getLogger(__name__)

LIMITS = {
    "server_full": "the limit on rooms (--max-rooms)",
    "too_many_connections": "the limit on connections (--max-connections)",
    "too_many_from_address": "the limit on one address's connections (--max-per-address)",
    "silent_sockets": "the limit on sockets that have sent no request",
    "rate_limited": "the limit on commands (--max-rate)",
    "too_many_attempts": "the limit on wrong passwords and cards",
    "room_full": "the limit on a room's seats or spectators",
    "log_full": "the limit on a room's events",
    "records_full": "a limit on kept results",
    "slow_reader": "the limit on unsent data",
}
"""The refusals that mean that a limit has bitten."""

_LONGEST_HOP = 60
_QUIET_PERIOD = 60.0
_LINES_PER_PERIOD = 10
"""How many lines of one kind a period may have, so that nobody can flood the log."""


class Monitor:
    def __init__(self, metrics: "Metrics | None" = None) -> None:
        self.metrics = metrics
        self._period_ends = 0.0
        self._named: set[tuple[str, str]] = set()
        """The codes and subjects that have had their line in this period."""
        self._lines_for: Counter[str] = Counter()

    def ruling_stored(self, before: Table, after: Table, events: Iterable[Event]) -> None:
        """This server has stored events, which took a room from one table to the other."""
        if self.metrics is not None:
            self.metrics.guesses.inc(sum(isinstance(event, GuessScored) for event in events))
        if before.seq == 0 and after.seq > 0:
            rules = after.rules
            logger.info(
                "Room %s opened: %s, %dx%d.", after.room, rules.base, rules.pegs, rules.colors
            )
        if after.match_over and not before.match_over:
            rounds = Plural("{count} round", "{count} rounds").of(len(after.played))
            players = Plural("{count} player", "{count} players").of(len(after.players))
            with speaking(ENGLISH):
                logger.info("Room %s ended a match: %s, %s.", after.room, str(rounds), str(players))

    def room_closed(self, room: str, why: str) -> None:
        logger.info("Room %s closed, saying: %s", room, why)

    def committed(self, seconds: float) -> None:
        """The store has answered a commit, so long after it was asked."""
        if self.metrics is not None:
            self.metrics.commit_time.observe(seconds)

    def store_failed(self, error: StorageError) -> None:
        """A full disk fails every move, and its log must not be what fills the next one."""
        if self._take_line("storage_failed", str(error)):
            logger.error("%s", error)

    def store_recovered(self) -> None:
        if self._take_line("storage_recovered", ""):
            logger.warning("Moves can be stored again.")

    def unreadable_forwarding(self, proxy: str, hop: str) -> None:
        """A trusted proxy has named its client by something that is no address."""
        if self._take_line("unreadable_forwarding", proxy):
            logger.warning(
                "The proxy %s sent %s in X-Forwarded-For, which is not an IP address. "
                "Such clients all share the proxy's limits and bans.",
                proxy,
                quoted(hop, _LONGEST_HOP),
            )

    def refused(self, code: str, address: str) -> None:
        """A command or a connection was refused. `code` is an error's, or a key of `LIMITS`."""
        if self.metrics is not None:
            self.metrics.refusals.labels(code).inc()
        if code not in LIMITS:
            logger.debug("Refused %s: %s.", address, code)
        elif self._take_line(code, address):
            logger.warning("%s met %s.", address, LIMITS[code])

    def _take_line(self, code: str, subject: str) -> bool:
        """Whether a line about this may be written now. The subject is an address or a cause."""
        now = time.monotonic()
        if now >= self._period_ends:
            self._period_ends = now + _QUIET_PERIOD
            self._named.clear()
            self._lines_for.clear()
        if (code, subject) in self._named or self._lines_for[code] >= _LINES_PER_PERIOD:
            return False
        self._named.add((code, subject))
        self._lines_for[code] += 1
        return True

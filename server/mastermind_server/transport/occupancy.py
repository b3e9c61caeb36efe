"""Which sockets the server holds, counted from the moment that each is accepted.

A socket is *waiting* until it becomes a websocket, and *open* after that. Both kinds count toward
the limits. When there are too many, the one that has waited longest makes way, so sockets that
never send a request keep nobody out.
"""

from collections import Counter
from collections.abc import Callable

from mastermind_server import limits
from mastermind_server.addresses import counted_address
from mastermind_server.monitor import Monitor
from mastermind_server.transport.proxies import TrustedProxies


class HeldSocket:
    """One socket, as the limits count it."""

    __slots__ = ("address", "hang_up", "is_open", "sender")

    def __init__(self, sender: str, hang_up: Callable[[], object]) -> None:
        self.sender = sender
        """The IP address at the other end, which may be a proxy's."""
        self.address = counted_address(sender)
        """Whom it counts against."""
        self.hang_up = hang_up
        self.is_open = False


class Occupancy:
    def __init__(
        self, *, most: int, most_per_address: int, proxies: TrustedProxies, monitor: Monitor
    ) -> None:
        """Zero lifts a limit."""
        self.most = most
        self.most_per_address = most_per_address
        self.open = 0
        self.waiting = 0
        self._proxies = proxies
        self._monitor = monitor
        self._open_from: Counter[str] = Counter()
        self._waiting_from: dict[str, dict[HeldSocket, None]] = {}
        """For each address, its waiting sockets, oldest first."""

    @property
    def is_full(self) -> bool:
        """Whether one more websocket would be too many."""
        return 0 < self.most <= self.open

    def is_full_for(self, address: str) -> bool:
        return 0 < self.most_per_address <= self._open_from[address]

    def arrive(self, held: HeldSocket) -> None:
        """Count a socket that was just accepted, and drop a waiting one if that is too many."""
        self._waiting_from.setdefault(held.address, {})[held] = None
        self.waiting += 1
        if self._has_too_many_from(held.address) and not self._proxies.includes(held.sender):
            self._drop_longest_waiting(held.address)
        elif self.most and self.open + self.waiting > self.most + limits.SPARE_SOCKETS:
            busiest = max(self._waiting_from, key=lambda address: len(self._waiting_from[address]))
            self._drop_longest_waiting(busiest)

    def admit(self, held: HeldSocket, address: str) -> None:
        """A socket becomes a websocket. Behind a proxy, only now is its true address known."""
        self._stop_waiting(held)
        held.address = address
        held.is_open = True
        self.open += 1
        self._open_from[address] += 1

    def leave(self, held: HeldSocket) -> None:
        if not held.is_open:
            self._stop_waiting(held)
            return
        self.open -= 1
        self._open_from[held.address] -= 1
        if self._open_from[held.address] == 0:
            del self._open_from[held.address]

    def _has_too_many_from(self, address: str) -> bool:
        if self.most_per_address == 0:
            return False
        held = self._open_from[address] + len(self._waiting_from[address])
        return held > self.most_per_address + limits.SPARE_SOCKETS

    def _drop_longest_waiting(self, address: str) -> None:
        held = next(iter(self._waiting_from[address]))
        self._stop_waiting(held)
        self._monitor.refused("silent_sockets", address)
        held.hang_up()

    def _stop_waiting(self, held: HeldSocket) -> None:
        sockets = self._waiting_from.get(held.address, {})
        if held not in sockets:  # It has been dropped.
            return
        del sockets[held]
        self.waiting -= 1
        if not sockets:
            del self._waiting_from[held.address]

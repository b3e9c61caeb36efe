"""The figures that docs/operating/serving.md lists for `/metrics`. Only `--metrics` loads this."""

import asyncio
import time

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)

_SECONDS = (0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5)
_LAG_SAMPLED_EVERY = 0.25


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._rooms = Gauge("mastermind_rooms", "Open rooms.", registry=registry)
        self._connections = Gauge("mastermind_connections", "Open websockets.", registry=registry)
        self.guesses = Counter(
            "mastermind_guesses", "Guesses that this server has stored.", registry=registry
        )
        self.refusals = Counter(
            "mastermind_refusals",
            "Commands and connections that were refused.",
            labelnames=["code"],
            registry=registry,
        )
        self.commit_time = Histogram(
            "mastermind_commit_seconds",
            "Time from asking the store to append until its answer.",
            buckets=_SECONDS,
            registry=registry,
        )
        self._loop_lag = Histogram(
            "mastermind_loop_lag_seconds",
            "How late the event loop runs a timer.",
            buckets=_SECONDS,
            registry=registry,
        )

    def page(self, *, rooms: int, connections: int) -> tuple[bytes, str]:
        """The body of `/metrics`, and its content type."""
        self._rooms.set(rooms)
        self._connections.set(connections)
        return generate_latest(self._registry), CONTENT_TYPE_LATEST

    async def watch_loop_lag(self) -> None:
        """Sample the lag, until cancelled."""
        while True:
            due = time.monotonic() + _LAG_SAMPLED_EVERY
            await asyncio.sleep(_LAG_SAMPLED_EVERY)
            self._loop_lag.observe(max(time.monotonic() - due, 0))

"""The time that all nodes agree on."""

from collections.abc import Callable

from mastermind_server.clock import Clock
from mastermind_shared.system.steady_time import steady_time


class EngineClock(Clock):
    """The engine's time, carried on between pulses by this machine's steady clock.

    A frozen node misses no time, since the others play on. So `resumed_at` moves only when the
    engine reports that the whole service was out, and has resumed.
    """

    def __init__(self) -> None:
        super().__init__()
        self.resumed_ms = 0
        """`resumed_at` as the engine stamps it, which a commit shows to prove that it knew."""
        self._offset = 0.0
        self._latest = 0.0
        self._on_resume: Callable[[], None] | None = None

    def now(self) -> float:
        self._latest = max(self._latest, steady_time() + self._offset)
        return self._latest

    def watch(self, on_resume: Callable[[], None]) -> None:
        self._on_resume = on_resume

    def stop_watching(self) -> None:
        self._on_resume = None

    def adjust(self, engine_ms: int, *, asked_at: float) -> None:
        """Take a reading that the engine made between `asked_at`, in steady time, and now.

        The clock moves only as far as the reading proves it wrong, so slow replies do not jolt it.
        """
        least = engine_ms / 1000 - steady_time()
        most = engine_ms / 1000 - asked_at
        self._offset = min(max(self._offset, least), most)

    def note_resumed(self, resumed_ms: int) -> None:
        """Take the engine's word for when the service last resumed."""
        if resumed_ms == self.resumed_ms:
            return
        self.resumed_ms = resumed_ms
        self.resumed_at = self.time_of(resumed_ms)
        if self._on_resume is not None:
            self.call_later(0, self._on_resume)

    def time_of(self, engine_ms: int) -> float:
        """A time that the engine has seen pass. This clock is never earlier from here on."""
        seconds = engine_ms / 1000
        self._latest = max(self._latest, seconds)
        return seconds

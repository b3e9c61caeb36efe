"""A token bucket, for the pace of commands, chat and other changes."""


class Throttle:
    """Allows `burst` actions at once and `rate` a second after that."""

    __slots__ = ("_allowance", "_burst", "_checked", "_rate")

    def __init__(self, *, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._allowance = burst
        self._checked = 0.0

    def allowance(self, now: float) -> float:
        """How many actions would be allowed now."""
        earned = max(now - self._checked, 0) * self._rate
        self._allowance = min(self._burst, self._allowance + earned)
        self._checked = now
        return self._allowance

    def spend(self, now: float) -> bool:
        """Count one action and return True, or return False if it is not allowed."""
        if self.allowance(now) < 1:
            return False
        self._allowance -= 1
        return True

    def charge(self, now: float, actions: int) -> None:
        """Count actions that have happened, even if that runs up a debt."""
        self._allowance = self.allowance(now) - actions

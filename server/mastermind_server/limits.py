"""How much one server takes on, and how long it waits. docs/operating/limits.md lists these."""

from typing import NamedTuple

LONGEST_MESSAGE = 4096
SPECTATORS = 5_000
WRITE_BUFFER = 256 * 1024
SPARE_SOCKETS = 32
"""How far sockets may go over a limit on connections, to be told so or to fetch a page."""
WORKERS = 3
"""Processes for searches and grading. One is kept for hints and moves."""
CHALLENGE_DAYS = 30
CHALLENGE_PLAYERS = 200
OPEN_CHALLENGES = 50
"""Of one sender."""
CLUBS_LED = 20
HOMEWORKS = 500
"""Of one club."""

COUNTDOWN = 60.0
"""Seconds for someone who is hurried."""
AWAY_COUNTDOWN = 180.0
"""Seconds for someone who is away while others wait. A phone sleeps for a minute or two."""
OWNER_GRACE = 60.0
RETURN_GRACE = 15.0
"""Seconds in which nothing follows from a lost connection, a freeze or a restart."""
EMPTY_ROOM_GRACE = 60.0
IDLE_ROOM_LIFE = 24 * 3600.0
SOLO_ROOM_LIFE = 3600.0
CLOSED_LOG_LIFE = 3600.0
SLOW_NOTICE = 60.0
"""How late the referee may hear of a lost connection, from an address that keeps reconnecting."""


def end_of_grace(away_since: float, resumed_at: float) -> float:
    """From when an absence counts. Until then it may be only a reload, or the server's doing."""
    return max(away_since, resumed_at) + RETURN_GRACE


class Quota(NamedTuple):
    """How many events someone may add to one room: at once, each second after that, and in all."""

    burst: int
    rate: float
    total: int


CHAT_PER_PERSON = Quota(burst=5, rate=1, total=5_000)
CHAT_PER_ADDRESS = Quota(burst=500, rate=20, total=15_000)
CHANGES_PER_PERSON = Quota(burst=200, rate=0.5, total=2_000)
CHANGES_PER_ADDRESS = Quota(burst=1_000, rate=10, total=5_000)
JOINS_PER_NAME = Quota(burst=200, rate=0.5, total=1_000)
JOINS_PER_ADDRESS = Quota(burst=500, rate=2, total=3_000)
RETURNS_PER_ADDRESS = Quota(burst=300, rate=0.1, total=3_000)
FREE_CHANGES_PER_GUESS = 3


class Limits(NamedTuple):
    """The limits that an operator can change. Zero lifts one."""

    rooms: int = 5_000
    connections: int = 10_000
    per_address: int = 500
    rate: int = 50
    """Commands a second on one connection, with bursts of twice as many. Zero lifts quotas too."""


NO_LIMITS = Limits(0, 0, 0, 0)

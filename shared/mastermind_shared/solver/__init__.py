"""The computer as code-breaker. docs/developing/solver.md explains its methods.

Words used throughout:
- A code *fits* if it would have earned every clue so far, so that it may still be the secret.
- A guess splits the codes that fit into *parts*: the codes of one part give it the same clue.
- A *total* is the number of guesses that play needs, added up over a set of possible secrets.
- A *book* is a strategy that was worked out ahead of time.

NumPy is slow to load, so nothing imported here loads it until a game leaves the books.
"""

from mastermind_shared.solver.advice import (
    MOST_EFFORT,
    NEAR_THE_LIMIT,
    NO_LIMIT,
    STRATEGY_NAMES,
    Advice,
    Count,
    advise,
    could_be,
    count_fits,
    fits_within_reach,
    suggest,
)

__all__ = [
    "MOST_EFFORT",
    "NEAR_THE_LIMIT",
    "NO_LIMIT",
    "STRATEGY_NAMES",
    "Advice",
    "Count",
    "advise",
    "could_be",
    "count_fits",
    "fits_within_reach",
    "suggest",
]

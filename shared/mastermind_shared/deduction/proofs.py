"""Choosing the rows to cite for a fact."""

import bisect
import itertools
import math
from collections.abc import Callable, Iterator

from mastermind_shared.deduction.facts import Proof

_MOST_TRIES = 1_000
"""Proofs of one length are all tried if there are no more than this, as holds up to 12 rows."""


def shortest_proof(rows: Proof, proves: Callable[[Proof], bool]) -> Proof:
    """The fewest of these rows that prove a fact, and of those the earliest.

    In a long game there are too many sets of rows to try, so a proof may not be the shortest.
    It never has a row to spare.
    """
    for length in range(1, len(rows)):
        if math.comb(len(rows), length) > _MOST_TRIES:
            return tuple(sorted(needed_rows(rows, proves)))
        for chosen in itertools.combinations(rows, length):
            if proves(chosen):
                return chosen
    return rows


def needed_rows(rows: Proof, proves: Callable[[Proof], bool]) -> Iterator[int]:
    """The rows of a proof with none to spare, latest first. Together, `rows` must prove it.

    If the first N rows are the fewest that finish the proof, row N is needed and no later one is.
    """
    needed: Proof = ()

    def finishes(count: int) -> bool:
        return proves(rows[:count] + needed)

    while not proves(needed):
        count = bisect.bisect_left(range(len(rows)), True, key=finishes)
        yield rows[count - 1]
        needed = (rows[count - 1], *needed)
        rows = rows[: count - 1]

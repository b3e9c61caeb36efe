"""Choosing the rows to cite for a fact."""

import itertools
import math
from collections.abc import Callable

from mastermind_shared.deduction.facts import Proof

_MOST_TRIES = 1_000
"""Proofs of one length are all tried if there are no more than this, as holds up to 12 rows."""


def without_spares(rows: Proof, proves: Callable[[Proof], bool]) -> Proof:
    """A proof from which no row can be dropped. The latest rows are the first to go."""
    for row in reversed(rows):
        others = tuple(other for other in rows if other != row)
        if proves(others):
            rows = others
    return rows


def shortest_proof(rows: Proof, proves: Callable[[Proof], bool]) -> Proof:
    """The fewest of these rows that prove a fact, and of those the earliest.

    In a long game there are too many sets of rows to try, so a proof may not be the shortest.
    It never has a row to spare.
    """
    for length in range(1, len(rows)):
        if math.comb(len(rows), length) > _MOST_TRIES:
            return without_spares(rows, proves)
        for chosen in itertools.combinations(rows, length):
            if proves(chosen):
                return chosen
    return rows

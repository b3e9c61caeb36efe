"""Sets of codes as arrays of uint8, with a row for each code and a column for each peg.

A comment such as `# (codes, pegs)`, here and in the rest of the solver, gives an array's shape.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mastermind_shared.solver.shape import PegNumbers

Array: TypeAlias = NDArray[Any]


def as_codes(*codes: PegNumbers) -> Array:
    """Some codes as one array."""
    return np.array(codes, np.uint8)


def as_pegs(code: Array) -> PegNumbers:
    """One row of an array of codes, as a tuple."""
    return tuple(code.tolist())


def every_code(pegs: int, colors: int, repeats: bool = True) -> Array:
    """All the codes of a board in symbol order, which is a dictionary's: 000, 001, 002 and on."""
    codes = np.zeros((1, 0), np.uint8)
    for _ in range(pegs):
        # Each code so far is continued with each color.
        last_pegs = np.tile(np.arange(colors, dtype=np.uint8), len(codes))
        codes = np.column_stack([codes.repeat(colors, axis=0), last_pegs])
        if not repeats:
            last_is_new = (codes[:, :-1] != codes[:, -1:]).all(axis=1)
            codes = codes[last_is_new]
    return codes


def in_symbol_order(codes: Array) -> Array:
    return codes[np.lexsort(codes.T[::-1])]  # `lexsort` takes its most important key last.


def without_repeats(codes: Array) -> Array:
    """The codes that use no color twice."""
    gaps_between_colors = np.diff(np.sort(codes), axis=1)
    return codes[gaps_between_colors.all(axis=1)]

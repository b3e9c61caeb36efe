"""Scoring many guesses against many codes at once, and counting the parts that they make.

A row of clues is a sum of one small table row per peg, so no N-by-N matrix is ever built.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mastermind_shared.solver.shape import Pegs, Shape

Array: TypeAlias = NDArray[Any]
"""Codes are arrays of uint8, with a row for each code and a column for each peg."""

_PAIRS_AT_ONCE = 2**17


def as_codes(*codes: Pegs) -> Array:
    return np.array(codes, np.uint8)


def as_pegs(code: Array) -> Pegs:
    return tuple(code.tolist())


def every_code(pegs: int, colors: int, repeats: bool = True) -> Array:
    """In symbol order."""
    codes = np.zeros((1, 0), np.uint8)
    for _ in range(pegs):
        last = np.tile(np.arange(colors, dtype=np.uint8), len(codes))
        codes = np.column_stack([codes.repeat(colors, axis=0), last])
        if not repeats:
            codes = codes[(codes[:, :-1] != codes[:, -1:]).all(axis=1)]
    return codes


def without_repeats(codes: Array) -> Array:
    return codes[np.diff(np.sort(codes), axis=1).all(axis=1)]


def keys_of(shape: Shape, guesses: Array) -> Array:
    """Each peg's row in a `Scorer`'s table: by place, color and which use of that color it is."""
    pegs = guesses.T.astype(np.intp, order="C")
    uses = np.array([(pegs[:place] == pegs[place]).sum(axis=0) for place in range(shape.pegs)])
    keys: Array = (np.arange(shape.pegs)[:, None] * shape.colors + pegs) * shape.pegs + uses
    return keys


class Scorer:
    """Scores guesses, given by their keys, against one set of codes."""

    def __init__(self, shape: Shape, codes: Array) -> None:
        self._bins = shape.win + 1
        colors, uses = (
            np.arange(shape.colors, dtype=np.uint8),
            np.arange(shape.pegs, dtype=np.uint8),
        )
        placed = (np.ascontiguousarray(codes.T)[:, None] == colors[:, None]).view(np.uint8)
        matched = (placed.sum(axis=0, dtype=np.uint8)[:, None] > uses[:, None]).view(np.uint8)
        self._table = ((placed * shape.pegs)[:, :, None] + matched).reshape(-1, len(codes))

    def clues(self, keys: Array, among: Array | None = None) -> Array:
        """A row for each guess, and a column for each code, or for each of those `among`."""
        rows = self._table.take(keys, axis=0)
        clues: Array = np.add.reduce(rows if among is None else rows[..., among], dtype=np.uint8)
        return clues

    def part_sizes(self, keys: Array) -> Array:
        """A row for each guess: how many codes give each clue."""
        step = max(_PAIRS_AT_ONCE // self._table.shape[1], 1)
        sizes = []
        for start in range(0, keys.shape[1], step):
            clues = self.clues(keys[:, start : start + step])
            bins = len(clues) * self._bins
            slots = clues + np.arange(0, bins, self._bins)[:, None]
            sizes.append(np.bincount(slots.ravel(), minlength=bins).reshape(-1, self._bins))
        return sizes[0] if len(sizes) == 1 else np.concatenate(sizes)


def clues_for(shape: Shape, guess: Pegs, codes: Array) -> Array:
    clues: Array = Scorer(shape, codes).clues(keys_of(shape, as_codes(guess)))[0]
    return clues


def unsolved(shape: Shape, guess: Pegs, codes: Array) -> dict[int, Array]:
    """The codes that a guess does not find, grouped by their clues."""
    clues = clues_for(shape, guess, codes)
    return {clue: codes[clues == clue] for clue in sorted(set(clues.tolist()) - {shape.win})}

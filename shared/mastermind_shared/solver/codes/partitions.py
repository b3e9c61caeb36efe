"""Scoring many guesses against many codes at once, and counting the parts that they make.

A clue's number is a sum over the pegs of the guess. A peg adds 1 if its color is matched anywhere
in the code, and `pegs` more if it is matched in place. What it adds depends only on its place, its
color, and how many earlier pegs of the guess have that color. Those three make up its *key*.

So a `Scorer` keeps a small table with a row for each key and a column for each code. A guess's
clues are the sum of one table row per peg, and no table of every guess by every code is built.
"""

import numpy as np

from mastermind_shared.solver.codes.arrays import Array, as_codes
from mastermind_shared.solver.shape import Pegs, Shape

_PAIRS_AT_ONCE = 2**17
"""How many pairs of a guess and a code are scored in one batch, to keep the arrays small."""


def keys_of(shape: Shape, guesses: Array) -> Array:
    """The key of every peg of these guesses, with a row for each place and a column per guess."""
    colors = guesses.T.astype(np.intp, order="C")  # (pegs, guesses)
    earlier_uses = np.array(
        [(colors[:place] == colors[place]).sum(axis=0) for place in range(shape.pegs)]
    )  # (pegs, guesses)
    places = np.arange(shape.pegs)[:, None]  # (pegs, 1)
    keys: Array = (places * shape.colors + colors) * shape.pegs + earlier_uses
    return keys


class Scorer:
    """Scores guesses, given by their keys, against one set of codes."""

    def __init__(self, shape: Shape, codes: Array) -> None:
        self._clue_count = shape.winning_clue + 1
        colors = np.arange(shape.colors, dtype=np.uint8)[:, None]  # (colors, 1)
        earlier_uses = np.arange(shape.pegs, dtype=np.uint8)[:, None]  # (uses, 1)
        by_place = np.ascontiguousarray(codes.T)[:, None]  # (pegs, 1, codes)

        in_place = (by_place == colors).view(np.uint8)  # (pegs, colors, codes)
        color_counts = in_place.sum(axis=0, dtype=np.uint8)[:, None]  # (colors, 1, codes)
        # A peg is matched if the code has more of its color than earlier pegs have used up.
        anywhere = (color_counts > earlier_uses).view(np.uint8)  # (colors, uses, codes)
        added = (in_place * shape.pegs)[:, :, None] + anywhere  # (pegs, colors, uses, codes)
        self._table = added.reshape(-1, len(codes))  # (keys, codes)

    def clues(self, keys: Array, among: Array | None = None) -> Array:
        """The clues, with a row for each guess and a column for each code.

        `among` narrows the columns to the codes with these indices.
        """
        added = self._table.take(keys, axis=0)  # (pegs, guesses, codes)
        if among is not None:
            added = added[..., among]
        clues: Array = np.add.reduce(added, dtype=np.uint8)
        return clues

    def part_sizes(self, keys: Array) -> Array:
        """How many codes give each clue, with a row for each guess and a column for each clue."""
        guess_count = keys.shape[1]
        code_count = self._table.shape[1]
        batch = max(_PAIRS_AT_ONCE // code_count, 1)
        if guess_count <= batch:
            return self._count_clues(keys)
        starts = range(0, guess_count, batch)
        return np.concatenate([self._count_clues(keys[:, at : at + batch]) for at in starts])

    def _count_clues(self, keys: Array) -> Array:
        clues = self.clues(keys)  # (guesses, codes)
        # Each guess gets a range of bins to itself, so that one `bincount` serves them all.
        bin_count = len(clues) * self._clue_count
        first_bins = np.arange(0, bin_count, self._clue_count)[:, None]  # (guesses, 1)
        sizes = np.bincount((clues + first_bins).ravel(), minlength=bin_count)
        return sizes.reshape(-1, self._clue_count)


def clues_for(shape: Shape, guess: Pegs, codes: Array) -> Array:
    """The clue that each code gives to one guess."""
    keys = keys_of(shape, as_codes(guess))
    clues: Array = Scorer(shape, codes).clues(keys)[0]
    return clues


def unsolved_parts(shape: Shape, guess: Pegs, codes: Array) -> dict[int, Array]:
    """The codes that a guess does not find, grouped by their clues."""
    clues = clues_for(shape, guess, codes)
    other_clues = set(clues.tolist()) - {shape.winning_clue}
    return {clue: codes[clues == clue] for clue in sorted(other_clues)}

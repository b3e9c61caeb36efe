"""Scoring many guesses against many codes at once, and counting the parts that they make.

With counts, a clue's number is a sum over the pegs of the guess. A peg adds 1 if its color is
matched anywhere in the code, and `pegs` more if it is matched in place. What it adds depends only
on its place, its color, and how many earlier pegs have that color. Those three make up its *key*.

So `_CountScorer` keeps a small table with a row for each key and a column for each code. A
guess's clues are the sum of one row per peg, and no table of every guess by every code is built.

A mark by place also depends on the pegs to its right, so `_PlaceScorer` works it out in steps.
"""

from abc import ABC, abstractmethod

import numpy as np

from mastermind_shared.game.scoring import MARKS
from mastermind_shared.solver.codes.arrays import Array, as_codes
from mastermind_shared.solver.shape import PegNumbers, Shape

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


class Scorer(ABC):
    """Scores guesses, given by their keys, against one set of codes. Get one from `scorer_for`."""

    def __init__(self, shape: Shape, codes: Array) -> None:
        self._shape = shape
        self._code_count = len(codes)
        colors = np.arange(shape.colors, dtype=np.uint8)[:, None]  # (colors, 1)
        by_place = np.ascontiguousarray(codes.T)[:, None]  # (pegs, 1, codes)
        self._in_place = (by_place == colors).view(np.uint8)  # (pegs, colors, codes)
        self._color_counts = self._in_place.sum(axis=0, dtype=np.uint8)  # (colors, codes)

    @abstractmethod
    def clues(self, keys: Array, among: Array | None = None) -> Array:
        """The clues, with a row for each guess and a column for each code.

        `among` narrows the columns to the codes with these indices.
        """

    def part_sizes(self, keys: Array) -> Array:
        """The sizes of the parts, with a row for each guess. The last column is the win's.

        A column may be empty, and need not stand for the same clue in every row.
        """
        guess_count = keys.shape[1]
        batch = max(_PAIRS_AT_ONCE // self._code_count, 1)
        if guess_count <= batch:
            return self._sizes_of_batch(keys)
        starts = range(0, guess_count, batch)
        return np.concatenate([self._sizes_of_batch(keys[:, at : at + batch]) for at in starts])

    def _sizes_of_batch(self, keys: Array) -> Array:
        return _tallied(self.clues(keys), columns=self._shape.winning_clue + 1)


class _CountScorer(Scorer):
    def __init__(self, shape: Shape, codes: Array) -> None:
        super().__init__(shape, codes)
        earlier_uses = np.arange(shape.pegs, dtype=np.uint8)[:, None]  # (uses, 1)
        # A peg is matched if the code has more of its color than earlier pegs have used up.
        is_matched = self._color_counts[:, None] > earlier_uses  # (colors, uses, codes)
        for_place = (self._in_place * shape.pegs)[:, :, None]  # (pegs, colors, 1, codes)
        added = for_place + is_matched.view(np.uint8)  # (pegs, colors, uses, codes)
        self._table = added.reshape(-1, len(codes))  # (keys, codes)

    def clues(self, keys: Array, among: Array | None = None) -> Array:
        added = self._table.take(keys, axis=0)  # (pegs, guesses, codes)
        if among is not None:
            added = added[..., among]
        clues: Array = np.add.reduce(added, dtype=np.uint8)
        return clues


class _PlaceScorer(Scorer):
    def clues(self, keys: Array, among: Array | None = None) -> Array:
        pegs = self._shape.pegs
        place_and_color, earlier_uses = np.divmod(keys, pegs)  # (pegs, guesses)
        colors = place_and_color % self._shape.colors
        exact = self._in_place.reshape(-1, self._code_count)[place_and_color]
        in_code = self._color_counts[colors]  # Like `exact`, (pegs, guesses, codes).
        if among is not None:
            exact, in_code = exact[..., among], in_code[..., among]

        clues = np.zeros(exact.shape[1:], np.uint16)
        for place in range(pegs):
            # Of the pegs of its color, all the earlier ones and the later exact ones come first.
            ahead = earlier_uses[place].astype(np.uint8)[..., None]
            for later in range(place + 1, pegs):
                same_color = (colors[later] == colors[place])[..., None]
                ahead = ahead + (exact[later] & same_color)
            is_matched = exact[place] | (in_code[place] > ahead)
            clues = clues * len(MARKS) + is_matched + exact[place]
        return clues

    def _sizes_of_batch(self, keys: Array) -> Array:
        """With more clues than codes, most columns would be empty, so the parts are renumbered."""
        winning_clue = self._shape.winning_clue
        if winning_clue <= self._code_count:
            return super()._sizes_of_batch(keys)
        clues = np.sort(self.clues(keys))  # (guesses, codes)
        part_numbers = np.zeros(clues.shape, np.intp)
        part_numbers[:, 1:] = (clues[:, 1:] != clues[:, :-1]).cumsum(axis=1)
        part_numbers[clues == winning_clue] = self._code_count
        return _tallied(part_numbers, columns=self._code_count + 1)


def _tallied(numbers: Array, columns: int) -> Array:
    """How often each row has each number, from 0 up to `columns`."""
    # Each row gets a range of bins to itself, so that one `bincount` serves them all.
    bin_count = len(numbers) * columns
    first_bins = np.arange(0, bin_count, columns)[:, None]  # (rows, 1)
    tallies = np.bincount((numbers + first_bins).ravel(), minlength=bin_count)
    return tallies.reshape(-1, columns)


def scorer_for(shape: Shape, codes: Array) -> Scorer:
    """A scorer against these codes, for the shape's kind of clue."""
    if shape.places:
        return _PlaceScorer(shape, codes)
    return _CountScorer(shape, codes)


def clues_for(shape: Shape, guess: PegNumbers, codes: Array) -> Array:
    """The clue that each code gives to one guess."""
    keys = keys_of(shape, as_codes(guess))
    clues: Array = scorer_for(shape, codes).clues(keys)[0]
    return clues


def unsolved_parts(shape: Shape, guess: PegNumbers, codes: Array) -> dict[int, Array]:
    """The codes that a guess does not find, grouped by their clues."""
    clues = clues_for(shape, guess, codes)
    other_clues = set(clues.tolist()) - {shape.winning_clue}
    return {clue: codes[clues == clue] for clue in sorted(other_clues)}

"""Which guesses really differ, so that only one of each kind need be tried.

Two guesses are *alike* if reordering places and renaming colors turns one into the other, while
leaving the game so far as it was. At the start, RRYB and GPPW are alike. The first of each kind, in
symbol order, is always kept, so leaving out the rest changes no choice.
"""

import itertools
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mastermind_shared.solver.codes.arrays import Array
from mastermind_shared.solver.codes.listing import listing_of
from mastermind_shared.solver.shape import PegNumbers, Shape

_MOST_PEGS_FULLY_PERMUTED = 5
_FEW_CODES = 100
"""In hard mode, trying this many codes takes less time than finding which of them are alike."""


class _Symmetry(NamedTuple):
    """A change that leaves every played guess as it was."""

    order: tuple[int, ...]
    """A new order of the places."""
    renaming: dict[int, int]
    """The renaming of played colors that undoes that order."""


def distinct_guesses(shape: Shape, played: tuple[PegNumbers, ...], codes: Array) -> Array:
    """The listing's indices of one guess of each kind, when only these codes fit.

    In hard mode, these are taken from the codes themselves.
    """
    listing = listing_of(shape)
    if shape.hard and len(codes) <= _FEW_CODES:
        return listing.indices_of(codes)
    colors = frozenset(range(shape.colors))
    ruled_out = colors.difference(codes.tobytes())  # Each byte is the color of one peg.
    unplayed = colors.difference(ruled_out, *played)
    first_alike, kept = _alike_by_color(shape, unplayed, ruled_out)
    if shape.hard:
        kept = np.intersect1d(kept, listing.indices_of(codes), assume_unique=True)
    if shape.places and played:
        return kept  # A clue by place tells the places apart, even where its guess does not.
    for order, renaming in _symmetries(shape, played):
        new_names = np.array([renaming.get(color, color) for color in range(shape.colors)])
        reordered = listing.guesses[kept][:, order]
        twins = first_alike[listing.indices_of(new_names[reordered])]
        kept = kept[twins >= kept]  # A guess goes if it has a twin that comes earlier.
    return kept


@lru_cache(maxsize=512)
def _alike_by_color(
    shape: Shape, unplayed: frozenset[int], ruled_out: frozenset[int]
) -> tuple[Array, Array]:
    """The index of the first guess alike to each guess, and the indices of those first guesses.

    Colors never played are interchangeable, and so are those that no fitting code has.
    """
    listing = listing_of(shape)
    renamed = _renamed_in_order(listing.guesses, sorted(unplayed))
    if ruled_out and shape.guess_repeats:
        # None of them ever scores, so one can stand for them all.
        renamed = np.where(np.isin(renamed, list(ruled_out)), min(ruled_out), renamed)
    else:
        renamed = _renamed_in_order(renamed, sorted(ruled_out))
    first_alike = listing.indices_of(renamed).astype(np.uint16)
    firsts = np.flatnonzero(first_alike == np.arange(len(renamed))).astype(np.uint16)
    return first_alike, firsts


def _renamed_in_order(codes: Array, colors: list[int]) -> Array:
    """The codes with these colors renamed among themselves, so that they first appear in order.

    With the colors 3, 4 and 5, the code 5035 becomes 3043.
    """
    if len(colors) < 2:
        return codes
    names = np.array(colors, np.uint8)
    to_rename = np.isin(codes, names)  # (codes, pegs)
    names_used = np.zeros(len(codes), np.intp)  # (codes,)
    renamed = codes.copy()
    for place in range(codes.shape[1]):
        # A peg takes the next free name, unless an earlier peg of its color has been named.
        name = names.take(names_used, mode="clip")
        takes_free_name = to_rename[:, place]
        for earlier in range(place):
            same_color = codes[:, earlier] == codes[:, place]
            name = np.where(same_color, renamed[:, earlier], name)
            takes_free_name = takes_free_name & ~same_color
        renamed[:, place] = np.where(to_rename[:, place], name, codes[:, place])
        names_used += takes_free_name
    return renamed


@lru_cache(maxsize=512)
def _symmetries(shape: Shape, played: tuple[PegNumbers, ...]) -> list[_Symmetry]:
    """The symmetries that survive all of these guesses."""
    if not played:
        return [_Symmetry(order, renaming={}) for order in _reorderings(shape.pegs)]
    surviving = []
    for symmetry in _symmetries(shape, played[:-1]):
        extended = _extended_to(played[-1], symmetry)
        if extended is not None:
            surviving.append(extended)
    return surviving


def _extended_to(guess: PegNumbers, symmetry: _Symmetry) -> _Symmetry | None:
    """The symmetry, renaming this guess's colors too, or None if no renaming restores the guess."""
    renaming = dict(symmetry.renaming)
    for source, wanted in zip(symmetry.order, guess, strict=True):
        new_name = renaming.setdefault(guess[source], wanted)
        if new_name != wanted:
            return None
    two_colors_share_a_name = len(set(renaming.values())) < len(renaming)
    if two_colors_share_a_name:
        return None
    return _Symmetry(symmetry.order, renaming)


def _reorderings(pegs: int) -> list[tuple[int, ...]]:
    """Every other order of the places or, where those are too many, every swap of two."""
    if pegs <= _MOST_PEGS_FULLY_PERMUTED:
        _unchanged, *others = itertools.permutations(range(pegs))
        return others
    swaps = []
    for one, other in itertools.combinations(range(pegs), 2):
        order = list(range(pegs))
        order[one], order[other] = other, one
        swaps.append(tuple(order))
    return swaps

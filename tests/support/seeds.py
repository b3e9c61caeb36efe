"""Seeds for tests that play at random."""

import pytest


def seeds(usual, thorough):
    """So many for every run, and up to so many for `pytest -m thorough`."""
    more = [pytest.param(seed, marks=pytest.mark.thorough) for seed in range(usual, thorough)]
    return [*range(usual), *more]

"""A Hypothesis strategy for whatever a program might pass to the public API."""

import numpy
from hypothesis import strategies as st

_AWKWARD = [
    *("RRYY", "digits", "knuth", "maker", "chat", "1 2 3 4", "red, red", "\ud83d", "\0"),
    *("x" * 5000, 1234, 10**30, object(), int, range(10**20)),
    *(numpy.int64(4), numpy.array(4), numpy.array([1, 0]), numpy.zeros((2, 2))),
]
_single = st.one_of(
    st.sampled_from(_AWKWARD),
    st.builds(pow, st.just(10), st.just(5000)),
    st.none(),
    st.booleans(),
    st.integers(-2, 12),
    st.floats(),
    st.text(max_size=8),
    st.binary(max_size=4),
    st.frozensets(st.integers(0, 9), max_size=4),
)
anything = st.one_of(
    _single,
    st.lists(_single, max_size=4),
    st.tuples(_single, st.lists(_single, max_size=2)),
    st.dictionaries(st.text(max_size=4), _single, max_size=2),
)

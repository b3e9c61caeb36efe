"""Hypothesis strategies for what a broken or hostile peer might send."""

from hypothesis import strategies as st

NASTY = ["\x1b]0;title\x07", "a\nb", "\u202e", "\x9b2J", "\ud800", "", "RWGG", "maker", "長" * 99]
scalars = st.one_of(
    st.sampled_from([None, True, 0, 1, 2, 3, -1, 2**31, 2**64, 1e308, float("nan"), *NASTY]),
    st.text(max_size=8),
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["pegs", "preset", "clock", "rounds", "seat"]), inner)
    ),
    max_leaves=4,
)
garbage = st.binary(max_size=20) | st.sampled_from(
    [b"[" * 4000, b'{"type":"list","x":' + b"[" * 2000 + b"]" * 2000 + b"}", b"null", b"{}"]
)

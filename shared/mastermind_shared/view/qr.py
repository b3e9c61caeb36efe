"""A web address as a QR code."""

from functools import lru_cache

DARK = "1"
LIGHT = "0"


@lru_cache(maxsize=64)
def qr_rows(address: str) -> tuple[str, ...]:
    """The code's squares, as rows of `DARK` and `LIGHT`, without the light border that it needs."""
    return private_qr_rows(address)


def private_qr_rows(address: str) -> tuple[str, ...]:
    """The same for an address with a secret in it, which no cache may hold."""
    import segno  # Most games show no code, and start faster without it.

    # A screen has no smudges to correct, and the lowest level makes the smallest code.
    code = segno.make_qr(address, error="L")
    return tuple("".join(DARK if square else LIGHT for square in row) for row in code.matrix)

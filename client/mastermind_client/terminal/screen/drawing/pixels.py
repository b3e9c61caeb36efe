"""A picture in cells, which each hold an upper and a lower pixel."""

from collections.abc import Sequence

_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def in_half_blocks(picture: Sequence[str], ink: str, scale: int) -> list[str]:
    """The lines for rows of pixels, of which those that are `ink` are filled.

    A pixel is as many cells wide as the scale, and half as many lines high. So an odd scale needs
    half blocks, which ASCII lacks.
    """
    rows = []
    for row in picture:
        rows += [[pixel == ink for pixel in row]] * scale
    if len(rows) % 2 == 1:
        rows.append([False] * len(rows[0]))
    lines = []
    for upper, lower in zip(rows[0::2], rows[1::2], strict=True):
        lines.append("".join(_HALF_BLOCKS[pair] * scale for pair in zip(upper, lower, strict=True)))
    return lines

"""Large letters, five pixels high, for the back of a classroom."""

from functools import lru_cache

from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span

_HEIGHT = 5
_ON, _OFF = "#", "."

# Each glyph is its five rows of pixels, from the top.
_GLYPHS = {
    " ": ". . . . .",
    "-": ".. .. ## .. ..",
    ".": ". . . . #",
    "/": "..# ..# .#. #.. #..",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ":": ". # . # .",
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".## #.. #.. #.. .##",
    "D": "###. #..# #..# #..# ###.",
    "E": "### #.. ### #.. ###",
    "F": "### #.. ### #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".###. #...# #...# #..#. .##.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "#### ...# .##. #... ####",
}
_HALF_BLOCKS = {(_OFF, _OFF): " ", (_ON, _OFF): "▀", (_OFF, _ON): "▄", (_ON, _ON): "█"}
"""The character for an upper and a lower pixel."""


def lettered(
    text: str, space: Size, style: str = "accent", *, largest: int = 2, ascii: bool = False
) -> Block:
    """The text as large as fits. Nothing if it does not, or has more than digits and A to Z.

    A pixel is as many cells wide as the scale, up to `largest`, and half as many lines high. So
    an odd scale needs half blocks, which are hard to read in `ascii`.
    """
    if not text or any(char not in _GLYPHS for char in text):
        return []
    for scale in range(largest, 0, -1):
        if ascii and scale % 2 == 1:
            continue
        lines = _lines_of(text, scale)
        if len(lines) <= space.height and len(lines[0]) <= space.width:
            return [[Span(line, style)] for line in lines]
    return []


@lru_cache(maxsize=256)
def _lines_of(text: str, scale: int) -> tuple[str, ...]:
    glyphs = [_GLYPHS[char].split() for char in text]
    rows = []
    for row in range(_HEIGHT):
        pixels = _OFF.join(glyph[row] for glyph in glyphs)
        rows += ["".join(pixel * scale for pixel in pixels)] * scale
    if len(rows) % 2 == 1:
        rows.append(_OFF * len(rows[0]))
    lines = []
    for upper, lower in zip(rows[0::2], rows[1::2], strict=True):
        lines.append("".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True)))
    return tuple(lines)

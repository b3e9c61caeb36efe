"""Large letters, five pixels high, for the back of a classroom."""

from collections.abc import Sequence
from functools import lru_cache

from mastermind_client.terminal.screen.drawing.pixels import in_half_blocks
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span
from mastermind_client.terminal.ui.plain_letters import in_plain_letters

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


def lettered(
    text: str, space: Size, style: str = "accent", *, largest: int = 2, ascii: bool = False
) -> Block:
    """The text as large as fits, without accents. Nothing if it does not, or lacks a glyph."""
    text = in_plain_letters(text)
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
def _lines_of(text: str, scale: int) -> Sequence[str]:
    glyphs = [_GLYPHS[char].split() for char in text]
    picture = [_OFF.join(row) for row in zip(*glyphs, strict=True)]
    return in_half_blocks(picture, _ON, scale)

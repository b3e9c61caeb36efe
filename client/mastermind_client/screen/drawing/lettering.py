"""Large letters, five pixels high, for the back of a classroom."""

from mastermind_client.screen.drawing.spans import Block, Size, Span

_HEIGHT = 5
_HALF_HEIGHT = 3
_ON, _OFF = "#", "."

# Each glyph is its five rows of pixels, from the top.
_GLYPHS = {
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
    ".": ". . . . #",
    ":": ". # . # .",
    "/": "..# ..# .#. #.. #..",
    "B": "###. #..# ###. #..# ###.",
    "C": ".## #.. #.. #.. .##",
    "D": "###. #..# #..# #..# ###.",
    "F": "### #.. ### #.. #..",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "P": "###. #..# ###. #... #...",
    "Q": ".###. #...# #...# #..#. .##.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "### .#. .#. .#. .#.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Z": "#### ...# .##. #... ####",
}
_HALF_BLOCKS = {(_OFF, _OFF): " ", (_ON, _OFF): "▀", (_OFF, _ON): "▄", (_ON, _ON): "█"}
"""The character for an upper and a lower pixel."""


def lettered(text: str, space: Size) -> Block:
    """The text as large as fits, or nothing. Only addresses and room codes can be lettered."""
    if not text or any(char not in _GLYPHS for char in text):
        return []
    pixels = _pixel_rows(text)
    width = len(pixels[0])
    if space.height >= _HEIGHT and 2 * width <= space.width:
        lines = _two_cells_a_pixel(pixels)
    elif space.height >= _HALF_HEIGHT and width <= space.width:
        lines = _two_pixels_a_cell(pixels)
    else:
        return []
    return [[Span(line, "accent")] for line in lines]


def _pixel_rows(text: str) -> list[str]:
    glyphs = [_GLYPHS[char].split() for char in text]
    return [_OFF.join(glyph[row] for glyph in glyphs) for row in range(_HEIGHT)]


def _two_cells_a_pixel(pixels: list[str]) -> list[str]:
    return [row.replace(_ON, "██").replace(_OFF, "  ") for row in pixels]


def _two_pixels_a_cell(pixels: list[str]) -> list[str]:
    rows = [*pixels, _OFF * len(pixels[0])]  # A blank sixth row makes three pairs.
    lines = []
    for upper, lower in zip(rows[0::2], rows[1::2], strict=True):
        lines.append("".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True)))
    return lines

"""Large letters, five pixels high, for the back of a classroom."""

from mastermind_client.screen.spans import Block, Size, Span

# Each glyph is its columns, from the left. A column's lowest bit is its top pixel.
_GLYPHS = {
    "0": (31, 17, 31), "1": (18, 31, 16), "2": (29, 21, 23), "3": (21, 21, 31), "4": (7, 4, 31),
    "5": (23, 21, 29), "6": (31, 21, 29), "7": (1, 1, 31), "8": (31, 21, 31), "9": (23, 21, 31),
    ".": (16,), ":": (10,), "/": (24, 4, 3),
    "B": (31, 21, 21, 10), "C": (14, 17, 17), "D": (31, 17, 17, 14), "F": (31, 5, 5),
    "G": (14, 17, 21, 29), "H": (31, 4, 4, 31), "J": (8, 16, 15), "K": (31, 4, 10, 17),
    "L": (31, 16, 16), "M": (31, 2, 4, 2, 31), "N": (31, 2, 4, 31), "P": (31, 5, 5, 2),
    "Q": (14, 17, 17, 9, 22), "R": (31, 5, 13, 18), "S": (18, 21, 21, 9), "T": (1, 31, 1),
    "V": (3, 12, 16, 12, 3), "W": (31, 8, 4, 8, 31), "X": (17, 10, 4, 10, 17),
    "Z": (25, 21, 21, 19),
}  # fmt: skip


def lettered(text: str, size: Size) -> Block:
    """The text as large as fits, or nothing. Only addresses and room codes can be lettered."""
    if not text or not set(text) <= _GLYPHS.keys():
        return []
    columns = [column for char in text for column in (*_GLYPHS[char], 0)][:-1]
    if size.height >= 5 and 2 * len(columns) <= size.width:
        rows = ["".join("██" if c >> row & 1 else "  " for c in columns) for row in range(5)]
    elif size.height >= 3 and len(columns) <= size.width:
        rows = ["".join(" ▀▄█"[c >> row & 3] for c in columns) for row in (0, 2, 4)]
    else:
        rows = []
    return [[Span(row, "accent")] for row in rows]

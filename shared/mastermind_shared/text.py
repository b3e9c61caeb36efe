"""Text from other people: decoded, made safe for a terminal, and measured in its cells.

Measuring is for text that has been through `printable`: one line, with no tab or escape sequence.
chardet and wcwidth are imported on first use, since they are slow to load.
"""

import re
import sys
import unicodedata
from functools import lru_cache

_JOINERS = "\u200c\u200d"  # Persian spelling and emoji sequences need these two.
_NO_CHARACTERS = "\ufffe\uffff"  # XML cannot hold these two.
_LAST_OF_BASIC_PLANE = 0xFFFF
_UNSAFE_CATEGORIES = {
    "Cc",  # Controls, such as escape, tab and newline.
    "Cf",  # Invisible formatting, such as a change of writing direction.
    "Cs",  # Halves of surrogate pairs, which cannot be encoded.
    "Zl",  # The line separator.
    "Zp",  # The paragraph separator.
}
_SHORT_HANG = 2
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


def encoding_of(data: bytes) -> str:
    """The form of Unicode that some bytes are in, or else Windows-1252.

    ASCII counts as UTF-8, since the bytes may be only the start of a stream.
    """
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return "utf-8" if found is None or found == "ascii" else found


def decoded(data: bytes) -> str:
    """A file's text. A byte that is no part of it becomes U+FFFD."""
    return data.decode(encoding_of(data), "replace")


def printable(text: str) -> str:
    """The text without control, newline, bidi or other invisible characters."""
    if text.isprintable():
        return text
    return "".join(char for char in text if _is_safe(char))


def _is_safe(char: str) -> bool:
    if char in _NO_CHARACTERS:
        return False
    return char in _JOINERS or unicodedata.category(char) not in _UNSAFE_CATEGORIES


def on_one_line(text: str) -> str:
    """Pasted text made printable, with one space for each run of spaces and line breaks."""
    return printable(" ".join(text.split()))


def quoted(text: str, longest: int = 30) -> str:
    """Some input for an error message: in quotes, cut short, and with unsafe characters escaped."""
    start = text.strip()[: longest + 1]
    shown = "".join(_escaped(char) for char in start)
    if len(shown) > longest:
        return f'"{shown[:longest]}..."'
    return f'"{shown}"'


def _escaped(char: str) -> str:
    if _is_safe(char):
        return char
    return char.encode("unicode_escape").decode("ascii")


def complain(message: str) -> None:
    """Print a message safely on standard error."""
    print(printable(message), file=sys.stderr)


@lru_cache(maxsize=4096)
def cells(text: str) -> int:
    """How many terminal columns the text takes."""
    if text.isascii():
        return len(text)
    import wcwidth

    # Given the whole text, wcwidth would not count a letter that follows a zero-width joiner.
    return sum(wcwidth.width(grapheme, control_codes="ignore") for grapheme in graphemes(text))


@lru_cache(maxsize=4096)
def has_agreed_width(grapheme: str) -> bool:
    """Whether every terminal gives it the same width. They disagree on emoji and on marks."""
    if len(grapheme) != 1 or ord(grapheme) > _LAST_OF_BASIC_PLANE:
        return False
    category = unicodedata.category(grapheme)
    if category.startswith("S"):  # A wide symbol is an emoji, and narrow in older terminals.
        return cells(grapheme) == 1
    return not category.startswith(("M", "C"))


def clipped(text: str, width: int) -> str:
    """The longest start of the text that fits in `width` columns. No grapheme is cut in two."""
    width = max(width, 0)
    if text.isascii():
        return text[:width]
    start = ""
    for grapheme in graphemes(text):
        width -= cells(grapheme)
        if width < 0:
            break
        start += grapheme
    return start


def wrapped_lines(text: str, width: int) -> list[str]:
    """The text in lines of at most `width` columns. Empty text gives one empty line.

    Lines break at spaces, so flags and addresses stay whole, or inside a word longer than a line.
    """
    import wcwidth

    lines = wcwidth.wrap(text, max(width, 1), line_break="ascii", break_on_hyphens=False)
    return lines or [""]


def hanging_lines(text: str, width: int) -> list[str]:
    """As `wrapped_lines`, but every line keeps the text's indent.

    Two spaces end a first column. What follows them wraps under itself, if it has half the width.
    """
    if cells(text) <= width:
        return [text]
    words = text.lstrip(" ")
    indent = " " * min(len(text) - len(words), width // 2)
    gap = re.search(r"  +", words)
    if gap is None:
        return [indent + line for line in wrapped_lines(words, width - len(indent))]
    lead, rest = indent + words[: gap.end()], words[gap.end() :]
    hang = cells(lead)
    if hang > width // 2:
        lead, rest = indent, f"{words[: gap.start()]}  {rest}"
        hang = len(indent) + _SHORT_HANG
    first, *others = wrapped_lines(rest, width - hang)
    return [lead + first, *(" " * hang + line for line in others)]


def graphemes(text: str) -> list[str]:
    """What a reader sees as single characters, such as a letter with its accents, or a flag."""
    if text.isascii():
        return list(text)
    import wcwidth

    return list(wcwidth.iter_graphemes(text))

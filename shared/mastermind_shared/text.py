"""Text from other people: decoded, made safe for a terminal, and measured in its cells."""

import codecs
import sys
import unicodedata
from functools import lru_cache

_JOINERS = "\u200c\u200d"  # Persian spelling and emoji sequences need these two.
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def printable(text: str) -> str:
    """The text without control, newline, bidi or other invisible characters."""
    if text.isprintable():
        return text
    return "".join(
        char for char in text if char in _JOINERS or unicodedata.category(char) not in _UNSAFE
    )


def quoted(text: str, longest: int = 30) -> str:
    """Some input, fit to be repeated in an error message."""
    shown = "".join(printable(char) or ascii(char)[1:-1] for char in text.strip()[: longest + 1])
    return f'"{shown}"' if len(shown) <= longest else f'"{shown[:longest]}..."'


@lru_cache(maxsize=4096)
def cells(text: str) -> int:
    """How many terminal columns the text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcwidth  # Slow to import, and most text is ASCII.

    return sum(max(wcwidth(char), 0) for char in text)


def clipped(text: str, width: int) -> str:
    """The longest start of the text that fits in `width` columns."""
    if text.isascii():
        return text[: max(width, 0)]
    for end, char in enumerate(text):
        width -= cells(char)
        if width < 0:
            return text[:end]
    return text


def encoding_of(start: bytes) -> str:
    """The encoding of a file or pipe that starts so, going by its byte order mark or zero bytes."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(start) >= 4 and not any(start[1:4:2]):
        return "utf-16-le"
    return "utf-16-be" if len(start) >= 4 and not any(start[0:4:2]) else "utf-8-sig"


def decoded(data: bytes) -> str:
    """A file's text. What is not Unicode is read in the usual Windows code page."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeError:
        return data.decode("cp1252", errors="replace")


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)

"""Mends the key presses that prompt-toolkit hands over.

It passes a sequence that it does not know as the Esc key followed by text, a byte that is not
text as a lone surrogate, and on Windows an emoji as two surrogates. So its presses are put back
together here, and read again.
"""

import time
from collections.abc import Callable, Iterable

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from mastermind_client.terminal.keys.sequences import (
    ESCAPE,
    START_OF_SEQUENCE,
    WHOLE_SEQUENCE,
    key_of_character,
    key_of_sequence,
)

_PATIENCE = 1.0
"""How many seconds a slow link may take to bring the rest of a key."""
_CTRL_C = "\x03"


class KeyDecoder:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._unread = ""
        self._fed_at = 0.0

    def feed(self, presses: Iterable[KeyPress]) -> list[KeyPress]:
        """The keys that are complete. The start of another is kept until its rest comes."""
        if self._clock() - self._fed_at > _PATIENCE:
            self._unread = ""
        self._fed_at = self._clock()

        keys: list[KeyPress] = []
        for press in presses:
            if press.key == Keys.BracketedPaste:
                keys += self._read()
                keys.append(KeyPress(Keys.BracketedPaste, _without_halves(press.data)))
            elif press.key == Keys.WindowsMouseEvent:
                keys += self._read()
                keys.append(press)
            else:
                self._unread += press.data
        return keys + self._read()

    def flush(self) -> list[KeyPress]:
        """Input has paused, so an escape alone is the Esc key, and with one character it is Alt."""
        after_escapes = self._unread.lstrip(ESCAPE)
        escapes = len(self._unread) - len(after_escapes)
        if escapes == 0 or len(after_escapes) > 1:
            return []
        self._unread = ""
        if after_escapes:
            return []
        return [KeyPress(Keys.Escape, ESCAPE) for _ in range(escapes)]

    def _read(self) -> list[KeyPress]:
        keys = []
        while self._unread and not _is_unfinished(self._unread):
            key, length = _first_key(self._unread)
            if isinstance(key, Keys):
                keys.append(KeyPress(key, self._unread[:length]))
            elif key is not None:
                keys.append(KeyPress(key))
            self._unread = self._unread[length:]
        return keys


def _is_unfinished(text: str) -> bool:
    if len(text) == 1 and _is_first_half(text):
        return True
    return bool(START_OF_SEQUENCE.fullmatch(text)) and not WHOLE_SEQUENCE.match(text)


def _first_key(text: str) -> tuple[str | None, int]:
    """The key that the text starts with, if it is one, and how many characters it takes."""
    sequence = WHOLE_SEQUENCE.match(text)
    if sequence:
        return key_of_sequence(sequence[0]), sequence.end()

    start = START_OF_SEQUENCE.match(text)
    if start:
        following = text[start.end()]
        if start[0].strip(ESCAPE) or following == _CTRL_C:  # It was broken off.
            return None, start.end()
        if following == ESCAPE:  # Esc is being held down.
            return Keys.Escape, 1
        return None, start.end() + 1  # Alt and a key.

    if _is_first_half(text[0]) and _is_second_half(text[1]):
        return key_of_character(_without_halves(text[:2])), 2
    return key_of_character(text[0]), 1


def _is_first_half(character: str) -> bool:
    return "\ud800" <= character <= "\udbff"


def _is_second_half(character: str) -> bool:
    return "\udc00" <= character <= "\udfff"


def _without_halves(text: str) -> str:
    """The text with each pair of surrogates joined, and any lone one left out."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")

"""What an activity says and offers where nothing is typed, as on the page."""

from typing import Literal, Self

from msgspec import Struct

from mastermind_shared.game import palette
from mastermind_shared.game.scoring import Code
from mastermind_shared.view.prose import PageLine, Remark


class Tap(Struct, frozen=True):
    """One answer, or one part of an answer, as a button."""

    text: str
    """What would be typed."""
    label: str
    pegs: Code = ""
    """Drawn in place of the label."""
    mark: Literal["", "exact", "partial", "miss"] = ""
    """A mark by place, drawn in place of the label."""
    counts: tuple[int, ...] = ()
    """A clue's exact and partial matches, drawn as key pegs in place of the label."""


class TapRow(Struct, frozen=True):
    """The player picks one tap from each row. Their texts, with spaces between, are the answer."""

    taps: tuple[Tap, ...]
    label: str = ""
    """Needed where there are several rows."""
    peg: str = ""
    """The peg that the row is about, drawn in place of the label."""


def numbers(least: int, most: int, label: str = "") -> TapRow:
    return TapRow(tuple(Tap(str(each), str(each)) for each in range(least, most + 1)), label)


def colors(symbols: str) -> TapRow:
    names = palette.names(symbols)
    return TapRow(tuple(Tap(each, names.get(each, each), pegs=each) for each in symbols))


class ForTyping(str):
    """Words that tell how to type. The page shows `tapped` instead or, without that, nothing.

    It can be all of a label, status, button, reminder, remark or line of help, but not a part.
    """

    tapped: str

    def __new__(cls, typed: str, tapped: str = "") -> Self:
        words = super().__new__(cls, typed)
        words.tapped = tapped
        return words


def about_commands(heading: str, *lines: str) -> list[PageLine]:
    """The part of a page of help that lists what can be typed. The page has buttons for that."""
    title: list[PageLine] = [Remark(ForTyping(heading), "strong")] if heading else []
    return [*title, *map(ForTyping, lines)]


def for_tapping(words: str) -> str:
    return words.tapped if isinstance(words, ForTyping) else words

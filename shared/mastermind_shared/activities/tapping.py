"""What an activity says and offers where nothing is typed, as on the page."""

from collections.abc import Mapping
from typing import Literal, Self

from msgspec import Struct

from mastermind_shared.game import palette
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Typed, tr
from mastermind_shared.view.prose import PageLine, Remark


class Tap(Struct, frozen=True):
    """One answer, or one part of an answer, as a button."""

    text: str
    """What would be typed. It is no word, and so is the same in every language."""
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
    names = palette.worded_names(symbols)
    return TapRow(tuple(Tap(each, str(names.get(each, each)), pegs=each) for each in symbols))


class ForTyping(str):
    """Words that tell how to type. The page shows `tapped` instead or, without that, nothing.

    It can be all of a label, status, button, reminder, remark or line of help, but not a part.
    """

    tapped: str

    def __new__(cls, typed: str, tapped: str = "") -> Self:
        words = super().__new__(cls, typed)
        words.tapped = tapped
        return words


def about_commands(helps: Mapping[Typed, str]) -> list[ForTyping]:
    """The lines of a page of help that list what can be typed. The page has buttons for that."""
    width = max(len(str(word)) for word in helps)
    return [ForTyping(f"{word!s:{width}}  {help}") for word, help in helps.items()]


def you_can_also_type(helps: Mapping[Typed, str]) -> list[PageLine]:
    return [Remark(ForTyping(tr("You can also type")), "strong"), *about_commands(helps)]


def for_tapping(words: str) -> str:
    return words.tapped if isinstance(words, ForTyping) else words

"""The kinds of line that a message or a page is made of."""

from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.language import Phrase
from mastermind_shared.text import cells
from mastermind_shared.view.rules import ClueView

Tone: TypeAlias = Literal["plain", "muted", "good", "bad", "win", "strong"]

WIN = Phrase("You got it!")
FAIR_MARK = Phrase("✓ fair")
"""Follows a round whose code and clues have been checked. The help explains it."""


class Remark(Struct, frozen=True, tag="remark"):
    """A sentence, and how much it should stand out."""

    text: str
    tone: Tone = "plain"


class PegLine(Struct, frozen=True, tag="pegs"):
    """A line that shows pegs, and their clue if they have one."""

    label: str
    code: str
    clue: ClueView | None = None


class Narrowing(Struct, frozen=True, kw_only=True, tag="narrowing"):
    """A guess beside a bar of the codes that were left before it and after it."""

    row: PegLine
    before: float
    """From 0 to 1, which is the bar's full length."""
    after: float
    text: str
    longest_text: int
    """How long `text` can be on this board, so that all the bars of a page line up."""


class ChartRow(Struct, frozen=True, kw_only=True, tag="chart"):
    """One row of a chart of columns, after its label on the scale."""

    label: str
    halves: tuple[int, ...]
    """How much of this row each column fills: 0, 1 for the lower half, or 2."""


class Split(Struct, frozen=True, kw_only=True, tag="split"):
    """A guess beside the groups into which its clues would sort the codes that were left."""

    row: PegLine
    groups: tuple[int, ...]
    """How many codes each has, the largest first."""
    largest: int
    """The largest group of either guess in a comparison, so that both have one scale."""
    text: str


class TryAgain(Struct, frozen=True, tag="try_again"):
    """An offer to go back to just before a mistake on the board that is being reviewed."""

    turn: int


PageLine: TypeAlias = str | Remark | PegLine | Narrowing | ChartRow | Split | TryAgain


class Page(Struct, frozen=True):
    """Something to read: it covers the full screen, and is simply printed in line mode."""

    title: str
    lines: list[PageLine]
    qr_address: str | None = None
    """An address to draw as a QR code above the lines, where there is room for one."""
    details: list[PageLine] = []
    """More lines, for whoever asks for them."""


def aligned(labels: list[str]) -> list[str]:
    """With spaces after the shorter ones, so that what follows them lines up."""
    widest = max(map(cells, labels))
    return [label + " " * (widest - cells(label)) for label in labels]

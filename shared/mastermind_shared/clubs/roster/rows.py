"""The filled rows of a roster, whichever kind of file they came from."""

import re
from collections.abc import Sequence

from msgspec import Struct

from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import tr
from mastermind_shared.text import quoted

MOST_ROWS = 2000
MOST_COLUMNS = 100
_LONGEST_CELL = 300  # Longer than any name, so a cell that was cut is still refused as one.
_LIST_MARK = re.compile(r"([(#]?\d{1,3} ?[.):、-]|[-–—*•·◦▪●○■□☐\uf0b7]) ?(?=[^\W\d])")
_ADDRESS = re.compile(r" <\S+@\S+>$")


class RosterRow(Struct, frozen=True):
    line: int
    cells: dict[int, str]
    """The filled cells, by their column, counted from 0."""
    is_list_item: bool

    def shown(self) -> str:
        return quoted(", ".join(self.cells.values()), longest=60)


class Sheet(Struct, frozen=True):
    rows: list[RosterRow]
    title: str = ""
    notes: tuple[str, ...] = ()


def tidied(cell: str) -> str:
    """A cell without a list's number or bullet, an address in angle brackets, or spare spaces."""
    text = _ADDRESS.sub("", " ".join(cell[:_LONGEST_CELL].split()))
    mark = _LIST_MARK.match(text)
    return text[mark.end() :] if mark else text


def row_of(line: int, cells: Sequence[str]) -> RosterRow:
    starts = [cell[:_LONGEST_CELL] for cell in cells]
    filled = {place: tidied(cell) for place, cell in enumerate(starts) if cell.strip()}
    if max(filled, default=0) >= MOST_COLUMNS:
        raise InvalidInput(
            tr(
                "Line {line} has more than {most} columns. Keep only those with the names.",
                line=line,
                most=MOST_COLUMNS,
            )
        )
    return RosterRow(line, filled, any(_LIST_MARK.match(cell.strip()) for cell in starts[:1]))

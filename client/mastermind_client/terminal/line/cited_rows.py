"""The rows that a hint speaks of, and a line that points to any pegs that it picks out."""

from collections.abc import Sequence

from mastermind_shared.language import Plural, Words, tr
from mastermind_shared.view.prose import PageLine, PegLine
from mastermind_shared.view.room.pages import row_lines
from mastermind_shared.view.rules import ClueView, Highlight, RowView
from mastermind_shared.wording import all_of

_PEGS = Plural("peg {places}", "pegs {places}")
_MARKS_OF_PEGS = Plural("the mark of peg {places}", "the marks of pegs {places}")
_RIGHT_PLACE = Plural("{count} right-place mark", "{count} right-place marks")
_WRONG_PLACE = Plural("{count} wrong-place mark", "{count} wrong-place marks")
_MISSING = Plural("{count} missing mark", "{count} missing marks")


def cited_lines(
    rows: Sequence[RowView], pegs: int, highlights: Sequence[Highlight]
) -> list[PageLine]:
    every_line = row_lines(rows, pegs)
    lines: list[PageLine] = []
    for highlight in highlights:
        row = every_line[highlight.row - 1]
        lines.append(row)
        is_part_of_the_row = 0 < len(highlight.pegs) < pegs
        if isinstance(row, PegLine) and row.clue and is_part_of_the_row:
            lines.append(_pointer(row, row.clue, highlight))
    return lines


def _pointer(row: PegLine, clue: ClueView, highlight: Highlight) -> str:
    """A caret under each peg, and the same in words for a screen reader."""
    places = range(1, len(row.code) + 1)
    carets = "".join("^" if place in highlight.pegs else " " for place in places)
    pegs, marks = _numbered(_PEGS, highlight.pegs), _marks_named(clue, highlight.marks)
    if marks:
        words = tr("Look at {pegs}, and at {marks}.", pegs=pegs, marks=all_of(marks))
    else:
        words = tr("Look at {pegs}.", pegs=pegs)
    return f"{' ' * len(row.label)} {carets}  {words}"


def _numbered(things: Plural, places: Sequence[int]) -> Words:
    return things.of(len(places), places=all_of(sorted(places)))


def _marks_named(clue: ClueView, marks: Sequence[int]) -> list[Words]:
    """A clue of counts has no order in words, so its marks go by their kind."""
    if clue.places:
        return [_numbered(_MARKS_OF_PEGS, marks)] if marks else []
    exact = sum(mark <= clue.exact for mark in marks)
    missing = sum(mark > clue.exact + clue.partial for mark in marks)
    counts = {_RIGHT_PLACE: exact, _WRONG_PLACE: len(marks) - exact - missing, _MISSING: missing}
    return [kind.of(count) for kind, count in counts.items() if count]

"""A sheet's rows, sorted into the header, the pupils, and the titles and footers around them."""

from itertools import takewhile

from msgspec import Struct

from mastermind_shared.clubs.roster.rows import RosterRow
from mastermind_shared.clubs.roster.words import (
    could_be_name,
    is_above_names,
    is_heading,
    is_remark,
    kind_of,
    looks_like_name,
)
from mastermind_shared.language import Phrase

_DEEPEST_HEADER = 30
_ALSO_NAMES = {
    "child",
    "kind",
    "kinder",
    "spieler",
    "player",
    "house",
    "mae",
    "pere",
    "pai",
    "no",
    "given",
    "alter",
}
_A_TITLE = Phrase("Line {line}, {row}, was left out as a title.")
_A_HEADER = Phrase("Line {line}, {row}, was left out as a header.")
_A_FOOTER = Phrase("Line {line}, {row}, was left out as a title or a footer.")


class RosterTable(Struct, frozen=True):
    headings: dict[int, str]
    body: list[RosterRow]
    left_out: list[tuple[RosterRow, Phrase]]
    """Each row that is not in the body, with a sentence on what it was taken for."""

    def column(self, place: int) -> list[str]:
        return [row.cells[place] for row in self.body if place in row.cells]

    def places(self) -> list[int]:
        return sorted({place for row in self.body for place in row.cells})


def table_of(rows: list[RosterRow]) -> RosterTable:
    header = find_header(rows) or _header_in_another_language(rows)
    titles = rows[: rows.index(header)] if header else _titles(rows)
    left_out = [(row, _A_TITLE) for row in titles]
    body = []
    for row in rows[len(titles) :]:
        if header and (row.cells == header.cells or _is_header_again(row, header)):
            left_out.append((row, _A_HEADER))
        elif _is_footer(row) or row.cells in (title.cells for title in titles[:_DEEPEST_HEADER]):
            left_out.append((row, _A_FOOTER))
        else:
            body.append(row)
    return RosterTable(header.cells if header else {}, body, left_out)


def find_header(rows: list[RosterRow]) -> RosterRow | None:
    """The row near the top with the most headings, since a title may hold one too."""
    top = rows[:_DEEPEST_HEADER]
    headers = [row for index, row in enumerate(top) if _is_header(row, top[:index])]
    return max(headers, key=lambda row: (len(_headings(row)), len(row.cells)), default=None)


def _headings(row: RosterRow) -> list[str]:
    headings = [cell for cell in row.cells.values() if is_heading(cell)]
    if len(row.cells) > 1 and all(heading.casefold() in _ALSO_NAMES for heading in headings):
        return []
    return headings


def _is_header(row: RosterRow, above: list[RosterRow]) -> bool:
    headings = _headings(row)
    if len(headings) != 1:
        return 2 * len(headings) >= len(row.cells) or any(map(_names_pupils, headings))
    if not _names_pupils(headings[0]) or row.is_list_item:
        return False
    if _first(row).isdigit():
        return False
    pupils_above = [each for each in above if not is_above_names(_first(each))]
    if not pupils_above:
        return True
    # Below what may be pupils, a lone "Nome" or "Student" is more likely one of them.
    stands_out = len(row.cells) > 1 or above[-1].line < row.line - 1
    return len(pupils_above) <= 3 and (stands_out or "name" in headings[0].casefold())


def _names_pupils(heading: str) -> bool:
    return kind_of(heading) not in ("other", None)


def _is_header_again(row: RosterRow, header: RosterRow) -> bool:
    return len(_headings(row)) >= max(2, len(_headings(header)))


def _header_in_another_language(rows: list[RosterRow]) -> RosterRow | None:
    """A row of words is a header if nothing but numbers or addresses stand under one of them."""
    wide = [row for row in rows if len(row.cells) > 1]
    if len(wide) < 3 or not all(map(could_be_name, wide[0].cells.values())):
        return None
    first, *others = wide
    if any(not is_above_names(_first(row)) for row in rows[3 : rows.index(first)]):
        return None
    for place, cell in first.cells.items():
        below = [row.cells.get(place) for row in others]
        if looks_like_name(cell) and all(each and _is_data(each) for each in below):
            return first
    return None


def _is_data(cell: str) -> bool:
    return "@" in cell or any(map(str.isdigit, cell))


def _titles(rows: list[RosterRow]) -> list[RosterRow]:
    """With no header, the first lines that read as titles, or lack the form of all the others."""
    plain = list(takewhile(lambda row: len(row.cells) == 1 and not row.is_list_item, rows))
    rest = rows[len(plain) :]
    if len(plain) < len(rest) and all(
        len(row.cells) > 2 or row.is_list_item or _is_footer(row) for row in rest
    ):
        return plain
    titles = list(takewhile(lambda row: is_above_names(_first(row)), plain))
    if len(titles) == len(rows):  # Lines such as "Ada (Year 7)" may all read as titles.
        return list(takewhile(lambda row: is_heading(_first(row)), plain))
    return titles


def _is_footer(row: RosterRow) -> bool:
    """A row such as "Year 7, Ada" is a pupil's, but "Teacher:, Ms Day" is not."""
    first, *others = row.cells.values()
    if first.endswith(":") and could_be_name(first):
        return True
    if any(looks_like_name(cell) and not is_remark(cell) for cell in others):
        return False
    return is_remark(first) and not row.is_list_item


def _first(row: RosterRow) -> str:
    return next(iter(row.cells.values()))

"""CSV that a spreadsheet reads as it was meant: text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

_FORMULA_START = "[-=+@＝＋－＠]"
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_CONVERTED = re.compile(
    rf"{_FORMULA_START}|[\s.#$€£\d]|\(\d|(true|false)$|({_MONTH})[-/. ]*\d", re.IGNORECASE
)
"""A spreadsheet may take a cell that starts so for a formula, a number or a date."""
_OTHER_SEPARATOR = re.compile(r"[;|\t\r\n]")
"""Where a spreadsheet may split a line, if it does not expect commas alone."""
_BEFORE_FORMULA = re.compile(rf'{_OTHER_SEPARATOR.pattern}(?=[\s"]*{_FORMULA_START})')


def sheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The content of a CSV file with a header. None is an empty cell; other keys are left out."""
    text = io.StringIO()
    plain, quoting = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for cells in [columns, *([row.get(column) for column in columns] for row in rows)]:
        if any(isinstance(cell, str) and _OTHER_SEPARATOR.search(cell) for cell in cells):
            # A spreadsheet that expects semicolons heeds only the quotes that open a line.
            quoting.writerow([cells[0], *map(_safe_to_split, cells[1:])])
        else:
            plain.writerow(cells)
    # Without the mark, Excel garbles accents. A file's name may hold bytes that are not text.
    return text.getvalue().encode("utf-8-sig", "replace")


def _safe_to_split(cell: object) -> object:
    """The cell, with an apostrophe before each part that would be a formula on its own."""
    return _BEFORE_FORMULA.sub(r"\g<0>'", cell) if isinstance(cell, str) else cell


def text_cell(text: str) -> str:
    """A cell for text that a person chose, such as a name."""
    if _CONVERTED.match(text):
        return f"'{text}"  # The apostrophe makes a spreadsheet keep it as text.
    return text


def code_cell(code: str | None) -> str:
    """A cell for a code, which may be all digits."""
    if code is None:
        return ""
    if code.isdigit():
        return f'="{code}"'  # As a number, it would lose its leading zeros.
    return text_cell(code)


def truth_cell(value: bool) -> str:
    return "true" if value else "false"

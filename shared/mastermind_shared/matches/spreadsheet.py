"""CSV that a spreadsheet reads as it was meant: text stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

_CONVERTED_STARTS = tuple("=+-@＝＋－＠\t\r .0123456789")
"""A spreadsheet may take a cell that starts with one of these for a formula, number or date."""


def sheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The content of a CSV file with a header. None is an empty cell; other keys are left out."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    # Without the mark, Excel garbles accents. A file's name may hold bytes that are not text.
    return text.getvalue().encode("utf-8-sig", "replace")


def text_cell(text: str) -> str:
    """A cell for text that a person chose, such as a name."""
    if text.startswith(_CONVERTED_STARTS):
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

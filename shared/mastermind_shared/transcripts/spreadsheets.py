"""Undoing what a spreadsheet or a word processor does to a row."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress

from mastermind_shared.game.notation import plain_forms
from mastermind_shared.game.rules import Rules

DELIMITERS = "\t;,|"
_DATE = re.compile(
    r"\b(19|20)\d\d([-/.])\d\d?\2\d\d(T|\b)|\b\d\d?([-/.])\d\d?\4(19|20)\d\d\b", re.ASCII
)
_TIME = re.compile(r"\b\d\d?:\d\d(:\d\d)?\b")
_BOLD = re.compile(r"\*\*(\w[^*]*)\*\*")
_POINT_ZERO = re.compile(r"(?<![\d.])(\d+)\.0+(?![\d.])")
_COMMA_ZERO = re.compile(r"(?<![^;\t\"])(\d+),0+(?![^;\t\"])")
_GROUPED = re.compile(r"(?<!\d)\d{1,3}([,.'’ \u00a0\u2009\u202f])\d{3}(\1\d{3})*(?!\d)")


def tidied(text: str, rules: Rules) -> str:
    """A row without dates, times, bold type, decimals of zero, or groups of digits in its code."""
    text = _DATE.sub(" ", plain_forms(text))
    if rules.pegs > 2:  # With two pegs, "1:12" is a numbered guess.
        text = _TIME.sub(" ", text)
    text = _BOLD.sub(r"\1", text)
    text = _POINT_ZERO.sub(r"\1", _ungrouped(text, rules))
    if len(_COMMA_ZERO.findall(text)) > 1:  # A single cell of "1,0" is a clue.
        text = _COMMA_ZERO.sub(r"\1", text)
    return text


def _ungrouped(text: str, rules: Rules) -> str:
    """Join "1,122" into a code, unless its separator also parts the cells, as in "1,122,1,0"."""
    if re.search(rf"(?<!\d)\d{{{rules.pegs}}}(?!\d)", text):
        return text
    for grouped in _GROUPED.finditer(text):
        separator = grouped[1]
        digits = grouped[0].replace(separator, "")
        before, after = text[: grouped.start()], text[grouped.end() :]
        parts_cells = separator in ", " and re.match(rf"{separator}+\w", after)
        if len(digits) == rules.pegs and not parts_cells:
            return before + digits + after
    return text


def lines_in_record(lines: Sequence[str]) -> int:
    """How many of these lines the first row takes up, since a quoted cell may hold line breaks."""
    for delimiter in DELIMITERS:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # The quote is never closed, or no cell begins with it.
            if len(next(reader)) > 1 and reader.line_num > 1:
                first, last = lines[0], lines[reader.line_num - 1]
                if _ditto_places(first, delimiter).isdisjoint(_ditto_places(last, delimiter)):
                    return reader.line_num
    return 1


def _ditto_places(line: str, delimiter: str) -> set[int]:
    """The cells that are a lone quote. Two in one column mean "as above", and enclose nothing."""
    return {place for place, cell in enumerate(line.split(delimiter)) if cell.strip() == '"'}


def cells_of(text: str, separator: str) -> list[str]:
    """A line's cells. With a space for the separator, they are its words."""
    if separator == " ":
        return text.split()
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return [text]

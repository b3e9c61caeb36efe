"""A line of a page, as plain text."""

import math

from mastermind_client.terminal.ui.labels import labelled
from mastermind_client.terminal.ui.review_words import way_to_retry
from mastermind_shared.language import number
from mastermind_shared.view.prose import (
    ChartRow,
    Narrowing,
    PageLine,
    PegLine,
    Remark,
    Split,
    TryAgain,
)

_BAR_LENGTH = 20
_MOST_GROUPS_LISTED = 15
_INDENT = "    "
_CHART_CELLS = ("  ", "..", "##")


def plain(line: PageLine) -> str:
    if isinstance(line, Remark):
        return line.text
    if isinstance(line, PegLine):
        return _pegs(line)
    if isinstance(line, Narrowing):
        bar = "#" * math.ceil(line.after * _BAR_LENGTH)
        return f"{_pegs(line.row)}  {bar:{_BAR_LENGTH}}  {line.text}"
    if isinstance(line, ChartRow):
        columns = "".join(_CHART_CELLS[halves] for halves in line.halves)
        return f"{line.label} {columns}".rstrip()
    if isinstance(line, Split):
        return f"{_INDENT}{_pegs(line.row)}  {_with_sizes(line.text, line.groups)}"
    if isinstance(line, TryAgain):
        return _INDENT + way_to_retry(line)
    return line


def _with_sizes(text: str, groups: tuple[int, ...]) -> str:
    """Numbers in place of a picture, so that a screen reader can tell them."""
    if len(groups) == 1:
        return text
    sizes = " + ".join(map(number, groups[:_MOST_GROUPS_LISTED]))
    if len(groups) > _MOST_GROUPS_LISTED:
        sizes += " + ..."
    return labelled(text, sizes)


def _pegs(line: PegLine) -> str:
    text = f"{line.label} {line.code}"
    if line.clue:
        text += f"  {line.clue.text}"
        if line.clue.spoken:
            text += f"  ({line.clue.spoken})"
    return text

"""A line of a page, as plain text."""

import math

from mastermind_shared.view.prose import ChartRow, Narrowing, PageLine, PegLine, Remark

_BAR_LENGTH = 20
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
    return line


def _pegs(line: PegLine) -> str:
    text = f"{line.label} {line.code}"
    if line.clue:
        text += f"  {line.clue.text}"
        if line.clue.spoken:
            text += f"  ({line.clue.spoken})"
    return text

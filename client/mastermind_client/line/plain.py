"""A line of a page, as plain text."""

import math

from mastermind_shared.view.prose import Narrowing, PageLine, PegLine, Remark

_BAR_LENGTH = 20


def plain(line: PageLine) -> str:
    if isinstance(line, Remark):
        return line.text
    if isinstance(line, PegLine):
        return _pegs(line)
    if isinstance(line, Narrowing):
        bar = "#" * math.ceil(line.after * _BAR_LENGTH)
        return f"{_pegs(line.row)}  {bar:{_BAR_LENGTH}}  {line.text}"
    return line


def _pegs(line: PegLine) -> str:
    text = f"{line.label} {line.code}"
    if line.clue:
        text += f"  {line.clue.text}"
        if line.clue.spoken:
            text += f"  ({line.clue.spoken})"
    return text

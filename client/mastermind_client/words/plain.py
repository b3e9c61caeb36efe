"""A line of a page as plain text."""

import math

from mastermind_client.scenes import Example, Narrowing, PageLine, Remark
from mastermind_client.words.rules import clue_line, spoken

_BAR = 20


def plain(line: PageLine) -> str:
    if isinstance(line, Narrowing):
        return f"{plain(line.row)}  {'#' * math.ceil(line.after * _BAR):{_BAR}}  {line.text}"
    if isinstance(line, Example):
        clue = f"  {clue_line(line.rules, line.clue)}" if line.clue else ""
        words = [f"  ({text})" for text in spoken(line.rules, line.clue)] if line.clue else []
        return "".join([f"{line.label} {line.code}{clue}", *words])
    return line.text if isinstance(line, Remark) else line

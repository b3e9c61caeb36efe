"""A line of a page as plain text."""

from mastermind_client.scenes import Example, PageLine, Remark
from mastermind_client.words.rules import clue_line


def plain(line: PageLine) -> str:
    if isinstance(line, Example):
        clue = f"  {clue_line(line.rules, line.clue)}" if line.clue else ""
        return f"{line.label} {line.code}{clue}"
    return line.text if isinstance(line, Remark) else line

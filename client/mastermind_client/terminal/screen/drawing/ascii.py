"""Stand-ins for a terminal without Unicode."""

from mastermind_client.terminal.screen.drawing.spans import Line
from mastermind_client.terminal.ui.plain_letters import in_plain_letters

_FRAMES = {"╭": "+", "╮": "+", "╰": "+", "╯": "+", "─": "-", "│": "|"}
_MARKS = {"●": "x", "○": "o", "·": ".", "★": "*", "✓": "+", "×": "x", "…": "~"}
_BLOCKS = {"█": "#", "░": ":", "▀": '"', "▄": "_", "■": "#"}
_ARROWS = {"▸": ">", "›": ">", "‹": "<", "←": "<", "→": ">", "↑": "^", "↓": "v"}
_STAND_INS = str.maketrans(_FRAMES | _MARKS | _BLOCKS | _ARROWS)


def in_ascii(line: Line) -> Line:
    """Where a stand-in is longer or shorter than its sign, the next gap makes up for it."""
    spans, excess = [], 0
    for span in line:
        text = in_plain_letters(span.text.translate(_STAND_INS))
        excess += len(text) - len(span.text)
        if excess and text.isspace():
            width = max(len(text) - excess, 1)
            text, excess = " " * width, excess + width - len(text)
        spans.append(span._replace(text=text))
    return spans

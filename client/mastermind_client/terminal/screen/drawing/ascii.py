"""Stand-ins for a terminal without Unicode. Each takes the same one cell."""

from mastermind_client.terminal.screen.drawing.spans import Line

_FRAMES = {"╭": "+", "╮": "+", "╰": "+", "╯": "+", "─": "-", "│": "|"}
_MARKS = {"●": "x", "○": "o", "·": ".", "★": "*", "✓": "+", "×": "x", "…": "~"}
_BLOCKS = {"█": "#", "░": ":", "▀": '"', "▄": "_", "■": "#"}
_ARROWS = {"▸": ">", "›": ">", "‹": "<", "←": "<", "→": ">", "↑": "^", "↓": "v"}
_STAND_INS = str.maketrans(_FRAMES | _MARKS | _BLOCKS | _ARROWS)


def in_ascii(line: Line) -> Line:
    return [span._replace(text=span.text.translate(_STAND_INS)) for span in line]

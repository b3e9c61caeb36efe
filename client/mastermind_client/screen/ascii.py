"""The screen for a terminal without Unicode. Each stand-in takes the same one cell."""

from mastermind_client.screen.layout import Frame
from mastermind_client.screen.spans import Line

_STAND_INS = str.maketrans("╭╮╰╯─│●○·▸›…★✓×█░▀▄←→↑↓", '++++-|xo.>>~*+x#:"_<>^v')


def in_ascii(frame: Frame) -> Frame:
    return Frame([*map(_line, frame.above)], _line(frame.label), [*map(_line, frame.below)])


def _line(line: Line) -> Line:
    return [span._replace(text=span.text.translate(_STAND_INS)) for span in line]

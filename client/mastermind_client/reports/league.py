"""A league as lines of text."""

from mastermind_shared.language import tr
from mastermind_shared.matches.league.view import LeagueView
from mastermind_shared.text import cells

_NAME_COLUMN = 1


def league_lines(view: LeagueView) -> list[str]:
    if not view.rows:
        return [tr("No match is saved yet. Host one, or name JSON exports or a folder of them.")]
    table = [
        ("", tr("Player"), *view.headings),
        *((str(row.rank), row.name, *row.figures) for row in view.rows),
    ]
    widths = [max(map(cells, column)) for column in zip(*table, strict=True)]
    return [view.summary, *(_line(row, widths) for row in table), *view.legend]


def _line(row: tuple[str, ...], widths: list[int]) -> str:
    """Only the name stands at the left of its column."""
    texts = []
    for column, (text, width) in enumerate(zip(row, widths, strict=True)):
        padding = " " * (width - cells(text))
        texts.append(text + padding if column == _NAME_COLUMN else padding + text)
    return "  ".join(texts)

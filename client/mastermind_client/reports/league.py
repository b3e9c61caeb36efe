"""A league as lines of text."""

from mastermind_shared.matches.league.view import LeagueView
from mastermind_shared.text import cells


def league_lines(view: LeagueView) -> list[str]:
    if not view.rows:
        return ["No match is saved yet. Host one, or name JSON exports or a folder of them."]
    name_width = max(cells(name) for name in ["Player", *(row.name for row in view.rows)])
    rank_width = len(str(view.rows[-1].rank))

    def line(rank: str, name: str, figures: tuple[str, ...]) -> str:
        padding = " " * (name_width - cells(name))
        columns = [
            figure.rjust(len(heading))
            for figure, heading in zip(figures, view.headings, strict=True)
        ]
        return "  ".join([rank.rjust(rank_width), name + padding, *columns])

    return [
        view.summary,
        line("", "Player", view.headings),
        *(line(str(row.rank), row.name, row.figures) for row in view.rows),
        *view.legend,
    ]

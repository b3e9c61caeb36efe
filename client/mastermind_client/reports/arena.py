"""A contest between bots, as a table, as data and as a sheet."""

from typing import Any

from mastermind_client.bots.arena import Contestant, Failure, Placing, Terms
from mastermind_client.reports.figures import optimal_mean, tally_data
from mastermind_shared.matches.spreadsheet import code_cell, sheet, text_cell, truth_cell
from mastermind_shared.text import cells, printable
from mastermind_shared.wording import counted

COLUMNS = (
    *("place", "name", "mean", "total", "worst", "games", "lost", "uses_solver"),
    *("failure", "secret", "history"),
)
_CAUSES_SHOWN = 3
_SOLVER_MARK = "calls the built-in solver"


def optimum(terms: Terms) -> float | None:
    """The mean of optimal play, if it is known."""
    return optimal_mean(terms.rules, hard=terms.hard)


def ranking_data(ranking: list[Placing]) -> list[dict[str, Any]]:
    """The `bots` of `arena --json`."""
    return [
        {
            "place": place,
            "name": contestant.name,
            **tally_data(contestant.tally),
            "losses": contestant.losses,
            "failures": _failures_data(contestant),
            "uses_solver": contestant.uses_solver,
        }
        for place, contestant in ranking
    ]


def _failures_data(contestant: Contestant) -> list[dict[str, Any]]:
    failures = []
    for cause, failure in contestant.failures.items():
        history = [
            {"guess": guess, **clue._asdict(), "marks": clue.marks}
            for guess, clue in failure.history
        ]
        failures.append({"cause": cause, "secret": failure.secret, "history": history})
    return failures


def ranking_sheet(ranking: list[Placing]) -> bytes:
    """A row for each bot, with a game that it lost by its most common cause."""
    rows = []
    for place, contestant in ranking:
        row = {
            **tally_data(contestant.tally),
            "place": place,
            "name": text_cell(contestant.name),
            "mean": round(contestant.tally.mean, 4),
            "lost": contestant.losses.total(),
            "uses_solver": truth_cell(contestant.uses_solver),
        }
        if contestant.failures:
            cause = max(contestant.failures, key=lambda cause: contestant.losses[cause])
            row["failure"] = printable(cause)
            row["secret"] = code_cell(contestant.failures[cause].secret)
            row["history"] = _as_python(contestant.failures[cause])
        rows.append(row)
    return sheet(COLUMNS, rows)


def ranking_table(terms: Terms, ranking: list[Placing]) -> list[str]:
    """A line for each bot, one for optimal play, and then why any games were lost."""
    names = [placing.contestant.name for placing in ranking]
    name_width = max(cells(name) for name in [*names, "optimum"])

    lines = [f"    {'Bot':{name_width}}     Mean    Total  Worst   Lost"]
    for placing in ranking:
        lines.append(_bot_line(placing, name_width))

    least = optimum(terms)
    best_mean = "unknown" if least is None else f"{least:7.4f}"
    lines.append(f"    {'optimum':{name_width}}  {best_mean}")

    causes = _causes_of_losses(ranking)
    if causes:
        lines.append(f"A lost game counts as {terms.rules.guesses + 1}.")
        lines.extend(causes)
    return lines


def _bot_line(placing: Placing, name_width: int) -> str:
    place, contestant = placing
    tally = contestant.tally
    padding = " " * (name_width - cells(contestant.name))
    figures = f"{tally.mean:7.4f}  {tally.total:7}  {tally.worst:5}  {contestant.losses.total():5}"
    line = f"{place:2}  {contestant.name}{padding}  {figures}"
    if contestant.uses_solver:
        line += f"  {_SOLVER_MARK}"
    return line


def _causes_of_losses(ranking: list[Placing]) -> list[str]:
    lines = []
    for _, contestant in ranking:
        for cause, games in contestant.losses.most_common(_CAUSES_SHOWN):
            lines.append(f"{contestant.name} lost {counted(games, 'game')}: it {cause}")
            failure = contestant.failures.get(cause)
            if failure is not None:
                lines.append(f"    secret {failure.secret}, history {_as_python(failure)}")
    return lines


def _as_python(failure: Failure) -> str:
    """The history, ready to paste into a call of the bot: [('RRYY', (1, 0))]."""
    rows = [(guess, clue.marks if clue.marks else tuple(clue)) for guess, clue in failure.history]
    return repr(rows)

"""A contest between bots, as a table and as data."""

from typing import Any

from mastermind_client.bots.arena import Placing
from mastermind_client.reports.figures import optimal_mean, tally_data
from mastermind_shared.game.rules import Rules
from mastermind_shared.text import cells
from mastermind_shared.wording import counted

_CAUSES_SHOWN = 3


def ranking_data(ranking: list[Placing]) -> list[dict[str, Any]]:
    """The `bots` of `arena --json`."""
    return [
        {
            "place": place,
            "name": contestant.name,
            **tally_data(contestant.tally),
            "losses": contestant.losses,
        }
        for place, contestant in ranking
    ]


def ranking_table(rules: Rules, ranking: list[Placing]) -> list[str]:
    """A line for each bot, one for optimal play, and then why any games were lost."""
    names = [placing.contestant.name for placing in ranking]
    name_width = max(cells(name) for name in [*names, "optimum"])

    lines = [f"    {'Bot':{name_width}}     Mean    Total  Worst   Lost"]
    for placing in ranking:
        lines.append(_bot_line(placing, name_width))

    optimum = optimal_mean(rules)
    best_mean = "unknown" if optimum is None else f"{optimum:7.4f}"
    lines.append(f"    {'optimum':{name_width}}  {best_mean}")

    causes = _causes_of_losses(ranking)
    if causes:
        lines.append(f"A lost game counts as {rules.guesses + 1}.")
        lines.extend(causes)
    return lines


def _bot_line(placing: Placing, name_width: int) -> str:
    place, contestant = placing
    tally = contestant.tally
    padding = " " * (name_width - cells(contestant.name))
    figures = f"{tally.mean:7.4f}  {tally.total:7}  {tally.worst:5}  {contestant.losses.total():5}"
    return f"{place:2}  {contestant.name}{padding}  {figures}"


def _causes_of_losses(ranking: list[Placing]) -> list[str]:
    lines = []
    for _, contestant in ranking:
        for cause, games in contestant.losses.most_common(_CAUSES_SHOWN):
            lines.append(f"{contestant.name} lost {counted(games, 'game')}: it {cause}")
    return lines

"""A contest between bots, as a table."""

from mastermind_client.bots.arena import Contestant
from mastermind_client.reports.figures import optimal_mean
from mastermind_shared.game.rules import Rules
from mastermind_shared.text import cells
from mastermind_shared.wording import counted

_CAUSES_SHOWN = 3


def ranking_table(rules: Rules, ranking: list[tuple[int, Contestant]]) -> list[str]:
    width = max(len("optimum"), *(cells(contestant.name) for _, contestant in ranking))
    lines = [f"    {'Bot':{width}}     Mean    Total  Worst   Lost"]
    lines += [
        f"{place:2}  {name}{' ' * (width - cells(name))}  {tally.mean:7.4f}  {tally.total:7}  "
        f"{tally.worst:5}  {losses.total():5}"
        for place, (name, tally, losses) in ranking
    ]
    optimum = optimal_mean(rules)
    lines.append(f"    {'optimum':{width}}  " + (f"{optimum:7.4f}" if optimum else "unknown"))
    causes = [
        f"{name} lost {counted(games, 'game')}: it {cause}"
        for _, (name, _, losses) in ranking
        for cause, games in losses.most_common(_CAUSES_SHOWN)
    ]
    return lines + ([f"A lost game counts as {rules.guesses + 1}.", *causes] if causes else [])

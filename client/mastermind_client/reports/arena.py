"""A contest between bots, as a table, as data and as a sheet."""

from typing import Any

from mastermind_client.bots.arena import BotGame, Placing
from mastermind_client.reports.figures import tally_data
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.matches.spreadsheet import code_cell, sheet, text_cell, truth_cell
from mastermind_shared.solver.books import optimal_mean
from mastermind_shared.text import cells, printable
from mastermind_shared.wording import guesses

COLUMNS = (
    *("place", "name", "mean", "total", "worst", "games", "lost", "uses_solver"),
    *("failure", "secret", "history"),
)
_CAUSES_SHOWN = 3
_SOLVER_MARK = "calls the built-in solver"


def ranking_data(ranking: list[Placing]) -> list[dict[str, Any]]:
    """The `bots` of `arena --json`."""
    bots = []
    for place, contestant in ranking:
        bot = {
            "place": place,
            "name": contestant.name,
            **tally_data(contestant.tally),
            "losses": contestant.losses,
            "failures": [_game_data(game) for game in contestant.failures.values()],
            "uses_solver": contestant.uses_solver,
            "won_afresh": contestant.won_afresh,
        }
        game = contestant.shown_game
        if game is not None:
            traceback = game.fault.traceback if game.fault else None
            bot["game"] = {**_game_data(game), "traceback": traceback}
        bots.append(bot)
    return bots


def _game_data(game: BotGame) -> dict[str, Any]:
    return {
        "cause": str(game.fault) if game.fault else None,
        "secret": game.secret,
        "history": [
            {"guess": guess, **clue._asdict(), "marks": clue.marks} for guess, clue in game.history
        ],
    }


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
            if contestant.won_afresh is not None:
                row["failure"] = (
                    f"{printable(cause)}. It {_state_carries_over(contestant.won_afresh)}"
                )
            row["secret"] = code_cell(contestant.failures[cause].secret)
            row["history"] = _as_python(contestant.failures[cause])
        rows.append(row)
    return sheet(COLUMNS, rows)


def ranking_table(game: Game, ranking: list[Placing]) -> list[str]:
    """A line for each bot, one for optimal play, and then why any games were lost."""
    names = [placing.contestant.name for placing in ranking]
    name_width = max(cells(name) for name in [*names, "optimum"])

    lines = [f"    {'Bot':{name_width}}     Mean    Total  Worst   Lost"]
    for placing in ranking:
        lines.append(_bot_line(placing, name_width))

    least = optimal_mean(game)
    best_mean = "unknown" if least is None else f"{least:7.4f}"
    lines.append(f"    {'optimum':{name_width}}  {best_mean}")

    causes = _causes_of_losses(ranking)
    if causes:
        lines.append(f"A lost game counts as {game.rules.guesses + 1}.")
        lines.extend(causes)
        lines.append("To watch a lost game, with its traceback, add --secret and its code.")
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
            lost = "1 game" if games == 1 else f"{games:,} games"
            lines.append(f"{contestant.name} lost {lost}: it {cause}")
            failure = contestant.failures.get(cause)
            if failure is not None:
                lines.append(f"    secret {failure.secret}, history {_as_python(failure)}")
        if contestant.won_afresh is not None:
            lines.append(f"{contestant.name} {_state_carries_over(contestant.won_afresh)}")
    return lines


def _state_carries_over(secret: Code) -> str:
    return (
        f"lost to {secret}, but wins that game in a fresh process. Its state, such as a global "
        "list, carries over from game to game. Reset it when history is empty."
    )


def row_line(number: int, guess: Code, clue: Feedback) -> str:
    """A row of a game that is watched, with its clue as the bot gets it."""
    line = f"{number:2}  {guess}  exact {clue.exact}, partial {clue.partial}"
    return f"{line}, marks {clue.marks}" if clue.marks else line


def ending_lines(name: str, game: BotGame) -> list[str]:
    if game.fault is None:
        return [f"{name} won in {guesses(len(game.history))}."]
    traceback = game.fault.traceback or ""
    return [*traceback.splitlines(), f"{name} lost: it {game.fault}"]


def _as_python(failure: BotGame) -> str:
    """The history, ready to paste into a call of the bot: [('RRYY', (1, 0))]."""
    rows = [(guess, clue.marks if clue.marks else tuple(clue)) for guess, clue in failure.history]
    return repr(rows)

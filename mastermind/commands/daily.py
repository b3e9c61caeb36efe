"""`mastermind daily`: a solo game whose secret follows from the date."""

from argparse import Namespace
from datetime import date

from msgspec.structs import replace

from mastermind.commands.solo import solo_series
from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.index import GameIndex
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_client.terminal.flows.solo.daily import play_daily
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.results import Result


async def play(ui: Frontend, arguments: Namespace) -> None:
    day = (arguments.date or date.today()).isoformat()
    rules = arguments.rules
    game = SoloGame(rules=RuleSheet.of(rules), seed=f"daily {day}", day=day, hard=arguments.hard)
    puzzle = _puzzle(day, rules)
    with UnfinishedGames() as unfinished, unfinished.sole_use(puzzle) as is_only_window:
        earlier = _earlier_result(ui, puzzle)
        if earlier is not None:
            notices = [f"You have played the puzzle for {day}, so this game is practice."]
            game = _practice(game, unfinished)
        elif not is_only_window:
            notices = [f"The puzzle for {day} is open in another window, so this game is practice."]
            game = _practice(game, unfinished)
        else:
            asked_for = game
            game = _begun(puzzle, unfinished) or game
            notices = _notices(asked_for, game)
        async with solo_series(ui, arguments, game, unfinished) as series:
            await play_daily(series, day, earlier, notices)


def _puzzle(day: str, rules: Rules) -> str:
    """A name that is the same for all boards on which the day's code gives the others' away.

    Other symbols only respell the code, and more pegs only add to its end.
    """
    return f"daily-{day}-{rules.colors}-{'repeats' if rules.repeats else 'different'}"


def _earlier_result(ui: Frontend, puzzle: str) -> Result | None:
    """The first result for this puzzle."""
    index = GameIndex(games_folder(), ui.warn)
    for entry in index.entries:
        if entry.day is not None and _puzzle(entry.day, entry.rules) == puzzle:
            return index.open(entry).result
    return None


def _begun(puzzle: str, unfinished: UnfinishedGames) -> SoloGame | None:
    """The game that counts for this puzzle, if it was left before its end."""
    for game in unfinished.unclaimed():
        if game.day and not game.secret and _puzzle(game.day, game.rules.rules()) == puzzle:
            return game
    return None


def _practice(game: SoloGame, unfinished: UnfinishedGames) -> SoloGame:
    """A fixed secret makes the game practice, and keeps it out of the history."""
    for begun in unfinished.unclaimed():
        if begun.secret and (begun.day, begun.rules, begun.hard) == (
            game.day,
            game.rules,
            game.hard,
        ):
            return begun
    return replace(game, secret=game.secret_of(game.rules.rules(), round=1))


def _notices(asked_for: SoloGame, game: SoloGame) -> list[str]:
    notices = []
    if (game.rules, game.hard) != (asked_for.rules, asked_for.hard):
        title = game.way.title(game.rules.rules())
        notices.append(f"You began this puzzle with other rules, and it keeps them: {title}.")
    if game.day != date.today().isoformat():
        notices.append("This is not today's puzzle, so it does not count toward your streak.")
    return notices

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
from mastermind_shared.game.secret_codes import daily_seed
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.results import Result


async def play(ui: Frontend, arguments: Namespace) -> None:
    day = (arguments.date or date.today()).isoformat()
    game = arguments.game
    solo = SoloGame(RuleSheet.of(game.rules), seed=daily_seed(day), day=day, **game.variants)
    puzzle = _puzzle(day, game.rules)
    with UnfinishedGames() as unfinished, unfinished.sole_use(puzzle) as is_only_window:
        earlier = _earlier_result(ui, puzzle)
        if earlier is not None:
            notices = [
                tr("You have played the code for {date}, so this game is practice.", date=day)
            ]
            solo = _practice(solo, unfinished)
        elif not is_only_window:
            notices = [
                tr(
                    "The code for {date} is open in another window, so this game is practice.",
                    date=day,
                )
            ]
            solo = _practice(solo, unfinished)
        else:
            asked_for = solo
            solo = _begun(puzzle, unfinished) or solo
            notices = _notices(asked_for, solo)
        async with solo_series(ui, arguments, solo, unfinished) as series:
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
    for solo in unfinished.unclaimed():
        if solo.day and not solo.secret and _puzzle(solo.day, solo.rules.rules()) == puzzle:
            return solo
    return None


def _practice(solo: SoloGame, unfinished: UnfinishedGames) -> SoloGame:
    """A fixed secret makes the game practice, and keeps it out of the history."""
    for begun in unfinished.unclaimed():
        if begun.secret and begun.day == solo.day and begun.game == solo.game:
            return begun
    return replace(solo, secret=solo.secret_of(solo.rules.rules(), round=1))


def _notices(asked_for: SoloGame, solo: SoloGame) -> list[str]:
    notices = []
    if solo.game != asked_for.game:
        notices.append(
            tr(
                "You began this game with other rules, and it keeps them: {rules}.",
                rules=solo.title,
            )
        )
    if solo.day != date.today().isoformat():
        notices.append(tr("This is not today's code, so it does not count toward your streak."))
    return notices

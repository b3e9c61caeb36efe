"""`mastermind daily`: a solo game whose secret follows from the date."""

from argparse import Namespace
from datetime import date

from msgspec.structs import replace

from mastermind.commands.solo import solo_series
from mastermind_client.flows.solo.daily import play_daily
from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.index import GameIndex
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_client.ui.frontend import Frontend
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.results import Result


async def play(ui: Frontend, arguments: Namespace) -> None:
    day = (arguments.date or date.today()).isoformat()
    rules = RuleSheet.of(arguments.rules)
    earlier = _earlier_result(ui, day, rules)
    game = SoloGame(rules=rules, seed=f"daily {day}", day=day, hard=arguments.hard)
    if earlier is not None:  # A fixed secret makes the game practice, and keeps it out of history.
        game = replace(game, secret=seeded_secrets(game.seed)(arguments.rules, 1))
    with UnfinishedGames() as unfinished:
        for begun in unfinished.unclaimed():
            if (begun.day, begun.rules, begun.hard) == (day, rules, arguments.hard):
                game = begun
                break
        async with solo_series(ui, arguments, game, unfinished) as series:
            await play_daily(series, day, earlier)


def _earlier_result(ui: Frontend, day: str, rules: RuleSheet) -> Result | None:
    """The first result for this puzzle. Other guesses, clues or symbols make no new one."""
    index = GameIndex(games_folder(), ui.warn)
    for entry in index.entries:
        if entry.day != day:
            continue
        alike = replace(
            entry.sheet, guesses=rules.guesses, clues=rules.clues, symbols=rules.symbols
        )
        if alike == rules:
            return index.open(entry).result
    return None

"""`mastermind daily`."""

from argparse import Namespace
from datetime import date

from msgspec.structs import replace

from mastermind.commands.solo import seated
from mastermind_client.flows.solo.daily import play_daily
from mastermind_client.frontend import Frontend
from mastermind_client.saved.history import saved_games
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.protocol.fields import RuleSheet


async def play(ui: Frontend, arguments: Namespace) -> None:
    day, rules = (arguments.date or date.today()).isoformat(), RuleSheet.of(arguments.rules)
    seed = f"daily {day}"
    played = [game.result for game in saved_games(ui.warn) if game.day == day]
    earlier = next(
        (result for result in played if replace(result.rules, guesses=rules.guesses) == rules), None
    )
    practice = seeded_secrets(seed)(arguments.rules, 1) if earlier else None
    with UnfinishedGames() as saves:
        begun = (game for game in saves.unclaimed() if (game.day, game.rules) == (day, rules))
        game = next(begun, SoloGame(rules, seed, secret=practice, day=day))
        async with seated(ui, arguments, game, saves) as solo:
            await play_daily(solo, earlier)

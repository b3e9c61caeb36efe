"""`mastermind replay`."""

from argparse import Namespace

from mastermind.arguments.unused import saved_rules_notice
from mastermind_client.saved.past_games import ListedGame, all_saved, past_games
from mastermind_client.terminal.flows.solo.replay import replay
from mastermind_client.terminal.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    if arguments.file is None and arguments.of is None and arguments.round is None:
        await _replay_saved(ui, arguments)
        return
    games = past_games(arguments.file, arguments.rules, arguments.of, arguments.round, ui.warn)
    _warn_of_unused_rules(ui, arguments, games[0])
    # A script gets all of a file, but only the latest game of the whole history.
    unattended = games if arguments.file else games[:1]
    await replay(ui, games, unattended, details=arguments.details)


async def _replay_saved(ui: Frontend, arguments: Namespace) -> None:
    """Offer every game and match. A script gets the player's latest game, or else a match's."""
    saved = all_saved(ui.warn)
    latest = next((item for item in saved if isinstance(item, ListedGame)), saved[0])
    if isinstance(latest, ListedGame):
        _warn_of_unused_rules(ui, arguments, latest)
    await replay(ui, saved, [latest], details=arguments.details)


def _warn_of_unused_rules(ui: Frontend, arguments: Namespace, game: ListedGame) -> None:
    notice = saved_rules_notice(arguments, game.rules_title)
    if notice:
        ui.warn(notice)

"""`mastermind replay`."""

from argparse import Namespace
from collections.abc import Sequence

from mastermind.arguments.unused import saved_rules_notice
from mastermind_client.saved.matches.listing import ListedMatch
from mastermind_client.saved.past_games import ListedGame, all_saved, past_games
from mastermind_client.terminal.flows.solo.replay import replay
from mastermind_client.terminal.ui.frontend import Frontend


async def play(ui: Frontend, arguments: Namespace) -> None:
    items: Sequence[ListedGame | ListedMatch]
    if arguments.file is None and arguments.of is None and arguments.round is None:
        items = all_saved(ui.warn)
    else:
        items = past_games(arguments.file, arguments.rules, arguments.of, arguments.round, ui.warn)
    games = [item for item in items if isinstance(item, ListedGame)]
    notice = saved_rules_notice(arguments, games[0].rules_title) if games else ""
    if notice:
        ui.warn(notice)
    # A script gets all of a file. Of the history it gets the latest game, or else a match's.
    unattended = items if arguments.file else (games or items)[:1]
    await replay(ui, items, unattended, arguments.details)

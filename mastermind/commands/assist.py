"""`mastermind assist`."""

from argparse import Namespace

from mastermind_client.terminal.flows.activity import play_activity
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.activities.by_hand.assist import Assist


async def play(ui: Frontend, arguments: Namespace) -> None:
    await play_activity(ui, Assist(game=arguments.game))

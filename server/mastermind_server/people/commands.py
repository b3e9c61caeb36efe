"""Which part of the server answers each command that carries a card."""

from collections.abc import Awaitable, Callable
from typing import cast

from mastermind_server.people.activities.practice import open_activity
from mastermind_server.people.activities.worksheets import send_worksheet
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.commands import answer_challenge
from mastermind_server.people.desk import Desk
from mastermind_server.people.peg_style import keep_peg_style
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.protocol.activity_commands import MakeWorksheet, OpenActivity
from mastermind_shared.protocol.card_commands import BaseCardCommand, CardCommand, SetPegStyle
from mastermind_shared.protocol.challenge_commands import ChallengeCommand


async def answer_caller(
    caller: Caller,
    command: BaseCardCommand,
    activities: ActivityHost,
    catch_up: Callable[[], Awaitable[bool]],
) -> None:
    """`catch_up` waits for the rooms' latest results to be kept, and says whether they are."""
    if isinstance(command, OpenActivity):
        await open_activity(caller, command, activities)
    elif isinstance(command, MakeWorksheet):
        await send_worksheet(caller, command)
    elif isinstance(command, SetPegStyle):
        await keep_peg_style(caller, command.style)
    elif isinstance(command, ChallengeCommand):
        await answer_challenge(caller, command, activities)
    else:
        desk = Desk(caller, is_complete=await catch_up())
        await desk.answer(cast(CardCommand, command), activities)

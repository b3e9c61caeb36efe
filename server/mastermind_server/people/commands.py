"""Which part of the server answers each command that carries a card."""

from collections.abc import Awaitable, Callable
from typing import cast

from mastermind_server.people.activities.practice import open_activity
from mastermind_server.people.activities.worksheets import send_worksheet
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.commands import answer_challenge
from mastermind_server.people.choices import KeptLanguage, KeptPegStyle, keep_choice
from mastermind_server.people.clubs.commands import answer_club, send_club_performances
from mastermind_server.people.clubs.open_rooms import OpenRooms
from mastermind_server.people.desk import Desk
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.protocol.activity_commands import MakeWorksheet, OpenActivity
from mastermind_shared.protocol.card_commands import (
    BaseCardCommand,
    CardCommand,
    ListPerformances,
    SetLanguage,
    SetPegStyle,
)
from mastermind_shared.protocol.challenge_commands import ChallengeCommand
from mastermind_shared.protocol.club_commands import ClubCommand


async def answer_caller(
    caller: Caller,
    command: BaseCardCommand,
    activities: ActivityHost,
    club_rooms: OpenRooms,
    catch_up: Callable[[], Awaitable[bool]],
) -> None:
    """`catch_up` waits for the rooms' latest results to be kept, and says whether they are."""
    if isinstance(command, OpenActivity):
        await open_activity(caller, command, activities)
    elif isinstance(command, MakeWorksheet):
        await send_worksheet(caller, command)
    elif isinstance(command, SetPegStyle):
        await keep_choice(caller, KeptPegStyle(style=command.style))
    elif isinstance(command, SetLanguage):
        await keep_choice(caller, KeptLanguage(code=caller.peer.language.code))
    elif isinstance(command, ChallengeCommand):
        await answer_challenge(caller, command, activities)
    elif isinstance(command, ClubCommand):
        await answer_club(caller, command, activities, club_rooms)
    elif isinstance(command, ListPerformances) and command.club:
        await send_club_performances(caller, command.club, club_rooms)
    else:
        desk = Desk(caller, is_complete=await catch_up())
        await desk.answer(cast(CardCommand, command), activities)

"""Reading the roster that a connection has uploaded."""

from collections import Counter
from functools import partial

from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs.access import led_club
from mastermind_shared.clubs.club import Club
from mastermind_shared.clubs.pages.members import roster_reply
from mastermind_shared.clubs.replies import RosterReply
from mastermind_shared.clubs.roster import RosterNames, read_roster
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.club_commands import ReadRoster


async def preview(caller: Caller, command: ReadRoster) -> RosterReply:
    club = Club(id="", name="")
    if command.club:
        club = await led_club(caller.records, caller.holder, command.club)
    roster = await _read(caller, command.column)
    unknown = club.without_known(roster.names)
    known = list((Counter(roster.names) - Counter(unknown)).elements())
    grown = club.with_members(roster.names if command.namesakes else unknown, caller.today)
    return roster_reply(roster, list(grown.members[len(club.members) :]), known)


async def chosen_names(caller: Caller, column: str) -> tuple[str, ...]:
    roster = await _read(caller, column)
    if roster.is_in_doubt:
        keys = ", ".join(each.key for each in roster.columns)
        raise Refusal(
            "roster_in_doubt",
            tr(
                "More than one column could hold the names. Choose one of: {columns}.", columns=keys
            ),
        )
    return roster.names


async def _read(caller: Caller, column: str) -> RosterNames:
    return await caller.search(partial(read_roster, caller.upload, column))

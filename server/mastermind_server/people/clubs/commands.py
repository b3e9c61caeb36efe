"""Answering the commands about clubs."""

from msgspec import Raw

from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs.access import find_club, led_club, require_leader
from mastermind_server.people.clubs.book import ClubBook, changed_meanwhile
from mastermind_server.people.clubs.leading import Leading
from mastermind_server.people.clubs.markbook import Markbook
from mastermind_server.people.clubs.matches import graded_matches
from mastermind_server.people.clubs.open_rooms import OpenRooms
from mastermind_server.people.clubs.playing import HomeworkShelf
from mastermind_server.people.clubs.rosters import chosen_names, preview
from mastermind_server.people.clubs.showing import club_list, club_page
from mastermind_server.people.clubs.stored import filed_under
from mastermind_server.people.desk import send_performances
from mastermind_server.storage.records import Outdated
from mastermind_server.views.activities.host import ActivityHost
from mastermind_shared.clubs.club import Club, not_a_member
from mastermind_shared.clubs.replies import ClubMade
from mastermind_shared.clubs.term import as_the_clubs
from mastermind_shared.protocol import club_commands as commands
from mastermind_shared.protocol.codec import encode


async def answer_club(
    caller: Caller, command: commands.ClubCommand, host: ActivityHost, rooms: OpenRooms
) -> None:
    try:
        match command:
            case commands.ReadRoster():
                await caller.send(await preview(caller, command))
            case commands.MakeClub():
                await caller.send(await _make(caller, command))
            case commands.ListClubs():
                await caller.send(await club_list(caller, rooms))
            case _:
                club = await find_club(caller.records, caller.holder, command.club)
                await _answer_in(caller, club, command, host, rooms)
    except Outdated:
        raise changed_meanwhile() from None


async def send_club_performances(caller: Caller, typed_club: str, rooms: OpenRooms) -> None:
    club = await led_club(caller.records, caller.holder, typed_club)
    await rooms.keep_results(club.id)
    matches = reversed((await graded_matches(caller, club)).values())
    summaries = await caller.paperwork(
        lambda: [Raw(encode(as_the_clubs(each, club))) for each in matches]
    )
    await send_performances(caller, summaries)


async def _answer_in(
    caller: Caller,
    club: Club,
    command: commands.CommandInClub,
    host: ActivityHost,
    rooms: OpenRooms,
) -> None:
    if isinstance(command, commands.AcceptInvitation):
        await ClubBook(caller).accept(club, command.key)
        return
    if not club.has(caller.person):
        raise not_a_member()
    caller.keeper.see(filed_under(club.id))
    await rooms.keep_results(club.id)
    if isinstance(command, commands.ShowClub):
        await caller.send_made(await club_page(caller, club, command.page, rooms))
    elif isinstance(command, commands.OpenHomework):
        homework = await Markbook(caller, club).homework(command.homework)
        await host.open(HomeworkShelf(caller, club, homework, command.task))
    else:
        require_leader(club, caller.holder)
        await Leading(caller, club, rooms).answer(command)


async def _make(caller: Caller, command: commands.MakeClub) -> ClubMade:
    book = ClubBook(caller)
    club = await book.make(command, await chosen_names(caller, command.column))
    cards = [card for card in map(book.card_of, club.members) if card is not None]
    return ClubMade(club=club.id, card=caller.holder.card, members=tuple(cards))

"""Carrying out the commands that only a club's leaders may send."""

import asyncio
from base64 import b64encode
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from html import escape

from msgspec.structs import replace

from mastermind_server.people.caller import Caller
from mastermind_server.people.clubs import stored
from mastermind_server.people.clubs.book import ClubBook
from mastermind_server.people.clubs.markbook import Markbook
from mastermind_server.people.clubs.matches import graded_matches, match_id
from mastermind_server.people.clubs.open_rooms import OpenRooms
from mastermind_server.people.clubs.rosters import chosen_names
from mastermind_server.views.downloads import file_reply
from mastermind_shared.clubs import paper, sheets
from mastermind_shared.clubs.club import Club, ClubMember
from mastermind_shared.clubs.homework import Homework, Marked
from mastermind_shared.clubs.names import club_name, homework_title
from mastermind_shared.clubs.pages import members
from mastermind_shared.clubs.term import Term
from mastermind_shared.clubs.words import title_of
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol import club_commands as commands
from mastermind_shared.view.replies import FileReply, RemarkReply, WorksheetReply
from mastermind_shared.view.worksheet.page import printable_file
from mastermind_shared.wording import listed

_WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Leading:
    """One command of someone who has been found to lead this club."""

    def __init__(self, caller: Caller, club: Club, rooms: OpenRooms) -> None:
        self._caller = caller
        self._club = club
        self._rooms = rooms
        self._book = ClubBook(caller)
        self._markbook = Markbook(caller, club)

    async def answer(self, command: commands.LeaderCommand) -> None:
        """A change of several steps is finished even if its sender hangs up."""
        if isinstance(command, commands.PeopleCommand):
            await asyncio.shield(self._change_people(command))
        elif isinstance(command, commands.CardsCommand):
            await asyncio.shield(self._give_cards(command))
        elif isinstance(command, commands.HomeworkCommand):
            await self._answer_on_homework(command)
        else:
            await self._answer_on_the_club(command)

    async def _change_people(self, command: commands.PeopleCommand) -> None:
        match command:
            case commands.AddMembers():
                names = await chosen_names(self._caller, command.column)
                await self._book.add_members(self._club, names, namesakes=command.namesakes)
                await self._say(
                    tr("They are in the club. Open a name to print that member's card.")
                )
            case commands.RenameMember(member=number):
                club = await self._change(lambda club: club.with_renamed(number, command.name))
                renamed = club.member_or_leader(number)
                await self._rooms.rename(club.id, renamed.person, renamed.room_name)
            case commands.RemoveMember():
                await self._remove(command.member)
            case commands.SetTeam():
                await self._keep_teams({self._club.member(command.member).person: command.team})
            case commands.KeepTeams():
                room = await self._rooms.describe(self._club.id, command.room)
                if room is None or not room.teams:
                    raise Refusal("no_teams", tr("That room has no teams, or it has closed."))
                await self._keep_teams(room.teams)

    async def _give_cards(self, command: commands.CardsCommand) -> None:
        club, home_page = self._club, self._caller.peer.home_page()
        match command:
            case commands.PrintCards(member=number):
                await self._print_cards([club.member(number)] if number else club.members)
            case commands.ReplaceCard(member=number):
                wanted = [club.member(number)] if number else club.members
                await self._print_cards([await self._replace_card(each) for each in wanted])
            case commands.LendCard(member=number):
                member, card = club.member(number), await self._book.lend_card(club, number)
                if member.lent_card_hash:  # Someone may be in a room with the last one.
                    await self._rooms.ask_for_card(club.id, member.person)
                await self._caller.send(members.lent_card(member, card, home_page))
            case commands.InviteLeader():
                invited, key = await self._book.invite(club, command.name)
                await self._caller.send(members.invitation(club, invited, key, home_page))

    async def _answer_on_homework(self, command: commands.HomeworkCommand) -> None:
        markbook = self._markbook
        match command:
            case commands.SetHomework():
                await markbook.set(command)
                await self._say(tr("The homework is set. Members find it on their front page."))
            case commands.ChangeHomework():
                await markbook.change(command.homework, partial(self._changed, command))
            case commands.DeleteHomework():
                await markbook.delete(command.homework)
            case commands.MarkOnPaper():
                self._club.member(command.member)
                await markbook.change(command.homework, partial(_marked_on_paper, command))
            case commands.PrintHomework():
                homework = await markbook.homework(command.homework)
                lines = partial(paper.homework_sheet, self._club, homework)
                await self._print(title_of(homework), f"homework-{homework.due}", lines)

    async def _answer_on_the_club(self, command: commands.WholeClubCommand) -> None:
        club = self._club
        match command:
            case commands.RenameClub():
                await self._change(lambda club: replace(club, name=club_name(command.name)))
            case commands.DeleteClub():
                await asyncio.shield(self._delete_club())
            case commands.CloseClubRoom():
                await self._rooms.close(club.id, command.room)
            case commands.DeleteClubMatch():
                await self._caller.records.delete(match_id(club, command.key))
            case commands.ExportClub():
                await self._export(command)

    async def _change(self, edit: Callable[[Club], Club]) -> Club:
        return await self._book.change(self._club, edit)

    async def _say(self, text: str) -> None:
        await self._caller.send(RemarkReply(text, "plain"))

    async def _delete_club(self) -> None:
        for code in await self._rooms.codes(self._club.id):
            await self._rooms.close(self._club.id, code)
        await self._book.delete(self._club)

    async def _remove(self, number: int) -> None:
        if any(each.number == number for each in self._club.invitations):
            await self._change(lambda club: club.without(number))
            return
        member = self._club.member_or_leader(number)
        club = await self._change(lambda club: club.without(number))
        await self._rooms.remove(club.id, member.person)
        await self._markbook.delete_attempts_of(member)
        await self._caller.records.delete(stored.pointer_id(member.person, club.id))

    async def _keep_teams(self, teams: dict[str, int]) -> None:
        """Whoever is not named stays in the team that they had."""

        def with_teams(club: Club) -> Club:
            changed = [
                replace(each, team=teams.get(each.person, each.team)) for each in club.members
            ]
            return club.with_changed(*changed)

        await self._change(with_teams)

    async def _replace_card(self, member: ClubMember) -> ClubMember:
        club = await self._book.replace_card(self._club, member.number)
        await self._rooms.ask_for_card(club.id, member.person)
        return club.member(member.number)

    async def _print_cards(self, wanted: Sequence[ClubMember]) -> None:
        found = {member: self._book.card_of(member) for member in wanted}
        cards = [card for card in found.values() if card is not None]
        lacking = [member.label for member, card in found.items() if card is None]
        problem = trn(
            "A card is printed with the leader's card that made it, and yours did not make that "
            "of {names}. It still works. To print it, replace it under Members.",
            "A card is printed with the leader's card that made it, and yours did not make those "
            "of {names}. They still work. To print them, replace them under Members.",
            len(lacking),
            names=listed(lacking),
        )
        if not cards:
            raise Refusal("not_your_cards", problem if lacking else tr("The club has no members."))
        await self._book.renew_cards(self._club, [member for member in wanted if found[member]])
        if lacking:
            await self._say(problem)
        lines = partial(paper.cards_sheet, self._club, cards, self._caller.peer.home_page())
        await self._print(tr("Cards for {club}", club=self._club.name), "cards", lines)

    async def _print(self, title: str, stem: str, make_lines: Callable[[], list[str]]) -> None:
        def reply() -> WorksheetReply:
            lines = make_lines()
            content = printable_file(escape(title), lines).encode()
            return WorksheetReply(
                "\n".join(lines), file_reply(f"mastermind-{stem}", "html", content)
            )

        await self._caller.send_made(reply)

    def _changed(self, command: commands.ChangeHomework, homework: Homework) -> Homework:
        if command.due != homework.due:
            self._markbook.require_sensible(command.due)
        title = homework_title(command.title)
        if title in ("", title_of(homework)):  # The form sends back the title that it showed.
            title = homework.title
        return replace(homework, title=title, due=command.due)

    async def _export(self, command: commands.ExportClub) -> None:
        caller, today = self._caller, self._caller.today
        matches = await graded_matches(caller, self._club)
        term = await caller.paperwork(partial(Term, self._club, matches.values()))
        homework = await self._markbook.all_marked()
        await caller.send(
            await caller.search(partial(_term_file, term, homework, today, command.format))
        )


def _term_file(term: Term, homework: list[Marked], today: date, format: str) -> FileReply:
    stem = f"mastermind-club-{today}"
    if format == "csv":
        return file_reply(stem, "csv", sheets.term_as_csv(term, homework, today))
    text = b64encode(sheets.term_as_workbook(term, homework, today)).decode()
    return FileReply(f"{stem}.xlsx", _WORKBOOK_TYPE, text, base64=True)


def _marked_on_paper(command: commands.MarkOnPaper, homework: Homework) -> Homework:
    others = tuple(number for number in homework.on_paper if number != command.member)
    return replace(homework, on_paper=(*others, command.member) if command.is_done else others)

"""The commands that make, run and read clubs. See docs/programming/clubs.md."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from mastermind_shared.protocol.card_commands import BaseCardCommand, require_usable
from mastermind_shared.protocol.challenge_commands import MOST_TASKS, CodeTask, PuzzleTask
from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.fields import MOST_TEAMS, Number, Seed

LARGEST_UPLOAD = 256_000
UPLOAD_PIECE = 2_700
"""So many bytes fit in one message, once they are in base64."""


class Upload(BaseCommand, frozen=True, tag="upload"):
    """One piece of a roster's file, which stays with the connection. Offset 0 begins a new one."""

    data: bytes
    offset: Number = 0


class ReadRoster(BaseCardCommand, frozen=True, tag="read_roster"):
    """Asks which names the upload has, and makes nobody."""

    column: str = ""
    club: str = ""
    """The club that they would be added to, if it exists already."""
    namesakes: bool = False
    """Whether a name that the club has already is another person's. If not, it is left out."""


class MakeClub(BaseCardCommand, frozen=True, tag="make_club"):
    """Makes a club of the upload's names, which the sender leads."""

    name: str
    leader: str
    """The sender's own name."""
    column: str = ""
    server_password: str | None = None
    key: Seed = ""
    """A random text. Sent again by the same card, it answers with the club that it made."""


class ListClubs(BaseCardCommand, frozen=True, tag="list_clubs"):
    """Asks for the card's clubs, with their open rooms and the homework that is due."""


class BaseClubCommand(BaseCardCommand, frozen=True, kw_only=True):
    club: str
    """Its id. A leader may give its name instead."""


class ShowClub(BaseClubCommand, frozen=True, tag="show_club"):
    page: str = ""
    """What follows /club/ID/ in the page's address."""


class OpenHomework(BaseClubCommand, frozen=True, tag="open_homework"):
    """Makes a member's one attempt at a task this connection's activity."""

    homework: str
    task: Number = 1


class AcceptInvitation(BaseClubCommand, frozen=True, tag="accept_invitation"):
    """Makes the sender a leader. An invitation works once."""

    key: Seed


# Only a leader may send the rest.


class RenameClub(BaseClubCommand, frozen=True, tag="rename_club"):
    name: str


class DeleteClub(BaseClubCommand, frozen=True, tag="delete_club"):
    pass


class AddMembers(BaseClubCommand, frozen=True, tag="add_members"):
    """Adds the names that `ReadRoster` would show, given the same fields."""

    column: str = ""
    namesakes: bool = False


class RenameMember(BaseClubCommand, frozen=True, tag="rename_member"):
    member: Number
    """Their number in the club. Leaders have one too."""
    name: str


class RemoveMember(BaseClubCommand, frozen=True, tag="remove_member"):
    member: Number


class SetTeam(BaseClubCommand, frozen=True, tag="set_team"):
    member: Number
    team: Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
    """From 1, in the order of a room's teams. With 0 they have none."""


class PrintCards(BaseClubCommand, frozen=True, tag="print_cards"):
    member: Number = 0
    """With 0, everyone's."""


class ReplaceCard(BaseClubCommand, frozen=True, tag="replace_card"):
    """Gives a member a new card. The old one stops working."""

    member: Number
    """With 0, everyone."""


class LendCard(BaseClubCommand, frozen=True, tag="lend_card"):
    """Gives a member a second card, for a few hours."""

    member: Number


class InviteLeader(BaseClubCommand, frozen=True, tag="invite_leader"):
    name: str


class KeepTeams(BaseClubCommand, frozen=True, tag="keep_teams"):
    """Gives each member in a room the team that they have there, for later rooms."""

    room: str


class CloseClubRoom(BaseClubCommand, frozen=True, tag="close_club_room"):
    room: str


class LessonTask(Struct, frozen=True, tag="lesson"):
    lesson: Number
    """From 1."""


Task: TypeAlias = LessonTask | PuzzleTask | CodeTask


class SetHomework(BaseClubCommand, frozen=True, tag="set_homework"):
    due: date
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1, max_length=MOST_TASKS)]
    title: str = ""
    key: Seed = ""
    """As in `MakeClub`."""

    def __post_init__(self) -> None:
        require_usable(self.due)


class ChangeHomework(BaseClubCommand, frozen=True, tag="change_homework"):
    homework: str
    due: date
    title: str = ""

    def __post_init__(self) -> None:
        require_usable(self.due)


class DeleteHomework(BaseClubCommand, frozen=True, tag="delete_homework"):
    homework: str


class PrintHomework(BaseClubCommand, frozen=True, tag="print_homework"):
    homework: str


class MarkOnPaper(BaseClubCommand, frozen=True, tag="mark_on_paper"):
    homework: str
    member: Number
    is_done: bool = True


class DeleteClubMatch(BaseClubCommand, frozen=True, tag="delete_club_match"):
    key: str


class ExportClub(BaseClubCommand, frozen=True, tag="export_club"):
    format: Literal["csv", "xlsx"]


PeopleCommand: TypeAlias = AddMembers | RenameMember | RemoveMember | SetTeam | KeepTeams
CardsCommand: TypeAlias = PrintCards | ReplaceCard | LendCard | InviteLeader
HomeworkCommand: TypeAlias = (
    SetHomework | ChangeHomework | DeleteHomework | PrintHomework | MarkOnPaper
)
WholeClubCommand: TypeAlias = RenameClub | DeleteClub | CloseClubRoom | DeleteClubMatch | ExportClub
LeaderCommand: TypeAlias = PeopleCommand | CardsCommand | HomeworkCommand | WholeClubCommand
CommandInClub: TypeAlias = ShowClub | OpenHomework | AcceptInvitation | LeaderCommand
ClubCommand: TypeAlias = ReadRoster | MakeClub | ListClubs | CommandInClub

"""The answers to the commands about clubs, as plain data. See docs/programming/clubs.md."""

from datetime import date

from msgspec import Struct

from mastermind_shared.clubs.roster import RosterColumn
from mastermind_shared.matches.league.chart import Chart
from mastermind_shared.protocol.club_commands import LeaderCommand
from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.kept.model import KeptRound, Standings
from mastermind_shared.view.prose import Remark, Tone


class RosterReply(Message, frozen=True, kw_only=True, tag="roster"):
    summary: str
    names: tuple[str, ...]
    """Of those who would be made, as the screens would tell them apart."""
    column: str
    columns: tuple[RosterColumn, ...]
    """The ways to read the file. With two or more, the choice is worth offering."""
    is_in_doubt: bool
    """If so, nobody is made until a column has been named."""
    has_known_names: bool
    """Whether `namesakes` makes a difference."""
    notes: tuple[str, ...]


class MemberCard(Struct, frozen=True):
    name: str
    card: str
    shown_as: str
    """The name, with a number for the second of that name."""


class ClubMade(Message, frozen=True, kw_only=True, tag="club_made"):
    club: str
    """Its id. Its page is at /club/ID."""
    card: str
    """The leader's."""
    members: tuple[MemberCard, ...]
    """In the roster's order."""


class SecretReply(Message, frozen=True, kw_only=True, tag="club_secret"):
    """A lent card or an invitation, to be shown to one person."""

    title: str
    lines: tuple[Remark, ...]
    card: str
    """Empty for an invitation, which is only a link."""
    link: str | None
    qr: tuple[str, ...]


class PageLink(Struct, frozen=True):
    label: str
    path: str
    note: str = ""
    """A sentence to stand under the label."""
    is_main: bool = False
    """Whether it is the thing to do next or, among tabs, the page that is shown."""


class AskedField(Struct, frozen=True):
    """What to ask for before a command is sent. The answer goes in the command's field `key`."""

    key: str
    label: str
    value: str | int
    is_date: bool = False
    choices: tuple[str, ...] = ()
    """If there are any, the value and the answer are a place among them, from 0."""


class ClubButton(Struct, frozen=True):
    """A command that is ready to send, once its `card` and any `fields` are filled in."""

    label: str
    command: LeaderCommand
    warning: str = ""
    """A question to ask first."""
    fields: tuple[AskedField, ...] = ()
    then: str = ""
    """Where to go afterwards, if this page will be gone."""


class GridCell(Struct, frozen=True, omit_defaults=True):
    text: str
    path: str = ""
    tone: Tone = "plain"
    button: ClubButton | None = None
    """It stands in place of the text, which says whom it is for."""


class Grid(Struct, frozen=True):
    headings: tuple[str, ...]
    rows: tuple[tuple[GridCell, ...], ...]
    """The first cell of each names the row."""


class RoomOffer(Struct, frozen=True):
    """What a leader's form for a new room starts from."""

    name: str
    teams: int
    """How many are kept, or 0."""


class HomeworkOffer(Struct, frozen=True, kw_only=True):
    """What a leader's form for new homework chooses from."""

    lessons: tuple[str, ...]
    """The title of each, in order."""
    levels: dict[str, str]
    """By its name, what each level of puzzle is called."""
    presets: dict[str, str]
    """By its name, the title of each board for games and puzzles."""
    most_tasks: int
    today: date
    due: date


class ClubSection(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its parts are drawn in this order."""

    title: str = ""
    lines: tuple[Remark, ...] = ()
    links: tuple[PageLink, ...] = ()
    charts: tuple[Chart, ...] = ()
    grid: Grid | None = None
    standings: Standings | None = None
    round: KeptRound | None = None
    notes: tuple[str, ...] = ()
    """Small print."""
    new_room: RoomOffer | None = None
    new_homework: HomeworkOffer | None = None
    new_members: bool = False
    """Whether to offer the form for a roster."""
    buttons: tuple[ClubButton, ...] = ()


class ClubPage(Message, frozen=True, kw_only=True, tag="club"):
    club: str
    title: str
    up: PageLink
    tabs: tuple[PageLink, ...] = ()
    sections: tuple[ClubSection, ...]
    member: str = ""
    """The viewer's name, unless they lead."""
    changes_often: bool = False
    """Whether to ask for it again every few seconds."""


class ClubLine(Struct, frozen=True, kw_only=True):
    club: str
    title: str
    member: str
    """The viewer's name, unless they lead."""
    rooms: tuple[PageLink, ...]
    due: tuple[PageLink, ...]


class ClubList(Message, frozen=True, tag="clubs"):
    clubs: tuple[ClubLine, ...]

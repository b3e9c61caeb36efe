"""The commands that read and delete what a server keeps for a card. None of them needs a room."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.fields import Number, Seat, Time
from mastermind_shared.protocol.view_commands import ExportFormat

LeagueFormat: TypeAlias = Literal["csv", "html"]

_FIRST_YEAR = 1900


class BaseCardCommand(BaseCommand, frozen=True, kw_only=True):
    card: str = ""
    """Empty in the commands that a view offers, for the client to fill in."""


class ShowCard(BaseCardCommand, frozen=True, tag="show_card"):
    """Checks a card, and asks for what it takes to move it to another device."""


class NewCard(BaseCardCommand, frozen=True, tag="new_card"):
    """The same, for someone who has no card yet and is to be given one."""


class ListKept(BaseCardCommand, frozen=True, tag="list_kept"):
    """Asks for the card's matches and its own games."""


class OpenKept(BaseCardCommand, frozen=True, tag="open_kept"):
    """Asks for a match's standings with one round's boards, or for a game's board."""

    key: str
    round: Number = 1


class ReviewKept(BaseCardCommand, frozen=True, tag="review_kept"):
    key: str
    round: Number
    board: Seat
    """Its place among the round's boards, from 1."""


class RetryKept(BaseCardCommand, frozen=True, tag="retry_kept"):
    """Goes back to before a mistake on a board that `ReviewKept` would review."""

    key: str
    round: Number
    board: Seat
    turn: Number = 0


class ReplayKept(BaseCardCommand, frozen=True, tag="replay_kept"):
    """Asks for one of the card's own games, with what is said after each guess."""

    key: str


class ShowStats(BaseCardCommand, frozen=True, tag="show_stats"):
    """Asks for the figures of the card's own games, and for one page of those games."""

    today: date
    """On the client's device."""
    page: Number = 1

    def __post_init__(self) -> None:
        require_usable(self.today)


def require_usable(day: date | None) -> None:
    """Counting back from a day must not run off the calendar."""
    if day is not None and day.year < _FIRST_YEAR:
        raise ValueError(f"The date {day} is too long ago.")


class ExportKept(BaseCardCommand, frozen=True, tag="export_kept"):
    """Asks for one of the files that a room offers."""

    key: str
    format: ExportFormat
    players: bool = False


class ExportAll(BaseCardCommand, frozen=True, tag="export_all"):
    """Asks for one file with all that is kept."""


class DeleteKept(BaseCardCommand, frozen=True, tag="delete_kept"):
    key: str


class DeleteAll(BaseCardCommand, frozen=True, tag="delete_all"):
    """Deletes all that is kept. The card still works."""


class PegStyle(Struct, frozen=True):
    """How a person wants pegs drawn. It is part of a stored format."""

    colorblind: bool
    shapes: bool


class SetPegStyle(BaseCardCommand, frozen=True, tag="set_peg_style"):
    """Keeps it with the card. The answer to `ShowCard` has it from then on."""

    style: PegStyle


class SetLanguage(BaseCardCommand, frozen=True, tag="set_language"):
    """Keeps the connection's language with the card, as `SetPegStyle` keeps a style."""


class Ticks(Struct, frozen=True):
    """Any of a list's matches. Their keys would not fit in a command."""

    edition: str
    """That of the list in which they were ticked."""
    bits: Annotated[str, Meta(pattern=r"\A[0-9a-f]*\Z")]
    """Each hex digit stands for four matches in the list's order, worth 8, 4, 2 and 1."""


class Choice(Struct, frozen=True, omit_defaults=True):
    """Which matches make a league. With nothing set, all of them."""

    since: Time | None = None
    until: Time | None = None
    ticks: Ticks | None = None


class ShowLeague(BaseCardCommand, frozen=True, tag="show_league"):
    """Asks for a league's table and chart or, with a `format`, for its file."""

    choice: Choice = Choice()
    same_names: bool = False
    """Whether people of one name count as one."""
    format: LeagueFormat | None = None


class ListPerformances(BaseCardCommand, frozen=True, tag="list_performances"):
    """Asks for all that a league is made from, for a client that makes its own."""

    club: str = ""
    """The id or the name of one that the sender leads, for its matches in place of the card's."""


CardCommand: TypeAlias = (
    ShowCard
    | NewCard
    | ListKept
    | OpenKept
    | ReviewKept
    | RetryKept
    | ReplayKept
    | ShowStats
    | ExportKept
    | ExportAll
    | DeleteKept
    | DeleteAll
    | ShowLeague
    | ListPerformances
)

"""The commands that a `Viewer` carries out. Only a client that is sent views sends them."""

from typing import Literal, TypeAlias

from mastermind_shared.protocol.commands import BaseCommand
from mastermind_shared.protocol.fields import Seat

ExportFormat: TypeAlias = Literal["csv", "json"]


class BaseViewCommand(BaseCommand, frozen=True):
    """None of these changes the room, apart from marking a board as helped."""


class Look(BaseViewCommand, frozen=True, tag="look"):
    """Features one board in the sender's views or, with None, goes back to the usual view."""

    seat: Seat | None
    passing: bool = False
    """Whether the sender is only stepping through the boards. Then no pegs open for a leader."""


class Read(BaseViewCommand, frozen=True, tag="read"):
    page: Literal["help", "players", "standings", "summary", "result"]


class Advise(BaseViewCommand, frozen=True, tag="advise"):
    """Asks for the next step of a hint, with a guess to check if there is one."""

    guess: str = ""


class ShowCount(BaseViewCommand, frozen=True, tag="count"):
    on: bool


class ShowFacts(BaseViewCommand, frozen=True, tag="facts"):
    on: bool


class Ready(BaseViewCommand, frozen=True, tag="ready"):
    """Lifts the cover on a shared device. Between rounds, it starts the next too."""


class Review(BaseViewCommand, frozen=True, tag="review"):
    seat: Seat


class Download(BaseViewCommand, frozen=True, tag="export"):
    format: ExportFormat
    match: int | None = None
    """The number of one of the room's matches, from 1. With None, the latest."""
    players: bool = False
    """Asks for the sheet with a row for each player."""


ViewCommand: TypeAlias = Look | Read | Advise | ShowCount | ShowFacts | Ready | Review | Download

"""A game on one device as far as it has got. It is saved after each move, to be continued."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from mastermind_client.saved.record_folder import RecordFolder
from mastermind_shared.protocol.commands import Allow, Guess, Hint, Resign, SetCode, Skip, Start
from mastermind_shared.protocol.fields import RuleSheet, Settings, Text, Time
from mastermind_shared.room.results import SavedFile
from mastermind_shared.system.data_folder import data_folder
from mastermind_shared.wording import listed

MoveCommand: TypeAlias = Start | SetCode | Guess | Hint | Skip | Resign | Allow


class SavedMove(Struct, frozen=True):
    """A command that the room accepted, and when."""

    at: Time
    command: MoveCommand


class LocalGame(SavedFile, frozen=True):
    """Playing its moves again in a new room gives the same score, rows and code."""

    names: Annotated[tuple[Text, ...], Meta(min_length=1)]
    rules: RuleSheet
    settings: Settings
    seed: str
    """Gives the codes that a maker leaves to the computer."""
    moves: tuple[SavedMove, ...] = ()

    @property
    def title(self) -> str:
        return listed(self.names)


class LocalGames(RecordFolder[LocalGame]):
    """The games that were left before everyone had made a code."""

    def __init__(self) -> None:
        super().__init__(data_folder() / "local", LocalGame)

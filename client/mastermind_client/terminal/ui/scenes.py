"""What a flow has to show: a room, a board with no room behind it, or a menu."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.rules import RowView


class RoomScene(NamedTuple):
    view: RoomView
    rules: Rules
    """For the help: those of the round being played, or else of the next."""
    clock_offset: float = 0
    """The server's clock minus this machine's."""


class BoardScene(NamedTuple):
    """A board that a person scores by hand, or a past game."""

    title: str
    rules: Rules
    rows: Sequence[RowView] = ()
    pending: Code | None = None
    """A guess that has no clue yet."""
    secret: Code | None = None
    caption: str = ""
    """What stands beside the secret."""
    won: bool = False
    remarks: Sequence[Remark] = ()
    reminder: str = ""
    """What to keep in sight above the remarks, where there is a screen to keep it on."""
    introduction: str = ""
    """Set in a game's first scene: what the board would show, for those who cannot see it."""
    rows_discussed: int = 0
    """How many of the latest rows the remarks are about."""
    cited_rows: Sequence[int] = ()
    """The rows that a remark points to, counted from 1."""
    is_fitted: bool = False
    """Whether the board has room for just its rows and their words, and not for a whole game."""


class Choice(NamedTuple):
    """An item of a menu."""

    label: str
    detail: str = ""
    value: str = ""
    """What a setting stands at. `detail` then says what it means."""


class MenuScene(NamedTuple):
    """A numbered list or, with no choices, just a backdrop for a question."""

    title: str = ""
    choices: Sequence[Choice] = ()
    text: Sequence[str] = ()
    selected: int = 0


Scene: TypeAlias = RoomScene | BoardScene | MenuScene

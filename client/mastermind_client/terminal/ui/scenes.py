"""What a flow has to show: a room, a board with no room behind it, or a menu."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.room.model import RoomView


class RoomScene(NamedTuple):
    view: RoomView
    rules: Rules
    """For the help: those of the round being played, or else of the next."""
    clock_offset: float = 0
    """The server's clock minus this machine's."""


class MenuItem(NamedTuple):
    """An item of a menu."""

    label: str
    detail: str = ""
    value: str = ""
    """What a setting stands at. `detail` then says what it means."""
    english: str = ""
    """The label in English, which can be typed in every language."""

    @classmethod
    def of(cls, label: str | Phrase, detail: str | Phrase = "") -> "MenuItem":
        english = label.english if isinstance(label, Phrase) else ""
        return cls(str(label), str(detail), english=english)


class MenuScene(NamedTuple):
    """A numbered list or, with no choices, just a backdrop for a question."""

    title: str = ""
    choices: Sequence[MenuItem] = ()
    text: Sequence[str] = ()
    selected: int = 0


Scene: TypeAlias = RoomScene | BoardScene | MenuScene

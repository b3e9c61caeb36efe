"""What a player meant by a key, a click or a line. A flow gets these, and never a raw line."""

from typing import Generic, TypeVar

from msgspec import Struct

from mastermind_shared.view.actions import Action

_T_co = TypeVar("_T_co", covariant=True)


class UseAction(Struct, frozen=True):
    """The player wants one of the actions on offer."""

    action: Action
    argument: str = ""
    """What followed its word: a name, a file or a line of chat."""

    @property
    def text(self) -> str:
        """What to give back for correcting, if the argument is refused."""
        return f"{self.action.typed} {self.argument}" if self.argument else ""


class Answer(Struct, Generic[_T_co], frozen=True):
    """The player has answered the prompt's question."""

    value: _T_co
    """What the prompt's reader made of it."""
    text: str = ""
    """What was typed, to be given back for correcting if the answer is refused after all."""


class PickItem(Struct, frozen=True):
    """The player pointed at an item of a menu, with the arrow keys or the mouse."""

    index: int

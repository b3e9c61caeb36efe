"""What a click on a piece of the screen means. input/mouse.py carries each out."""

from typing import TypeAlias

from msgspec import Struct

from mastermind_client.terminal.ui.intents import PickItem, UseAction
from mastermind_shared.view.actions import Action


class PressEnter(Struct, frozen=True):
    """On "Enter" in the key bar."""


class PressEscape(Struct, frozen=True):
    """On "Esc" in the key bar."""


class PressActionKey(Struct, frozen=True):
    """On an action in the key bar."""

    action: Action


class ChooseSymbol(Struct, frozen=True):
    """On a color or digit. The left button types it, and the right crosses it off."""

    symbol: str


class TakeBackFrom(Struct, frozen=True):
    """On a place of the row being played, counted from 0."""

    place: int


class HoldPlace(Struct, frozen=True):
    """On a place of the last guess, counted from 0."""

    place: int


class PlaceCursor(Struct, frozen=True):
    """On the typed text, at this index into it."""

    index: int


Click: TypeAlias = (
    PressEnter
    | PressEscape
    | PressActionKey
    | ChooseSymbol
    | TakeBackFrom
    | HoldPlace
    | PlaceCursor
    | PickItem
    | UseAction
)
"""The last two go to the flow as they are."""

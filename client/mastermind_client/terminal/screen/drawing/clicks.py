"""What a click on a piece of the screen means. input/mouse.py carries each out."""

from typing import TypeAlias

from msgspec import Struct

from mastermind_shared.view.actions import Action


class PressEnter(Struct, frozen=True):
    """On "Enter" in the key bar."""


class PressEscape(Struct, frozen=True):
    """On "Esc" in the key bar."""


class PressActionKey(Struct, frozen=True):
    """On an action in the key bar."""

    action: Action


class ChooseItem(Struct, frozen=True):
    """On an item of a menu, counted from 0."""

    index: int


class ChooseSymbol(Struct, frozen=True):
    """On a color or digit. The left button types it, and the right crosses it off."""

    symbol: str


class TakeBackFrom(Struct, frozen=True):
    """On a place of the row being played, counted from 0."""

    place: int


class HoldPlace(Struct, frozen=True):
    """On a place of the last guess, counted from 0."""

    place: int


class UseOnPlayer(Struct, frozen=True):
    """On something of a player's: their line on the wall, or the row that they have proposed."""

    action: Action
    name: str


class PlaceCursor(Struct, frozen=True):
    """On the typed text, at this index into it."""

    index: int


Click: TypeAlias = (
    PressEnter
    | PressEscape
    | PressActionKey
    | ChooseItem
    | ChooseSymbol
    | TakeBackFrom
    | HoldPlace
    | UseOnPlayer
    | PlaceCursor
)

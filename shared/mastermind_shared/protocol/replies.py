"""What a server sends outside a room's log."""

from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.fields import Message, Number, RuleSheet, Seat, Text, Time


class RoomListing(Struct, frozen=True):
    room: Text
    owner: Text = ""
    rules: RuleSheet = RuleSheet()
    players: Number = 0
    """How many people have a seat and are connected."""
    spectators: Number = 0
    playing: bool = False
    open: bool = True
    """Whether a newcomer can take a seat."""
    password: bool = False


class Rooms(Message, frozen=True, tag="rooms"):
    rooms: tuple[RoomListing, ...]


class Seated(Message, frozen=True, omit_defaults=True, tag="seated"):
    room: Text
    seat: Seat | None = None
    token: Text | None = None
    latest: Number = 0
    """The number of the newest event, so that a client knows when it has caught up."""
    now: Time = 0
    """The server's time, which deadlines are stated in."""
    hosts: tuple[Text, ...] = ()
    """The server's addresses on the LAN, for a client on its own machine to show to friends."""


class Presence(Message, frozen=True, tag="presence"):
    away: tuple[Seat, ...] = ()
    spectators: Number = 0


class Done(Message, frozen=True, tag="done"):
    id: Number


class Error(Message, frozen=True, omit_defaults=True, tag="error"):
    code: Text
    message: Text
    id: Number | None = None


Reply: TypeAlias = Rooms | Seated | Presence | Done | Error


class Farewell(IntEnum):
    """The close codes after which a client must not reconnect."""

    REPLACED = 4001
    REMOVED = 4002
    ROOM_CLOSED = 4003

"""Replies: what a server sends outside a room's log."""

from enum import IntEnum
from typing import TypeAlias

from msgspec import Struct

from mastermind_shared.protocol.fields import Message, Number, RuleSheet, Seat, Text, Time


class RoomListing(Struct, frozen=True):
    """What a list of rooms says about one of them."""

    room: Text
    owner: Text = ""
    rules: RuleSheet = RuleSheet()
    players: Number = 0
    """How many people have a seat and are connected."""
    spectators: Number = 0
    playing: bool = False
    open: bool = True
    """Whether a newcomer can take a seat, and play."""
    password: bool = False
    """Whether entering takes a password."""
    needs: tuple[Text, ...] = ()
    """Which of "symbols", "places" and "hard" the room's game has, for programs that care."""
    members_only: bool = False
    """Whether it is a club's."""


class Rooms(Message, frozen=True, tag="rooms"):
    """The answer to `list`."""

    rooms: tuple[RoomListing, ...]


class Seated(Message, frozen=True, omit_defaults=True, tag="seated"):
    """The answer to `create` or `join`. One who only watches gets no seat and no token."""

    room: Text
    seat: Seat | None = None
    token: Text | None = None
    """The secret with which a later `join` gets this seat back."""
    latest: Number = 0
    """The number of the newest event, so that a client knows when it has caught up."""
    now: Time = 0
    """The server's time, which deadlines are stated in."""
    hosts: tuple[Text, ...] = ()
    """The server's addresses on the LAN, for a client on its own machine to show to friends."""
    features: tuple[Text, ...] = ()
    """`FEATURES` and, if the server has a page, "web"."""
    card: Text | None = None
    """The one that was brought, or a new one. A big screen gets none, nor does a mere token."""
    server: Text | None = None
    """The id of the server, at which the card works."""
    public_url: Text | None = None
    """The address that invitations should name, if the server has been told one."""
    club: Text | None = None
    """The id of the club whose room it is. A big screen is not told."""
    screen_key: Text | None = None
    """Only for a leader of that club: what lets a big screen in."""


class Server(Message, frozen=True, omit_defaults=True, tag="server"):
    """The answer to `hello`."""

    server: Text
    """An id that stays the same at any address."""
    card: Text | None = None
    """The card that was asked about, in its usual spelling."""
    name: Text | None = None
    """Under which it has a seat in the room that was asked about."""
    given_name: Text | None = None
    """What that room's owner has renamed its holder to, with or without a seat.

    In a club's room it is what the club calls them, and None for anyone who may not come in.
    """
    banned: bool = False
    """Whether that room has banned the card's holder. A ban of a name or address does not count."""


class Presence(Message, frozen=True, tag="presence"):
    """Which seats have no connection, and how many people are watching."""

    away: tuple[Seat, ...] = ()
    spectators: Number = 0
    just_left: tuple[Seat, ...] = ()
    """Those of `away` whose absence is too short to count yet."""


class Pong(Message, frozen=True, tag="pong"):
    """The answer to `ping`."""


class Done(Message, frozen=True, tag="done"):
    """The command with this `id` was accepted, and its events have been sent."""

    id: Number


class Error(Message, frozen=True, omit_defaults=True, tag="error"):
    """A refusal, with a stable `code` for programs and a `message` for people."""

    code: Text
    message: Text
    id: Number | None = None


Reply: TypeAlias = Rooms | Server | Seated | Presence | Pong | Done | Error


class ComeBack(IntEnum):
    """The close codes after which a client should reconnect."""

    GOING_AWAY = 1001
    RESTART = 1012
    TRY_AGAIN = 1013


class Farewell(IntEnum):
    """The close codes after which a client must not reconnect."""

    REPLACED = 4001
    REMOVED = 4002
    ROOM_CLOSED = 4003

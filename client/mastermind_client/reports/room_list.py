"""A list of rooms, in words."""

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import SearchResult
from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.game import VARIANTS, Game
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.protocol.replies import RoomListing


def describe_room(room: RoomListing) -> str:
    """As in "Ada's room, classic, 2 players, waiting"."""
    variants = {name: name in room.needs for name in VARIANTS}
    try:
        rules = Game(room.rules.rules(), **variants).worded_title
    except InvalidRules:
        rules = tr("newer rules")
    players = trn("{count} player", "{count} players", room.players)
    parts = [tr("{name}'s room", name=room.owner), rules, players]
    if room.spectators:
        parts.append(trn("{count} watching", "{count} watching", room.spectators))
    parts.append(trc("of a room", "playing") if room.playing else trc("of a room", "waiting"))
    if not room.open:
        parts.append(trc("of a room", "no free seat"))
    if room.password:
        parts.append(trc("of a room", "password"))
    if room.members_only:
        parts.append(trc("of a room", "members only"))
    return ", ".join(parts)


def nothing_found(wanted: Address, found: SearchResult) -> list[str]:
    """Lines that say that a search of the LAN found no room, and why that may be."""
    if wanted.room:
        lines = [tr("Room {room} was not found on this network.", room=wanted.room)]
    else:
        lines = [tr("No room was found on this network.")]
    if found.problems:
        lines.extend(found.problems)
    elif not found.servers:
        lines.append(
            tr("Nobody is hosting, or the network blocks multicast, as guest Wi-Fi often does.")
        )
    return lines

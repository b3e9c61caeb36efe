"""A list of rooms, in words."""

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import SearchResult
from mastermind_shared.errors import InvalidRules
from mastermind_shared.game.game import VARIANTS, Game
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.wording import counted


def describe_room(room: RoomListing) -> str:
    """As in "Ada's room, classic, 2 players, waiting"."""
    variants = {name: name in room.needs for name in VARIANTS}
    try:
        rules = Game(room.rules.rules(), **variants).title
    except InvalidRules:
        rules = "newer rules"
    parts = [f"{room.owner}'s room", rules, counted(room.players, "player")]
    if room.spectators:
        parts.append(f"{room.spectators:,} watching")
    parts.append("playing" if room.playing else "waiting")
    if not room.open:
        parts.append("no free seat")
    if room.password:
        parts.append("password")
    if room.members_only:
        parts.append("members only")
    return ", ".join(parts)


def nothing_found(wanted: Address, found: SearchResult) -> list[str]:
    """Lines that say that a search of the LAN found no room, and why that may be."""
    if wanted.room:
        lines = [f"Room {wanted.room} was not found on this network."]
    else:
        lines = ["No room was found on this network."]
    if found.problems:
        lines.extend(found.problems)
    elif not found.servers:
        lines.append(
            "Nobody is hosting, or the network blocks multicast, as guest Wi-Fi often does."
        )
    return lines

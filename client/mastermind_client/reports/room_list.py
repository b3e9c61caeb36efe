"""A list of rooms, in words."""

from mastermind_client.network.address import Address
from mastermind_client.network.discovery import SearchResult
from mastermind_shared.errors import InvalidRules
from mastermind_shared.protocol.replies import RoomListing
from mastermind_shared.wording import counted


def describe_room(room: RoomListing) -> str:
    try:
        rules = room.rules.rules().title
    except InvalidRules:
        rules = "newer rules"
    parts = [f"{room.owner}'s room", rules, counted(room.players, "player")]
    parts += [f"{room.spectators:,} watching"] * bool(room.spectators)
    parts.append("playing" if room.playing else "waiting")
    return ", ".join(parts + ["no free seat"] * (not room.open) + ["password"] * room.password)


def nothing_found(wanted: Address, found: SearchResult) -> list[str]:
    what = f"Room {wanted.room} was not" if wanted.room else "No room was"
    cause = "Nobody is hosting, or the network blocks multicast, as guest Wi-Fi often does."
    return [f"{what} found on this network.", *(found.problems or [cause] * (not found.servers))]

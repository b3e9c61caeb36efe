"""A room in a list of rooms."""

from mastermind_shared.clues import counted
from mastermind_shared.errors import InvalidRules
from mastermind_shared.protocol.replies import RoomListing


def describe_room(room: RoomListing) -> str:
    try:
        rules = room.rules.rules().title
    except InvalidRules:
        rules = "newer rules"
    parts = [f"{room.owner}'s room", rules, counted(room.players, "player")]
    parts += [f"{room.spectators:,} watching"] * bool(room.spectators)
    parts.append("playing" if room.playing else "waiting")
    return ", ".join(parts + ["no free seat"] * (not room.open) + ["password"] * room.password)

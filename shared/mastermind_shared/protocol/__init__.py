"""The messages of the protocol, as docs/programming/protocol.md lists them."""

VERSION = 1
PATH = f"/v{VERSION}"
DEFAULT_PORT = 7326
SERVICE_TYPE = "_mastermind._tcp.local."

ROOM_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Room codes have no vowels, so they spell nothing and are rarely mistaken for a host's name."""

VIEW_FEATURE = "view"
"""A client that lists this is sent views in place of events."""
WEB_FEATURE = "web"
"""A server that has a web page lists this after `FEATURES`."""
FEATURES = (
    *("ping", "former_token", "hand_seat", "solo", VIEW_FEATURE, "snapshot", "symbols", "places"),
    *("hard", "pause", "propose", "mute", "ban", "present", "deal_in", "end_match", "card"),
    *("rename", "hand_over", "peek"),
)
"""What `seated` lists, for programs that check. Nothing here reads it, and it never grows."""

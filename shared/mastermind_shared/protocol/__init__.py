"""The messages of the protocol, as docs/protocol.md lists them."""

VERSION = 1
PATH = f"/v{VERSION}"
DEFAULT_PORT = 7326
SERVICE_TYPE = "_mastermind._tcp.local."

ROOM_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Room codes have no vowels, so they spell nothing and are rarely mistaken for a host's name."""

VIEW_FEATURE = "view"
"""A client that lists this is sent views in place of events."""
SNAPSHOT_FEATURE = "snapshot"
CLIENT_FEATURES = ("symbols", "places", "hard", "pause", "propose")
"""What a client of this release understands, beyond the first release's protocol."""
FEATURES = (
    "ping",
    "former_token",
    "hand_seat",
    "solo",
    VIEW_FEATURE,
    SNAPSHOT_FEATURE,
    *CLIENT_FEATURES,
    "mute",
    "ban",
    "present",
    "deal_in",
    "end_match",
    "card",
    "rename",
    "hand_over",
    "peek",
)
"""What every server of this release can do, beyond the first release's protocol."""
WEB_FEATURE = "web"
"""A server that has a web page lists this too."""
EVASIVE_FEATURE = "evasive"
"""Only the server inside a solo game lists this, since each evasive clue takes a search."""

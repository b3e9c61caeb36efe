"""The messages of the protocol, as docs/protocol.md lists them."""

VERSION = 1
PATH = f"/v{VERSION}"
DEFAULT_PORT = 7326
SERVICE_TYPE = "_mastermind._tcp.local."

ROOM_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""Room codes have no vowels, so they spell nothing and are rarely mistaken for a host's name."""

"""The messages of the protocol, as docs/protocol.md lists them."""

VERSION = 1
PATH = f"/v{VERSION}"
DEFAULT_PORT = 7326

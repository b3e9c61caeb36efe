"""The flags for reaching a server, and for being one."""

import os
from argparse import ArgumentTypeError

from mastermind.arguments import values
from mastermind.arguments.flag import Flag, choice_flag, file_flag, number_flag
from mastermind.arguments.player_flags import PLAYING
from mastermind_server.limits import Limits
from mastermind_shared.errors import InvalidInput
from mastermind_shared.language import Phrase
from mastermind_shared.protocol import DEFAULT_PORT
from mastermind_shared.settings import MORE

_LIMITS = Limits()


def _limit(name: str, things: str, default: float) -> Flag:
    return number_flag(name, f"the most {things}; 0 lifts it", least=0, most=10**9, default=default)


ADDRESS = Flag(
    "address",
    Phrase("HOST[:PORT][/ROOM], a web address, or a room's code."),
    value_name="ADDRESS",
    parse=values.address,
    spaced=True,
    label=Phrase("Address", "a setting"),
    unset=Phrase("search", "a setting that is left out"),
)
ON_SERVER = Flag(
    "--on",
    Phrase("Use this server, and start none."),
    value_name="ADDRESS",
    parse=values.server,
    spaced=True,
    label=Phrase("On server", "a setting"),
    unset=Phrase("this one", "a setting that is left out"),
)
TRUST = file_flag(
    "--trust",
    Phrase("Use wss://, and trust this certificate."),
    label=Phrase("Trust", "a setting"),
    page=MORE,
)
PASSWORD = Flag(
    "--password",
    Phrase("The room's password."),
    value_name="TEXT",
    parse=values.plain_text,
    label=Phrase("Password", "a setting"),
)
SERVER_PASSWORD = Flag(
    "--server-password",
    "with --on, that server's password, if it asks; MASTERMIND_PASSWORD sets it too",
    value_name="TEXT",
    parse=values.server_password,
)
CARD = Flag(
    "--card",
    Phrase("Use this card, and not the saved one; MASTERMIND_CARD sets it too."),
    value_name="CARD",
    parse=values.card,
    label=Phrase("Card", "a setting"),
    page=MORE,
)
VISITING = (PASSWORD, CARD, TRUST, *PLAYING)
LISTENING = (
    Flag(
        "--bind",
        Phrase("Listen on this address, not on every one."),
        value_name="ADDRESS",
        label=Phrase("Bind", "a setting"),
        unset=Phrase("all", "a setting that is left out"),
    ),
    number_flag(
        "--port",
        Phrase("The port; 0 picks a free one."),
        least=0,
        most=65535,
        default=DEFAULT_PORT,
        label=Phrase("Port", "a setting"),
    ),
    Flag(
        "--no-announce",
        Phrase("Do not announce the server to the LAN."),
        label=Phrase("Unannounced", "a setting"),
    ),
    Flag(
        "--no-web",
        Phrase("Serve no web page, and let no browser in."),
        label=Phrase("No web page", "a setting"),
    ),
    Flag(
        "--allow-host",
        "a name by which browsers may reach the server; repeat it for more",
        value_name="NAME",
        parse=values.host_name,
        many=True,
    ),
    Flag(
        "--public-url",
        "the address that invitations name, such as a tunnel's or a proxy's",
        value_name="URL",
        parse=values.public_url,
    ),
    file_flag(
        "--cert",
        Phrase("Serve wss:// with this PEM certificate."),
        label=Phrase("Certificate", "a setting"),
    ),
    file_flag(
        "--key",
        Phrase("The certificate's key, if in another file."),
        label=Phrase("Key", "a setting"),
    ),
    _limit("--max-rooms", "rooms", default=_LIMITS.rooms),
    _limit("--max-connections", "connections", default=_LIMITS.connections),
    _limit("--max-per-address", "connections from one address", default=_LIMITS.per_address),
    _limit("--max-rate", "commands a second on one connection", default=_LIMITS.rate),
)

OPERATING = (
    Flag(
        "--password",
        "ask this of whoever opens a room or a challenge; MASTERMIND_PASSWORD sets it too",
        value_name="TEXT",
        parse=values.server_password,
    ),
    choice_flag(
        "--log-level",
        "how much to log",
        ("debug", "info", "warning", "error"),
        value_name="LEVEL",
        default="info",
    ),
    Flag("--metrics", "serve /metrics, for Prometheus"),
    Flag(
        "--trusted-proxy",
        "take clients' addresses from this proxy's X-Forwarded-For; repeat it for more",
        value_name="ADDRESS",
        many=True,
    ),
    Flag(
        "--store",
        "share rooms with other servers through valkey://HOST:PORT; MASTERMIND_STORE sets it too",
        value_name="URL",
    ),
)


def server_password(given: str | None = None) -> str | None:
    """What a flag gave, or else what the environment has."""
    variable = os.environ.get("MASTERMIND_PASSWORD")
    if given or not variable:
        return given
    try:
        return values.server_password(variable)
    except ArgumentTypeError as error:
        raise InvalidInput(f"MASTERMIND_PASSWORD cannot be used: {error}.") from None

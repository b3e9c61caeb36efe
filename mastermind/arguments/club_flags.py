"""The flags for making a club, for naming one, and for getting back into one."""

from mastermind.arguments import values
from mastermind.arguments.flag import Flag, file_flag
from mastermind.arguments.network_flags import CARD, ON_SERVER, SERVER_PASSWORD, TRUST
from mastermind.arguments.player_flags import JSON, LANGUAGE, NAME
from mastermind_shared.language import Phrase

CLUB = Flag(
    "--club",
    Phrase("With --on, keep the room for a club that you lead: its name or id."),
    value_name="CLUB",
    parse=values.short_text,
    label=Phrase("Club", "a setting"),
)
NEW_CLUB = (
    Flag("club", "the club's name", value_name="NAME", parse=values.short_text, required=True),
    file_flag("--roster", "the members' names: one on each line, CSV or .xlsx", required=True),
    ON_SERVER._replace(help="the server that is to keep it", spaced=False, required=True),
    Flag(
        "--column",
        "where the names are: a heading, a letter, or two letters as in C+B",
        value_name="COLUMN",
        parse=values.short_text,
    ),
    Flag("--sheet", "save the cards to print", value_name="FILE.html", parse=values.html_file),
    NAME._replace(help="what the club calls you, its leader", value_name="LEADER"),
    CARD,
    TRUST,
    SERVER_PASSWORD._replace(
        help="the server's password, if it asks; MASTERMIND_PASSWORD sets it too"
    ),
    JSON,
    LANGUAGE,
)
NEW_LEADER_CARD = (
    Flag("club", "its name or id", value_name="CLUB", parse=values.short_text, required=True),
    Flag(
        "--leader",
        "whose card it is, if the club has several leaders",
        value_name="NAME",
        parse=values.short_text,
    ),
    JSON,
    LANGUAGE,
)

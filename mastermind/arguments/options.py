"""Every subcommand and its flags. The parser and the menu are both built from this table."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

from mastermind.arguments import values
from mastermind_server.limits import Limits
from mastermind_shared.game.rules import DEFAULT_PRESET, PRESETS
from mastermind_shared.protocol import DEFAULT_PORT
from mastermind_shared.protocol.fields import LONGEST_CLOCK, MOST_ROUNDS, Level, Mode
from mastermind_shared.puzzle.model import ROWS_IN_A_STEP
from mastermind_shared.solver import MOST_EFFORT, STRATEGY_NAMES


class Option(NamedTuple):
    """A flag, or a positional argument."""

    flag: str
    """Spellings are separated by spaces. With no dashes, it is a positional argument."""
    help: str
    value_name: str = ""
    """What its value is called in the help. A switch has none."""
    parse: Callable[[str], Any] = str
    choices: Sequence[str] | None = None
    default: Any = None
    label: str = ""
    """Its name in the menu, if the menu offers it."""
    one_or_more: bool = False
    """Whether a positional argument takes a list. Otherwise it takes one value, or none."""
    spaced: bool = False
    """Whether its one value may come as several words, as in `join HOST ROOM`."""
    repeatable: bool = False
    """Whether it may be given several times, which makes a list."""

    @property
    def spellings(self) -> list[str]:
        """Every way to write it, the usual one first."""
        return self.flag.split()

    @property
    def is_switch(self) -> bool:
        return not self.value_name

    @property
    def is_positional(self) -> bool:
        return not self.flag.startswith("-")


class Subcommand(NamedTuple):
    summary: str
    options: Sequence[Option]


def _number(flag: str, help: str, least: int, most: int, **details: Any) -> Option:
    return Option(flag, help, value_name="N", parse=values.between(least, most), **details)


def _file(flag: str, help: str, label: str = "") -> Option:
    return Option(flag, help, value_name="FILE", parse=Path, label=label)


def _role(*roles: str) -> Option:
    """The first role is the default."""
    return Option(
        "--role", "your part", value_name="ROLE", choices=roles, default=roles[0], label="Role"
    )


def _board_size(flag: str, help: str, label: str) -> Option:
    """`Rules` checks the range, which depends on the rule set."""
    return Option(flag, help, value_name="N", parse=int, label=label)


def _limit(flag: str, things: str, default: float) -> Option:
    return _number(flag, f"the most {things}; 0 lifts it", least=0, most=10**9, default=default)


LEVELS = get_args(Level)
LESSON_COUNT = 6
"""It is repeated here so that reading a command line need not load the lessons."""
_LIMITS = Limits()

# The player and their screen.
NAME = Option("--name", "your name, if not your login", value_name="NAME", label="Name")
PLAIN = Option("--plain", "line mode: no full screen, suits pipes and screen readers")
LOOK = (
    Option("--colorblind", "colors that color-blind players can tell apart", label="Color-blind"),
    Option("--ascii", "draw without Unicode", label="ASCII only"),
    Option("--no-bell", "no bell when it becomes your turn", label="Silent"),
)
PLAYING = (NAME, PLAIN, *LOOK)

# The game.
BOARD = (
    Option(
        "--rules",
        "the rule set",
        value_name="RULES",
        parse=str.lower,
        choices=list(PRESETS),
        default=DEFAULT_PRESET,
        label="Rules",
    ),
    _board_size("--pegs", "the length of the code, 2 to 10", label="Pegs"),
    _board_size("--colors --colours", "how many colors or digits, 2 to 12", label="Colors"),
    _board_size("--guesses", "how many guesses, 1 to 99", label="Guesses"),
    Option("--no-repeats", "no color twice in a code", label="All different"),
)
STRICT = Option("--strict", "an unknown color loses the game", label="Strict")
SEED = Option(
    "--seed",
    "the same secrets on any machine",
    value_name="TEXT",
    parse=values.plain_text,
    label="Seed",
)
COUNT = Option("--count", "show how many codes are left", label="Count codes")
FACTS = Option("--facts", "keep what the clues prove beside the board", label="Keep facts")
PAST_GAME = (
    _file("file", "rows such as 1122 1 0, or a JSON export (default: your games)"),
    Option("--of", "only this player's games", value_name="NAME"),
    _number("--round", "only this round", least=1, most=10**6),
    *BOARD,
)

# Bots and reports.
GAMES = _number("--games", "play this many seeded secrets", least=1, most=10**6)
TIMEOUT = Option(
    "--timeout",
    "seconds for a bot's guess",
    value_name="SECONDS",
    parse=values.seconds(0.01, 3600),
    default=5,
)
JSON = Option("--json", "print JSON")
DETAILS = Option("--details", "give the figures: guesses lost, luck and par")

# Reaching a server, and being one.
ADDRESS = Option(
    "address",
    "HOST[:PORT][/ROOM], a web address, or a room's code",
    value_name="ADDRESS",
    parse=values.address,
    spaced=True,
    label="Address",
)
TRUST = _file("--trust", "use wss://, and trust this certificate", label="Trust")
PASSWORD = Option(
    "--password",
    "the room's password",
    value_name="TEXT",
    parse=values.plain_text,
    label="Password",
)
VISITING = (PASSWORD, TRUST, *PLAYING)
LISTENING = (
    Option(
        "--bind",
        "the address to listen on, if not every interface",
        value_name="ADDRESS",
        label="Bind",
    ),
    _number(
        "--port",
        "the port; 0 picks a free one",
        least=0,
        most=65535,
        default=DEFAULT_PORT,
        label="Port",
    ),
    Option("--no-announce", "do not announce the server to the LAN", label="Unannounced"),
    Option("--no-web", "serve no web page, and let no browser in", label="No web page"),
    Option(
        "--allow-host",
        "a name by which browsers may reach the server; repeat it for more",
        value_name="NAME",
        parse=values.host_name,
        repeatable=True,
    ),
    _file("--cert", "serve wss:// with this PEM certificate", label="Certificate"),
    _file("--key", "the certificate's private key, if it is in another file", label="Key"),
    _limit("--max-rooms", "rooms", default=_LIMITS.rooms),
    _limit("--max-connections", "connections", default=_LIMITS.connections),
    _limit("--max-per-address", "connections from one address", default=_LIMITS.per_address),
    _limit("--max-rate", "commands a second on one connection", default=_LIMITS.rate),
)

_SOLO = (
    _role("breaker", "maker", "both"),
    *BOARD,
    STRICT,
    Option(
        "--computer",
        "its level",
        value_name="LEVEL",
        choices=LEVELS,
        default="best",
        label="Computer",
    ),
    COUNT,
    FACTS,
    SEED,
    Option("--secret", "fix the code of every game", value_name="CODE", label="Secret"),
    Option("--continue", "finish the last interrupted game"),
    *PLAYING,
)
_HOST = (
    _role("maker", "breaker", "spectator"),
    *BOARD,
    STRICT,
    Option(
        "--computer",
        "seat a computer breaker",
        value_name="LEVEL",
        choices=LEVELS,
        label="Computer",
    ),
    Option(
        "--on",
        "use this server, and start none",
        value_name="ADDRESS",
        parse=values.server,
        spaced=True,
        label="On server",
    ),
    _number(
        "--rounds", "play a match of this many rounds", least=1, most=MOST_ROUNDS, label="Rounds"
    ),
    Option("--rotate", "players take turns as maker", label="Rotate maker"),
    Option(
        "--mode",
        "a board each, or one shared",
        value_name="MODE",
        choices=get_args(Mode),
        default="race",
        label="Mode",
    ),
    Option(
        "--clock",
        "seconds for each guess",
        value_name="SECONDS",
        parse=values.seconds(1, LONGEST_CLOCK),
        label="Clock",
    ),
    Option("--show-pegs", "spectators see racers' pegs", label="Show pegs"),
    Option("--hints", "allow hints", label="Hints"),
    Option("--unlisted", "keep the room out of lists", label="Unlisted"),
    *VISITING,
    *LISTENING,
)
_JOIN = (
    ADDRESS,
    _role("breaker", "maker"),
    Option("--bot", "seat a bot: a Python file, or a strategy", value_name="BOT", label="Bot"),
    TIMEOUT,
    *VISITING,
)
_DAILY = (
    Option("--date", "another day's", value_name="YYYY-MM-DD", parse=values.day),
    *BOARD,
    COUNT,
    FACTS,
    *PLAYING,
)
_PUZZLE = (
    Option(
        "--level",
        "how hard it is",
        value_name="LEVEL",
        parse=str.lower,
        choices=list(ROWS_IN_A_STEP),
        default="easy",
        label="Level",
    ),
    *(option._replace(label="") if option.flag == "--guesses" else option for option in BOARD),
    SEED._replace(help="the same puzzle on any machine"),
    JSON,
    Option("--sheet", "write a worksheet to print", value_name="FILE.html", parse=values.html_file),
    _number(
        "--count", "how many puzzles the worksheet has, 1 to 100", least=1, most=100, default=6
    ),
    *PLAYING,
)
_LEARN = (
    _number("--lesson", "start at this lesson; 1 starts again", least=1, most=LESSON_COUNT),
    *PLAYING,
)
_SOLVE = (
    Option(
        "--strategy",
        "how to guess",
        value_name="S",
        choices=STRATEGY_NAMES,
        parse=str.lower,
        default="best",
    ),
    *BOARD,
    GAMES,
    SEED,
    _number("--effort", "the work for each move", least=1, most=MOST_EFFORT, default=1),
    Option("--prove", "find a small board's optimum from scratch"),
    JSON,
)
_ARENA = (
    Option("bots", "Python files, or strategies such as knuth", value_name="BOT", one_or_more=True),
    *BOARD,
    GAMES,
    SEED,
    TIMEOUT,
    JSON,
)
_SERVE = (*LISTENING, Option("--open", "open the web page in this machine's browser"))

SUBCOMMANDS = {
    "learn": Subcommand("Learn to play, in five minutes", _LEARN),
    "solo": Subcommand("Play against the computer", _SOLO),
    "host": Subcommand("Open a room for friends, and play in it", _HOST),
    "join": Subcommand("Play in a friend's room", _JOIN),
    "watch": Subcommand("Watch a room", [ADDRESS, *VISITING]),
    "daily": Subcommand("Play the puzzle of the day", _DAILY),
    "puzzle": Subcommand("Work out the code from a few scored rows", _PUZZLE),
    "stats": Subcommand("See your record", [JSON]),
    "replay": Subcommand("Step through a past game", [*PAST_GAME, DETAILS, *PLAYING]),
    "assist": Subcommand("Get help at a physical board", [*BOARD, *PLAYING]),
    "review": Subcommand("Review a game", [*PAST_GAME, DETAILS, JSON]),
    "solve": Subcommand("Measure a strategy against every secret", _SOLVE),
    "arena": Subcommand("Rank bots on identical secrets", _ARENA),
    "rooms": Subcommand("List rooms", [ADDRESS, JSON, TRUST]),
    "serve": Subcommand("Run a server with no screen", _SERVE),
}

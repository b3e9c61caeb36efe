"""Every command and its flags. The parser and the menu are both built from this table."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

from mastermind.arguments import values
from mastermind_server.limits import Limits
from mastermind_shared.game.rules import DEFAULT_PRESET, PRESETS
from mastermind_shared.protocol import DEFAULT_PORT
from mastermind_shared.protocol.fields import LONGEST_CLOCK, MOST_ROUNDS, Level, Mode
from mastermind_shared.solver import MOST_EFFORT, STRATEGY_NAMES


class Option(NamedTuple):
    flag: str
    """Spellings are separated by spaces. With no dashes, it is an optional positional."""
    help: str
    value_name: str = ""
    """What its value is called. A switch has none."""
    parse: Callable[[str], Any] = str
    choices: Sequence[str] | None = None
    default: Any = None
    label: str = ""
    """Its name in the menu, if the menu offers it."""


class Subcommand(NamedTuple):
    summary: str
    options: Sequence[Option]


def _role(*roles: str) -> Option:
    return Option("--role", "your part", "ROLE", choices=roles, default=roles[0], label="Role")


def _limit(name: str, things: str) -> Option:
    flag, default = f"--max-{name.replace('_', '-')}", getattr(Limits(), name)
    return Option(
        flag, f"the most {things}; 0 lifts it", "N", values.between(0, 10**9), None, default
    )


LEVELS = get_args(Level)
NAME = Option("--name", "your name, if not your login", "NAME", label="Name")
PLAIN = Option("--plain", "line mode: no full screen, suits pipes and screen readers")
LOOK = (
    Option("--colorblind", "colors that color-blind players can tell apart", label="Color-blind"),
    Option("--ascii", "draw without Unicode", label="ASCII only"),
    Option("--no-bell", "no bell when it becomes your turn", label="Silent"),
)
PLAYING = (NAME, PLAIN, *LOOK)
BOARD = (
    Option("--rules", "the rule set", "RULES", str.lower, list(PRESETS), DEFAULT_PRESET, "Rules"),
    Option("--pegs", "the length of the code, 2 to 10", "N", int, label="Pegs"),
    Option("--colors --colours", "how many colors or digits, 2 to 12", "N", int, label="Colors"),
    Option("--guesses", "how many guesses, 1 to 99", "N", int, label="Guesses"),
    Option("--no-repeats", "no color twice in a code", label="All different"),
)
STRICT = Option("--strict", "an unknown color loses the game", label="Strict")
SEED = Option("--seed", "the same secrets on any machine", "TEXT", values.plain_text, label="Seed")
GAMES = Option("--games", "play this many seeded secrets", "N", values.between(1, 10**6))
COUNT = Option("--count", "show how many codes are left", label="Count codes")
PAST_GAME = (
    Option("file", "rows such as 1122 1 0, or a JSON export (default: your games)", "FILE", Path),
    Option("--of", "only this player's games", "NAME"),
    Option("--round", "only this round", "N", values.between(1, 10**6)),
    *BOARD,
)
TIMEOUT = Option(
    "--timeout", "seconds for a bot's guess", "SECONDS", values.seconds(0.01, 3600), default=5
)
JSON = Option("--json", "print JSON")
ADDRESS = Option(
    "address", "HOST[:PORT][/ROOM], or a room's code", "ADDRESS", values.address, label="Address"
)
TRUST = Option("--trust", "use wss://, and trust this certificate", "FILE", Path, label="Trust")
PASSWORD = Option("--password", "the room's password", "TEXT", values.plain_text, label="Password")
VISITING = (PASSWORD, TRUST, *PLAYING)
LISTENING = (
    Option("--bind", "the address to listen on, if not every interface", "ADDRESS", label="Bind"),
    Option(
        "--port",
        "the port; 0 picks a free one",
        "N",
        values.between(0, 65535),
        None,
        DEFAULT_PORT,
        "Port",
    ),
    Option("--no-announce", "do not announce the server to the LAN", label="Unannounced"),
    Option("--cert", "serve wss:// with this PEM certificate", "FILE", Path, label="Certificate"),
    Option(
        "--key",
        "the certificate's private key, if it is in another file",
        "FILE",
        Path,
        label="Key",
    ),
    _limit("rooms", "rooms"),
    _limit("connections", "connections"),
    _limit("per_address", "connections from one address"),
    _limit("rate", "commands a second on one connection"),
)

SUBCOMMANDS = {
    "solo": Subcommand(
        "Play against the computer",
        [
            _role("breaker", "maker", "both"),
            *BOARD,
            STRICT,
            Option("--computer", "its level", "LEVEL", str, LEVELS, "best", "Computer"),
            COUNT,
            SEED,
            Option("--secret", "fix the code of every game", "CODE", label="Secret"),
            Option("--continue", "finish the last interrupted game"),
            *PLAYING,
        ],
    ),
    "host": Subcommand(
        "Open a room for friends, and play in it",
        [
            _role("maker", "breaker", "spectator"),
            *BOARD,
            STRICT,
            Option("--computer", "seat a computer breaker", "LEVEL", str, LEVELS, label="Computer"),
            Option(
                "--on",
                "use this server, and start none",
                "ADDRESS",
                values.server,
                label="On server",
            ),
            Option(
                "--rounds",
                "play a match of this many rounds",
                "N",
                values.between(1, MOST_ROUNDS),
                label="Rounds",
            ),
            Option("--rotate", "players take turns as maker", label="Rotate maker"),
            Option(
                "--mode", "a board each, or one shared", "MODE", str, get_args(Mode), "race", "Mode"
            ),
            Option(
                "--clock",
                "seconds for each guess",
                "SECONDS",
                values.seconds(1, LONGEST_CLOCK),
                label="Clock",
            ),
            Option("--show-pegs", "spectators see racers' pegs", label="Show pegs"),
            Option("--hints", "allow hints", label="Hints"),
            Option("--unlisted", "keep the room out of lists", label="Unlisted"),
            *VISITING,
            *LISTENING,
        ],
    ),
    "join": Subcommand(
        "Play in a friend's room",
        [
            ADDRESS,
            _role("breaker", "maker"),
            Option("--bot", "seat a bot: a Python file, or a strategy", "BOT", label="Bot"),
            TIMEOUT,
            *VISITING,
        ],
    ),
    "watch": Subcommand("Watch a room", [ADDRESS, *VISITING]),
    "daily": Subcommand(
        "Play the puzzle of the day",
        [Option("--date", "another day's", "YYYY-MM-DD", values.day), *BOARD, COUNT, *PLAYING],
    ),
    "stats": Subcommand("See your record", [JSON]),
    "replay": Subcommand("Step through a past game", [*PAST_GAME, *PLAYING]),
    "assist": Subcommand("Get help at a physical board", [*BOARD, *PLAYING]),
    "review": Subcommand("Review a game", [*PAST_GAME, JSON]),
    "solve": Subcommand(
        "Measure a strategy against every secret",
        [
            Option("--strategy", "how to guess", "S", str.lower, STRATEGY_NAMES, "best"),
            *BOARD,
            GAMES,
            SEED,
            Option(
                "--effort", "the work for each move", "N", values.between(1, MOST_EFFORT), default=1
            ),
            Option("--prove", "find a small board's optimum from scratch"),
            JSON,
        ],
    ),
    "arena": Subcommand(
        "Rank bots on identical secrets",
        [
            Option("bots", "Python files, or strategies such as knuth", "BOT..."),
            *BOARD,
            GAMES,
            SEED,
            TIMEOUT,
            JSON,
        ],
    ),
    "rooms": Subcommand("List rooms", [ADDRESS, JSON, TRUST]),
    "serve": Subcommand("Run a server with no screen", LISTENING),
}

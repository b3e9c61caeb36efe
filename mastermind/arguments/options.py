"""Every subcommand and its flags. The parser and the menu are both built from this table."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from mastermind.arguments import values
from mastermind.arguments.game_flags import (
    BOARD,
    COUNT,
    FACTS,
    GAMES,
    HARD,
    PAST_GAME,
    SEED,
    STRICT,
    TIMEOUT,
)
from mastermind.arguments.network_flags import (
    ADDRESS,
    CARD,
    LISTENING,
    ON_SERVER,
    OPERATING,
    PASSWORD,
    TRUST,
    VISITING,
)
from mastermind.arguments.option import Option, file_option, number_option
from mastermind.arguments.player_flags import DETAILS, JSON, PLAYING
from mastermind_shared.protocol.fields import LONGEST_CLOCK, MOST_ROUNDS, Level, Mode
from mastermind_shared.puzzle.model import ROWS_IN_A_STEP
from mastermind_shared.solver import MOST_EFFORT, STRATEGY_NAMES

LEVELS = get_args(Level)
LESSON_COUNT = 6
"""It is repeated here so that reading a command line need not load the lessons."""


class Subcommand(NamedTuple):
    summary: str
    options: Sequence[Option]


def _role(*roles: str) -> Option:
    """The first role is the default."""
    return Option(
        "--role", "your part", value_name="ROLE", choices=roles, default=roles[0], label="Role"
    )


_SOLO = (
    _role("breaker", "maker", "both"),
    *BOARD,
    HARD,
    STRICT,
    Option(
        "--computer",
        "its level, when you are the maker",
        value_name="LEVEL",
        choices=LEVELS,
        default="best",
        label="Computer",
    ),
    Option("--evasive", "the computer never settles on a code", label="Evasive"),
    Option(
        "--rival",
        "race the computer, turn for turn",
        value_name="LEVEL",
        parse=str.lower,
        choices=LEVELS,
        label="Rival",
    ),
    COUNT,
    FACTS,
    SEED,
    Option(
        "--secret",
        "fix the code of every game",
        value_name="CODE",
        label="Secret",
        behind_more=True,
    ),
    Option("--continue", "finish the last interrupted game"),
    *PLAYING,
)
_HOST = (
    _role("maker", "breaker", "spectator"),
    *BOARD,
    HARD,
    STRICT,
    Option(
        "--computer",
        "seat a computer breaker",
        value_name="LEVEL",
        choices=LEVELS,
        label="Computer",
        behind_more=True,
    ),
    number_option(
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
    Option("--show-pegs", "spectators see racers' pegs", label="Show pegs", behind_more=True),
    Option("--hints", "allow hints", label="Hints"),
    Option("--unlisted", "keep the room out of lists", label="Unlisted", behind_more=True),
    Option("--muted", "start with the chat off"),
    ON_SERVER,
    PASSWORD._replace(behind_more=True),
    CARD._replace(label=""),  # The menu's second page is full.
    TRUST,
    *PLAYING,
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
    HARD,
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
    SEED._replace(help="the same puzzle on any machine", behind_more=False),
    JSON,
    Option("--sheet", "write a worksheet to print", value_name="FILE.html", parse=values.html_file),
    number_option(
        "--count", "how many puzzles the worksheet has, 1 to 100", least=1, most=100, default=6
    ),
    *PLAYING,
)
_LEARN = (
    number_option("--lesson", "start at this lesson; 1 starts again", least=1, most=LESSON_COUNT),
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
    HARD,
    GAMES,
    SEED,
    number_option("--effort", "the work for each move", least=1, most=MOST_EFFORT, default=1),
    Option("--prove", "find a small board's optimum from scratch"),
    JSON,
)
_ARENA = (
    Option(
        "bots",
        "Python files, folders of them, or strategies such as knuth",
        value_name="BOT",
        many=True,
    ),
    *BOARD,
    HARD,
    GAMES,
    SEED,
    Option(
        "--secret", "play just this code, and show each row and any traceback", value_name="CODE"
    ),
    TIMEOUT,
    JSON,
    file_option("--csv", "write the ranking as a sheet"),
    file_option("--new", "write a starter bot, and play nothing"),
)
_LEAGUE = (
    Option(
        "sources",
        "JSON exports, or folders of them (default: your saved matches)",
        value_name="FILE_OR_FOLDER",
        parse=Path,
        many=True,
    ),
    ON_SERVER._replace(help="use the matches that this server keeps for your card", spaced=False),
    CARD,
    TRUST,
    Option("--merge-names", "count people of one name as one, unless they met in a match"),
    JSON,
    file_option("--csv", "write the table as a sheet"),
    file_option("--html", "write the table as a page, with a chart"),
)
_SERVE = (*LISTENING, *OPERATING, Option("--open", "open the web page in this machine's browser"))

SUBCOMMANDS = {
    "learn": Subcommand("Learn to play, in five minutes", _LEARN),
    "solo": Subcommand("Play against the computer", _SOLO),
    "host": Subcommand("Open a room for friends, and play in it", _HOST),
    "join": Subcommand("Play in a friend's room", _JOIN),
    "watch": Subcommand("Watch a room", [ADDRESS, *VISITING]),
    "daily": Subcommand("Play the puzzle of the day", _DAILY),
    "puzzle": Subcommand("Work out the code from a few scored rows", _PUZZLE),
    "stats": Subcommand("See your record", [JSON]),
    "league": Subcommand("Make a term's table from saved matches", _LEAGUE),
    "replay": Subcommand("Step through a past game", [*PAST_GAME, DETAILS, *PLAYING]),
    "assist": Subcommand("Get help at a physical board", [*BOARD, HARD, *PLAYING]),
    "review": Subcommand(
        "Review a game",
        [*PAST_GAME, HARD._replace(help="a typed game was played in hard mode"), DETAILS, JSON],
    ),
    "solve": Subcommand("Measure a strategy against every secret", _SOLVE),
    "arena": Subcommand("Rank bots on identical secrets", _ARENA),
    "rooms": Subcommand("List rooms", [ADDRESS, JSON, TRUST]),
    "serve": Subcommand("Run a server with no screen", _SERVE),
}

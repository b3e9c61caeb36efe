"""Every subcommand and its flags. The parser and the menu are both built from this table."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from mastermind.arguments import values
from mastermind.arguments.club_flags import CLUB, NEW_CLUB, NEW_LEADER_CARD
from mastermind.arguments.flag import (
    NETWORK,
    Flag,
    choice_flag,
    explained_flag,
    file_flag,
    number_flag,
)
from mastermind.arguments.game_flags import (
    BOARD,
    COUNT,
    FACTS,
    GAME_FLAGS,
    GAMES,
    LOCAL_FLAGS,
    PAST_GAME,
    ROOM_FLAGS,
    SEED,
    SOLO_FLAGS,
    TIMEOUT,
    VARIANT_FLAGS,
)
from mastermind.arguments.network_flags import (
    ADDRESS,
    CARD,
    LISTENING,
    ON_SERVER,
    OPERATING,
    PASSWORD,
    SERVER_PASSWORD,
    TRUST,
    VISITING,
)
from mastermind.arguments.player_flags import DETAILS, JSON, LANGUAGE, LOOK, PLAIN, PLAYING
from mastermind_shared.language import Phrase
from mastermind_shared.puzzle.model import PUZZLE_LEVELS
from mastermind_shared.settings import LEVELS, MORE, RIVAL, ROLES, Option
from mastermind_shared.solver import MOST_EFFORT, STRATEGY_NAMES

LESSON_COUNT = 19
"""It is repeated here so that reading a command line need not load the lessons."""


class Subcommand(NamedTuple):
    summary: str | Phrase
    """A `Phrase`, if the menu shows it."""
    flags: Sequence[Flag]
    actions: Mapping[str, "Subcommand"] = MappingProxyType({})
    """The words that may follow it, as in `club new`, each with flags of its own."""


def _role(*roles: str) -> Flag:
    """The first role is the default."""
    both = Option("both", Phrase("Take turns with the computer"))
    by_value = {each.value: each for each in (*ROLES, both)}
    return explained_flag(
        "--role",
        Phrase("What you do in the game."),
        tuple(by_value[role] for role in roles),
        value_name="ROLE",
        default=roles[0],
        label=Phrase("Role", "a setting"),
    )


def _level(name: str, help: Phrase, **details: Any) -> Flag:
    """A flag that takes a computer's level."""
    return explained_flag(name, help, LEVELS, value_name="LEVEL", **details)


_SOLO = (
    _role("breaker", "maker", "both"),
    *SOLO_FLAGS,
    _level(
        "--computer",
        Phrase("Its level, when you are the maker."),
        default="best",
        label=Phrase("Computer", "a setting"),
        page=MORE,
    ),
    _level("--rival", Phrase("Race the computer, turn for turn."), label=RIVAL.label),
    COUNT,
    FACTS,
    SEED,
    Flag(
        "--secret",
        Phrase("Fix the code of every game."),
        value_name="CODE",
        label=Phrase("Secret", "a setting"),
        unset=Phrase("random", "a setting that is left out"),
        page=MORE,
    ),
    Flag("--continue", "finish the last interrupted game"),
    *PLAYING,
)
_LOCAL = (
    Flag("names", "2 to 6 players; the first makes a code first", value_name="NAME", many=True),
    *LOCAL_FLAGS,
    Flag("--continue", "finish the last interrupted game"),
    PLAIN,
    *LOOK,
)
_HOST = (
    _role("maker", "breaker", "spectator"),
    *ROOM_FLAGS,
    _level(
        "--computer",
        Phrase("Seat a computer breaker."),
        label=Phrase("Computer", "a setting"),
        page=MORE,
    ),
    *(flag._replace(page=NETWORK) for flag in (ON_SERVER, CLUB, PASSWORD, CARD, TRUST)),
    SERVER_PASSWORD,
    *PLAYING,
    *(flag._replace(page=NETWORK) for flag in LISTENING),
)
_JOIN = (
    ADDRESS,
    _role("breaker", "maker"),
    Flag(
        "--bot",
        Phrase("Seat a bot: a Python file, or a strategy."),
        value_name="BOT",
        label=Phrase("Bot", "a setting"),
    ),
    TIMEOUT,
    *VISITING,
)
_DAILY = (
    Flag("--date", "another day's", value_name="YYYY-MM-DD", parse=values.day),
    *GAME_FLAGS,
    COUNT,
    FACTS,
    *PLAYING,
)
_PUZZLE = (
    choice_flag(
        "--level",
        Phrase("How hard it is."),
        PUZZLE_LEVELS,
        value_name="LEVEL",
        default="easy",
        label=Phrase("Level", "a setting"),
    ),
    *(flag._replace(label=None) if flag.name == "--guesses" else flag for flag in BOARD),
    SEED._replace(help=Phrase("The same puzzle on any machine."), page=""),
    JSON,
    Flag("--sheet", "write a worksheet to print", value_name="FILE.html", parse=values.html_file),
    number_flag(
        "--count", "how many puzzles the worksheet has, 1 to 100", least=1, most=100, default=6
    ),
    *PLAYING,
)
_LEARN = (
    number_flag("--lesson", "start at this lesson; 1 starts again", least=1, most=LESSON_COUNT),
    *PLAYING,
)
_SOLVE = (
    choice_flag("--strategy", "how to guess", STRATEGY_NAMES, value_name="S", default="best"),
    *GAME_FLAGS,
    GAMES,
    SEED,
    number_flag("--effort", "the work for each move", least=1, most=MOST_EFFORT, default=1),
    Flag("--prove", "find a small board's optimum from scratch"),
    JSON,
    LANGUAGE,
)
_ARENA = (
    Flag(
        "bots",
        "Python files, folders of them, or strategies such as knuth",
        value_name="BOT",
        many=True,
    ),
    *GAME_FLAGS,
    GAMES,
    SEED,
    Flag("--secret", "play just this code, and show each row and any traceback", value_name="CODE"),
    TIMEOUT,
    JSON,
    file_flag("--csv", "write the ranking as a sheet"),
    file_flag("--new", "write a starter bot, and play nothing"),
)
_LEAGUE = (
    Flag(
        "sources",
        "JSON exports, or folders of them (default: your saved matches)",
        value_name="FILE_OR_FOLDER",
        parse=Path,
        many=True,
    ),
    ON_SERVER._replace(help="use the matches that this server keeps for your card", spaced=False),
    CLUB._replace(help="with --on, use the matches of a club that you lead: its name or id"),
    CARD,
    TRUST,
    Flag("--merge-names", "count people of one name as one, unless they met in a match"),
    JSON,
    file_flag("--csv", "write the table as a sheet"),
    file_flag("--html", "write the table as a page, with a chart"),
    LANGUAGE,
)
_REVIEW = (
    *PAST_GAME,
    *(flag._replace(help=f"in a typed game, {flag.clause}") for flag in VARIANT_FLAGS),
    DETAILS,
    JSON,
    LANGUAGE,
)
_CLUB_ACTIONS = {
    "new": Subcommand("Make a club on a running server, from a roster", NEW_CLUB),
    "list": Subcommand("List the clubs of this machine's server (the default)", [JSON, LANGUAGE]),
    "card": Subcommand("Give a leader a new card, on the server's own machine", NEW_LEADER_CARD),
}
_SERVE = (
    *LISTENING,
    *OPERATING,
    Flag("--open", "open the web page in this machine's browser"),
    LANGUAGE,
)

SUBCOMMANDS = {
    "learn": Subcommand(Phrase("Learn to play, in five minutes"), _LEARN),
    "solo": Subcommand(Phrase("Play against the computer"), _SOLO),
    "local": Subcommand(Phrase("Take turns with friends on this one device"), _LOCAL),
    "host": Subcommand(Phrase("Open a room for friends, and play in it"), _HOST),
    "join": Subcommand(Phrase("Play in a friend's room"), _JOIN),
    "watch": Subcommand(Phrase("Watch a room"), [ADDRESS, *VISITING]),
    "daily": Subcommand(Phrase("Break the code of the day"), _DAILY),
    "puzzle": Subcommand(Phrase("Work out the code from a few scored rows"), _PUZZLE),
    "train": Subcommand(Phrase("Solve puzzles that fit you, and earn a rating"), PLAYING),
    "stats": Subcommand(Phrase("See your record"), [JSON, LANGUAGE]),
    "league": Subcommand("Make a term's table from saved matches", _LEAGUE),
    "club": Subcommand(
        "Make a club for a class, or get back into one", [JSON, LANGUAGE], _CLUB_ACTIONS
    ),
    "replay": Subcommand(Phrase("Step through a past game"), [*PAST_GAME, DETAILS, *PLAYING]),
    "assist": Subcommand(Phrase("Get help at a physical board"), [*GAME_FLAGS, *PLAYING]),
    "review": Subcommand("Review a game", _REVIEW),
    "solve": Subcommand("Measure a strategy against every secret", _SOLVE),
    "arena": Subcommand("Rank bots on identical secrets", _ARENA),
    "rooms": Subcommand("List rooms", [ADDRESS, JSON, TRUST, LANGUAGE]),
    "serve": Subcommand("Run a server with no screen", _SERVE),
}

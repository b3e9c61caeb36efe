"""From the command line to checked arguments."""

import argparse
import getpass
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from mastermind import __version__
from mastermind.arguments.options import PLAYING, SUBCOMMANDS, Option
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal, UsageError
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.names import checked_name, usable_name


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message[0].upper() + message[1:].rstrip(".") + ".", self.prog)


def build_parser(only: str = "") -> argparse.ArgumentParser:
    """Given a command's name, it leaves out the others, which would slow the start."""
    # Abbreviations are off: each new flag would take one away from somebody's script.
    parser = _Parser(
        "mastermind",
        description="Mastermind for the terminal. With no command, it opens a menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"mastermind {__version__}")
    parser.add_argument(
        "--completion", choices=("bash", "zsh", "tcsh"), help="print a shell completion script"
    )
    for option in PLAYING:
        _add(parser, option)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name in [only] if only in SUBCOMMANDS else SUBCOMMANDS:
        command = SUBCOMMANDS[name]
        summary = command.summary
        child = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for option in command.options:
            # These may also come before the command, where a default here would overwrite them.
            _add(child, option._replace(default=argparse.SUPPRESS) if option in PLAYING else option)
    return parser


def completion_script(shell: str) -> str:
    import shtab

    return shtab.complete(build_parser(), shell)


def _add(parser: argparse.ArgumentParser, option: Option) -> None:
    details: dict[str, Any] = {"action": "store_true", "default": option.default or False}
    described = option.help
    if option.value_name:
        details = {"type": option.parse, "choices": option.choices, "default": option.default}
        details["metavar"] = option.value_name
        described += f": {', '.join(option.choices)}" if option.choices else ""
        if option.default not in (None, argparse.SUPPRESS):
            described += f" (default: {option.default})"
    if not option.flag.startswith("-"):
        details["nargs"] = "+" if option.value_name.endswith("...") else "?"
        details["metavar"] = option.value_name.rstrip(".")
    parser.add_argument(*option.flag.split(), help=described, **details)


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `rules` as `Rules`, and `player` as the name to play under."""
    arguments = build_parser(*words[:1]).parse_args(words)
    try:
        arguments.player = _login() if arguments.name is None else checked_name(arguments.name)
        if "rules" in arguments:
            arguments.rules = Rules.preset(
                arguments.rules,
                pegs=arguments.pegs,
                colors=arguments.colors,
                guesses=arguments.guesses,
                repeats=False if arguments.no_repeats else None,
            )
        if getattr(arguments, "secret", None) is not None:
            arguments.secret = arguments.rules.parse_secret(arguments.secret)
        if getattr(arguments, "key", None) and not arguments.cert:
            raise InvalidInput("--key needs --cert, the certificate that it belongs to.")
        if getattr(arguments, "prove", False) and (arguments.games or arguments.strategy != "best"):
            raise InvalidInput("--prove takes neither --games nor another --strategy.")
    except (InvalidRules, InvalidInput, Refusal) as error:
        raise UsageError(str(error), f"mastermind {arguments.command or ''}".strip()) from None
    return arguments


def _login() -> str:
    with suppress(KeyError, OSError, ImportError):
        return usable_name(getpass.getuser(), "Player")
    return "Player"

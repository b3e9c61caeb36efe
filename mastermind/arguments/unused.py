"""Flags that were given but can have no effect. The player is told, and the command goes on."""

from argparse import Namespace
from collections.abc import Sequence

from mastermind.arguments.options import BOARD, LISTENING, SUBCOMMANDS, Option
from mastermind_shared.wording import listed


def unused_flags_notice(arguments: Namespace, words: Sequence[str]) -> str:
    """A sentence for each group of flags that does nothing. Empty if there is none."""
    if arguments.command is None:
        return ""
    typed = {word.partition("=")[0] for word in words}
    given = [
        option.spellings[0]
        for option in SUBCOMMANDS[arguments.command].options
        if not typed.isdisjoint(option.spellings)
    ]
    sentences = []
    for flags, reason in _without_effect(arguments):
        unused = [flag for flag in given if flag in flags]
        if unused:
            verb = "has" if len(unused) == 1 else "have"
            sentences.append(f"{listed(unused)} {verb} no effect on the game: {reason}.")
    return " ".join(sentences)


def _without_effect(arguments: Namespace) -> list[tuple[list[str], str]]:
    """The flags that the other arguments make pointless, in groups, each with its reason."""
    if arguments.command == "solo":
        return _in_solo(arguments)
    if arguments.command == "host":
        return _in_host(arguments)
    if arguments.command == "puzzle":
        return _in_puzzle(arguments)
    if arguments.command == "serve":
        return _without_page(arguments)
    if arguments.command == "join" and not arguments.bot:
        return [(["--timeout"], "it limits a bot's guess, and there is no --bot")]
    return []


def _in_solo(arguments: Namespace) -> list[tuple[list[str], str]]:
    if vars(arguments)["continue"]:
        flags = [*_names(BOARD), "--role", "--strict", "--computer", "--seed", "--secret"]
        return [(flags, "--continue keeps the rules and settings that the game began with")]
    if arguments.role == "maker":
        in_head = "as maker you keep the code in your head"
        return [
            (["--secret"], f"{in_head}. It only keeps these games out of your history"),
            (["--seed", "--strict", "--count", "--facts"], f"{in_head}, and the computer guesses"),
        ]
    groups = []
    if arguments.role == "breaker":
        groups.append((["--computer"], "the computer guesses only with --role maker or both"))
    if arguments.secret is not None:
        groups.append((["--seed"], "--secret fixes the code of every game"))
    return groups


def _in_host(arguments: Namespace) -> list[tuple[list[str], str]]:
    groups = []
    if arguments.on:
        groups.append((_names(LISTENING), "with --on, no server is started here"))
    else:
        groups.append((["--trust"], "it is for the certificate of a server named by --on"))
        groups += _without_page(arguments)
    if arguments.mode == "coop":
        groups.append((["--show-pegs"], "everyone sees the pegs of a shared board"))
    return groups


def _in_puzzle(arguments: Namespace) -> list[tuple[list[str], str]]:
    groups = [(["--guesses"], "a puzzle takes any number of answers")]
    if arguments.sheet is None:
        groups.append(
            (["--count"], "it counts the puzzles of a worksheet, and there is no --sheet")
        )
    return groups


def _without_page(arguments: Namespace) -> list[tuple[list[str], str]]:
    if arguments.no_web:
        return [(["--allow-host", "--open"], "with --no-web, there is no web page")]
    return []


def _names(options: Sequence[Option]) -> list[str]:
    return [option.spellings[0] for option in options]

"""From the command line to checked arguments."""

import argparse
import getpass
import os
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from mastermind import __version__
from mastermind.arguments.flag import Flag
from mastermind.arguments.player_flags import PLAYING
from mastermind.arguments.subcommands import SUBCOMMANDS, Subcommand
from mastermind.arguments.unused import given_flags
from mastermind_client.network.wallet import CARD_VARIABLE
from mastermind_shared.errors import InvalidInput, InvalidRules, Refusal, UsageError
from mastermind_shared.game.game import Game
from mastermind_shared.language import ENGLISH, current_language, speaking, tr, trc
from mastermind_shared.protocol.cards import CARD_CHARACTERS, IN_A_LINK, tidy_card
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.protocol.web_address import KEY_IN_A_LINK
from mastermind_shared.room.local import checked_players
from mastermind_shared.room.names import checked_name, usable_name

_ANONYMOUS = "Player"

_PASSWORD_IN_URL = re.compile(r"://\S*@")
_AFTER_CARD = re.compile(rf"(--card[ =]|{IN_A_LINK}).*")
_AFTER_KEY = re.compile(rf"({KEY_IN_A_LINK})\S*")
_CARD = re.compile(rf"([{CARD_CHARACTERS}]{{4}}[- ]?){{4}}", re.IGNORECASE)


def without_secrets(message: str) -> str:
    """For an error, which quotes what it did not expect."""
    card = trc("in place of a secret", "(a card)")
    key = trc("in place of a secret", "(a key)")
    message = _PASSWORD_IN_URL.sub("://...@", message)
    message = _CARD.sub(card, _AFTER_CARD.sub(rf"\g<1>{card}", message))
    return _AFTER_KEY.sub(rf"\g<1>{key}", message)


class _Parser(argparse.ArgumentParser):
    """Raises `UsageError`, with a sentence, where argparse would print and exit."""

    def error(self, message: str) -> NoReturn:
        message = without_secrets(message)
        sentence = message[0].upper() + message[1:].rstrip(".") + "."
        raise UsageError(sentence, self.prog)


class _JoinWords(argparse.Action):
    """Reads all of a flag's words as one value."""

    def __init__(self, *, parse: Callable[[str], Any], **details: Any) -> None:
        super().__init__(**details)
        self._parse = parse

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        words: Any,
        option_string: str | None = None,
    ) -> None:
        if not words:
            return
        try:
            setattr(namespace, self.dest, self._parse(" ".join(words)))
        except argparse.ArgumentTypeError as error:
            raise argparse.ArgumentError(self, str(error)) from None


def build_parser(only: str | None = None) -> argparse.ArgumentParser:
    """The parser. If `only` names a subcommand, the others are left out, for a quicker start."""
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
    for flag in PLAYING:
        _add_flag(parser, flag)

    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    names = [only] if only in SUBCOMMANDS else list(SUBCOMMANDS)
    with speaking(ENGLISH):
        for name in names:
            _add_subcommand(subparsers, name, SUBCOMMANDS[name], earlier=PLAYING)
    return parser


def _add_subcommand(
    subparsers: Any, name: str, subcommand: Subcommand, earlier: Sequence[Flag]
) -> None:
    """`earlier` are the flags that may also come before it."""
    summary, flags, actions = str(subcommand.summary), subcommand.flags, subcommand.actions
    parser = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    for flag in flags:
        if any(flag.name == each.name for each in earlier):
            flag = flag._replace(default=argparse.SUPPRESS)  # A default would overwrite it.
        _add_flag(parser, flag)
    if actions:
        children = parser.add_subparsers(dest="action", metavar="ACTION", title="actions")
        for word, action in actions.items():
            _add_subcommand(children, word, action, earlier=[*earlier, *flags])


def completion_script(shell: str) -> str:
    """What `--completion` prints."""
    import shtab

    return shtab.complete(build_parser(), shell)


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `player` as the name to play under.

    A command with a board has `rules`, `game`, and the `settings` that are not the usual ones.
    `given` lists the flags that were typed.
    """
    words = _with_card_in_one_word(words)
    first_word = words[0] if words else None
    arguments = build_parser(only=first_word).parse_args(words)
    arguments.given = given_flags(arguments.command, words)
    try:
        arguments.player = _player_name(arguments.name)
        if "preset" in arguments:
            arguments.rules = RuleSheet(**_chosen(arguments, "rules")).rules()
            arguments.settings = _chosen(arguments, "settings")
            arguments.game = Game.of(arguments.rules, Settings(**arguments.settings))
        if "secret" in arguments and arguments.secret is not None:
            with speaking(arguments.language or current_language()):  # It may name colors.
                arguments.secret = arguments.rules.parse_secret(arguments.secret)
        if "card" in arguments and arguments.card is None:
            arguments.card = _card_without_flag(arguments, words)
        if "names" in arguments and not vars(arguments)["continue"]:
            names = [word.rstrip(",") for word in arguments.names if word != "and"]
            arguments.names = checked_players(names)
        _check_combinations(arguments)
        if "--club" in arguments.given:
            _check_club(arguments)
        if "mode" in arguments:
            _check_mode(arguments)
    except (InvalidRules, InvalidInput, Refusal) as error:
        command = ["mastermind", arguments.command, vars(arguments).get("action")]
        raise UsageError(str(error), " ".join(filter(None, command))) from None
    return arguments


def _add_flag(parser: argparse.ArgumentParser, flag: Flag) -> None:
    details: dict[str, Any] = {"help": _help_text(flag), "default": flag.default}
    if flag.setting:
        details["dest"] = flag.setting.key
    if flag.is_switch:
        details["action"] = "store_false" if flag.turns_off else "store_true"
        if flag.default is None and not flag.setting:
            details["default"] = False
    elif flag.spaced:
        details["action"] = _JoinWords
        details["parse"] = flag.parse
        details["metavar"] = flag.value_name
        details["nargs"] = "*" if flag.is_positional else "+"
    else:
        details["type"] = flag.parse
        details["choices"] = flag.choices or None
        details["metavar"] = flag.value_name
        if flag.many:
            details["default"] = []
        if flag.required:
            details |= {} if flag.is_positional else {"required": True}
        elif flag.is_positional:
            details["nargs"] = "*" if flag.many else "?"
        elif flag.many:
            details["action"] = "append"
    parser.add_argument(*flag.spellings, **details)


def _help_text(flag: Flag) -> str:
    text = flag.clause
    if flag.setting and flag.setting.key == "preset":  # A rule set's name alone says nothing.
        meanings = flag.setting.meanings.items()
        text += ": " + ", ".join(f"{name} ({meaning})" for name, meaning in meanings)
    elif flag.choices:
        text += f": {', '.join(flag.choices)}"
    if not flag.is_switch and flag.default not in (None, argparse.SUPPRESS):
        text += f" (default: {flag.default})"
    return text


def _player_name(given: str | None) -> str:
    """The name from `--name`, or else the login."""
    if given is not None:
        return checked_name(given)
    try:
        login = getpass.getuser()
    except (KeyError, OSError, ImportError):  # The system has no name for this user.
        return _ANONYMOUS
    return usable_name(login, _ANONYMOUS)


def _with_card_in_one_word(words: Sequence[str]) -> Sequence[str]:
    """The shell splits a card that is typed with spaces between its four groups."""
    if "--card" not in words:
        return words
    start = words.index("--card") + 1
    groups = words[start : start + 4]
    if [len(group) for group in groups] != [4, 4, 4, 4]:
        return words
    return [*words[:start], "-".join(groups), *words[start + 4 :]]


def _card_without_flag(arguments: argparse.Namespace, words: Sequence[str]) -> str | None:
    """The card in a link that was given as the address, or else the environment's."""
    if arguments.command == "league" and arguments.on is None:
        return None
    for word in words:
        if IN_A_LINK in word:
            return tidy_card(word)
    if not os.environ.get(CARD_VARIABLE):
        return None
    try:
        return tidy_card(os.environ[CARD_VARIABLE])
    except Refusal as refusal:
        problem = tr("{variable} does not hold a card.", variable=CARD_VARIABLE)
        raise InvalidInput(f"{problem} {refusal}") from None


def _chosen(arguments: argparse.Namespace, part: str) -> dict[str, Any]:
    """The rules, or the settings, whose flags give them a value of their own."""
    chosen = {}
    for flag in SUBCOMMANDS[arguments.command].flags:
        if flag.setting and flag.setting.part == part:
            value = getattr(arguments, flag.setting.key)
            if value != flag.default:
                chosen[flag.setting.key] = value
    return chosen


def _check_mode(arguments: argparse.Namespace) -> None:
    """The room would refuse these too, but only once its server had started."""
    mode = arguments.mode
    if arguments.teams and mode != "teams" and "--mode" in arguments.given:
        raise InvalidInput(
            tr("--mode {mode} has no teams. Leave out either --mode or --teams.", mode=mode)
        )
    if arguments.rotate and mode == "duel":
        raise InvalidInput(
            tr("In a duel both players make a code every round. Leave out --rotate.")
        )
    if arguments.rotate and (arguments.teams or mode == "teams"):
        raise InvalidInput(
            tr("A player who made the code could tell their team. Leave out --rotate.")
        )


def _check_club(arguments: argparse.Namespace) -> None:
    given = vars(arguments)
    if arguments.on is None:
        raise InvalidInput(tr("--club needs --on ADDRESS, the server that keeps the club."))
    if given.get("password"):
        raise InvalidInput(tr("A club's room lets its members in by card. Leave out --password."))
    if given.get("merge_names"):
        raise InvalidInput("A club knows who is who. Leave out --merge-names.")
    if given.get("sources"):
        raise InvalidInput("A club's table has only its own matches. Name no file or folder.")


def _check_combinations(arguments: argparse.Namespace) -> None:
    given = vars(arguments)
    if given.get("key") and not arguments.cert:
        raise InvalidInput(tr("--key needs --cert, the certificate that it belongs to."))
    if arguments.command == "puzzle" and arguments.sheet and arguments.json:
        raise InvalidInput("--sheet writes a worksheet, and --json prints one puzzle. Choose one.")
    if given.get("prove") and (arguments.games or arguments.strategy != "best"):
        raise InvalidInput("--prove takes neither --games nor another --strategy.")
    if arguments.command == "arena" and not (arguments.bots or arguments.new):
        raise InvalidInput("Name a bot, a folder or a strategy, or write a bot with --new FILE.")
    if given.get("names") and given["continue"]:
        raise InvalidInput("--continue keeps the players that the game began with. Give no names.")
    if given.get("evasive") and arguments.rival:
        raise InvalidInput("--evasive has no fixed code for a --rival to race to. Choose one.")
    if given.get("evasive") and arguments.secret is not None:
        raise InvalidInput("--secret fixes the code, and --evasive never does. Choose one.")

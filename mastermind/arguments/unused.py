"""Flags that were given but can have no effect. The player is told, and the command goes on."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from mastermind.arguments.flag import Flag
from mastermind.arguments.game_flags import BOARD, LOCAL_FLAGS, SOLO_FLAGS
from mastermind.arguments.network_flags import LISTENING
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.wording import listed

_KEEPS_ITS_RULES = Phrase("--continue keeps the rules and settings that the game began with.")


def given_flags(command: str | None, words: Sequence[str]) -> list[str]:
    """The subcommand's flags that are among the words, each in its usual spelling."""
    if command is None:
        return []
    typed = {word.partition("=")[0] for word in words}
    flags = SUBCOMMANDS[command].flags
    return [flag.name for flag in flags if not typed.isdisjoint(flag.spellings)]


def unused_flags_notice(arguments: Namespace) -> str:
    """Two sentences for each group of flags that does nothing. Empty if there is none."""
    groups = list(_without_effect(arguments))
    may_repeat = "rules" in arguments and arguments.rules.repeats
    if may_repeat and "--guess-repeats" not in unused_flags(arguments):
        groups.append((["--guess-repeats"], tr("Without --no-repeats, the code may repeat too.")))
    sentences = [_notice(arguments, flags, reason) for flags, reason in groups]
    return " ".join(sentence for sentence in sentences if sentence)


def unused_flags(arguments: Namespace) -> set[str]:
    """The flags that would do nothing beside these arguments."""
    return {name for names, _reason in _without_effect(arguments) for name in names}


def saved_rules_notice(arguments: Namespace, rules_title: str) -> str:
    """A sentence if a past game's own rules override the board flags. Otherwise it is empty."""
    if rules_title == arguments.rules.worded_title:
        return ""
    reason = tr("A saved game keeps its own rules ({rules}).", rules=rules_title)
    return _notice(arguments, _names(BOARD), reason)


def _notice(arguments: Namespace, flags: list[str], reason: str) -> str:
    unused = [name for name in arguments.given if name in flags]
    if not unused:
        return ""
    no_effect = trn(
        "{flags} has no effect on the game.",
        "{flags} have no effect on the game.",
        len(unused),
        flags=listed(unused),
    )
    return f"{no_effect} {reason}"


def _without_effect(arguments: Namespace) -> Iterator[tuple[list[str], str]]:
    """The flags that the other arguments make pointless, in groups, each with its reason."""
    match arguments.command:
        case "solo":
            yield from _in_solo(arguments)
        case "local" if vars(arguments)["continue"]:
            yield _names(LOCAL_FLAGS), str(_KEEPS_ITS_RULES)
        case "host":
            yield from _in_host(arguments)
        case "serve":
            yield from _without_page(arguments)
        case "puzzle":
            yield ["--guesses"], tr("A puzzle takes any number of answers.")
            if arguments.sheet is None:
                yield (
                    ["--count"],
                    tr("It counts the puzzles of a worksheet, and there is no --sheet."),
                )
        case "arena" if arguments.new:
            others = [name for name in arguments.given if name != "--new"]
            yield others, "--new only writes a starter bot."
        case "arena" if arguments.secret is not None:
            yield ["--games", "--csv"], "--secret plays one game, to watch."
        case "join" if not arguments.bot:
            yield ["--timeout"], tr("It limits a bot's guess, and there is no --bot.")


def _in_solo(arguments: Namespace) -> Iterator[tuple[list[str], str]]:
    if vars(arguments)["continue"]:
        flags = [*_names(SOLO_FLAGS), "--role", "--computer", "--rival", "--seed", "--secret"]
        yield flags, str(_KEEPS_ITS_RULES)
    elif arguments.role == "maker":
        in_head = tr(
            "As maker you keep the code in your head. The secret only keeps these games out of "
            "your history."
        )
        yield ["--secret"], in_head
        yield (
            ["--seed", "--strict", "--count", "--facts"],
            tr("As maker you keep the code in your head, and the computer guesses."),
        )
        yield ["--evasive", "--rival"], tr("As maker you do not guess.")
    else:
        if arguments.role == "breaker" and arguments.rival:
            yield ["--computer"], tr("--rival sets the level of the computer that you race.")
        elif arguments.role == "breaker":
            yield ["--computer"], tr("The computer guesses only with --role maker or both.")
        if arguments.secret is not None and not arguments.rival:
            yield ["--seed"], tr("--secret fixes the code of every game.")
        if arguments.evasive:
            yield ["--seed"], tr("An evasive computer chooses no code.")


def _in_host(arguments: Namespace) -> Iterator[tuple[list[str], str]]:
    if arguments.on:
        yield _names(LISTENING), tr("With --on, no server is started here.")
        if arguments.club:
            yield ["--unlisted"], tr("A club's room is never listed.")
    else:
        yield ["--trust"], tr("It is for the certificate of a server named by --on.")
        yield ["--server-password"], tr("It is for a server named by --on.")
        yield from _without_page(arguments)
    if arguments.mode == "coop":
        yield ["--show-pegs"], tr("Everyone sees the pegs of a shared board.")
    if arguments.mode == "duel":
        yield ["--show-pegs"], tr("Everyone sees the pegs of a duel.")
        if arguments.role == "maker":
            yield ["--role"], tr("In a duel you both make a code and break one.")


def _without_page(arguments: Namespace) -> Iterator[tuple[list[str], str]]:
    if arguments.no_web:
        yield ["--allow-host", "--open"], tr("With --no-web, there is no web page.")


def _names(flags: Sequence[Flag]) -> list[str]:
    return [flag.name for flag in flags]

"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace

from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import NAME
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind.arguments.unused import unused_flags
from mastermind.launch.forms import FlagForm
from mastermind.launch.interrupted import interrupted_games
from mastermind.launch.preferences import preferences_for, remembered
from mastermind.launch.recipes import ask_how_to_host
from mastermind_client.saved.learning import is_beginner
from mastermind_client.saved.menu_forms import PREFERENCES
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import EndOfInput, Interrupted, Quit
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput, MastermindError
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.local import TITLE

_FIRST = {
    "solo": MenuItem("Solo", SUBCOMMANDS["solo"].summary),
    "daily": MenuItem("Daily", SUBCOMMANDS["daily"].summary),
    "host": MenuItem("Host", "Open a room for two people, a family or a class"),
    "join": MenuItem("Join", "Find a friend's room on this network"),
    "learn": MenuItem("Learn", SUBCOMMANDS["learn"].summary),
    "local": MenuItem(TITLE, SUBCOMMANDS["local"].summary),
    "continue": MenuItem("Continue", "Go back to an interrupted game or room"),
    "more": MenuItem("More", "Other rules, puzzles, training, your record, settings"),
    "quit": MenuItem("Quit"),
}
_MORE = {
    "solo options": MenuItem(
        "Solo options", "Other rules, hard mode, a rival, an evasive computer"
    ),
    "join options": MenuItem("Join options", "Join by address, as the maker, or with a bot"),
    **{
        name: MenuItem(name.capitalize(), SUBCOMMANDS[name].summary)
        for name in ("watch", "puzzle", "assist", "stats", "replay")
    },
    "settings": MenuItem("Settings", "Your name, the colors and the bell"),
    "train": MenuItem("Train", SUBCOMMANDS["train"].summary),
}
_WITH_A_FORM = ("solo options", "join options", "watch", "assist", "puzzle")
_FOR_A_BEGINNER = "New to Mastermind? Choose Learn."


async def play(ui: Frontend, arguments: Namespace) -> None:
    items = list(_FIRST)
    item = "learn" if is_beginner() else "solo"
    while True:
        choices = _FIRST | {"solo": _solo_choice(ui)}
        text = [_FOR_A_BEGINNER] if is_beginner() else []
        chosen = await choose(ui, MenuScene("Menu", [*choices.values()], text, items.index(item)))
        if chosen is None or items[chosen] == "quit":
            return
        item = items[chosen]
        await _visit(ui, item, arguments)
        if item == "learn" and not is_beginner():
            item = "solo"


async def _offer_more(ui: Frontend, arguments: Namespace) -> None:
    chosen: int | None = 0
    while chosen is not None:
        chosen = await choose(ui, MenuScene("More", [*_MORE.values()], selected=chosen))
        if chosen is not None:
            await _visit(ui, list(_MORE)[chosen], arguments)


async def _visit(ui: Frontend, item: str, arguments: Namespace) -> None:
    """Open an item, and come back from it however it ends."""
    name = arguments.name or remembered("player", ui.warn).get(NAME.name, "")
    try:
        if item == "more":
            await _offer_more(ui, arguments)
        elif item == "settings":
            await _change_preferences(ui, name)
        else:
            await _run_command(ui, item, name)
    except (Interrupted, EndOfInput):
        raise
    except Quit:
        pass  # Leaving a game only leads back to the menu.
    except MastermindError as error:
        ui.warn(error)


def _solo_choice(ui: Frontend) -> MenuItem:
    """It names the game that it would start."""
    choice = _FIRST["solo"]
    form = FlagForm(ui, "solo", player_name="")
    arguments = form.last_arguments()
    if arguments is None:
        return choice
    untold = unused_flags(arguments) | {flag.name for flag in BOARD}
    changes = [each.phrase for each in form.fields() if each.is_changed and each.key not in untold]
    return choice._replace(
        detail=f"{choice.detail}: {', '.join([arguments.rules.title, *changes])}"
    )


async def _change_preferences(ui: Frontend, name: str) -> None:
    preferences = await FlagForm(ui, PREFERENCES, name).ask()
    if preferences is not None:
        ui.preferences = preferences_for(preferences, ui.warn)


async def _run_command(ui: Frontend, item: str, name: str) -> None:
    arguments = await _arguments_for(ui, item, name)
    if arguments is None:
        return
    if arguments.notice:
        ui.warn(arguments.notice)
    module = importlib.import_module(f"mastermind.commands.{arguments.command}")
    await module.play(ui, arguments)


async def _arguments_for(ui: Frontend, item: str, name: str) -> Namespace | None:
    """The command that an item leads to, or None if the player goes back."""
    if item == "solo":
        return await _last_solo_game(ui, name)
    if item == "host":
        return await ask_how_to_host(ui, name)
    if item == "local":
        return await _local_game(ui)
    if item == "continue":
        return await _interrupted_game(ui, name)
    if item in _WITH_A_FORM:
        return await FlagForm(ui, item.removesuffix(" options"), name).ask()
    if name and NAME in SUBCOMMANDS[item].flags:
        return parse_arguments([item, f"--name={name}"])
    return parse_arguments([item])


async def _last_solo_game(ui: Frontend, name: str) -> Namespace | None:
    form = FlagForm(ui, "solo", name)
    arguments = form.last_arguments()
    if arguments is None:
        ui.warn("Your last choices cannot be played. Change them, and choose Start.")
        return await form.ask()
    changes = " ".join(f"{each.label}: {each.value}." for each in form.fields() if each.is_changed)
    if changes:
        ui.notify(Remark(f"{changes} Solo options, under More, changes them.", "muted"))
    return arguments


async def _local_game(ui: Frontend) -> Namespace | None:
    from mastermind_client.terminal.flows.local import ask_names  # The menu starts without it.

    names = await ask_names(ui)
    if names is None:
        return None
    return await FlagForm(ui, "local", player_name="", last_words=["--", *names]).ask()


async def _interrupted_game(ui: Frontend, name: str) -> Namespace | None:
    games = interrupted_games(name)
    if not games:
        raise InvalidInput("There is no unfinished game. Start a new one.")
    chosen: int | None = 0
    if len(games) > 1:
        chosen = await choose(ui, MenuScene("Continue", [game.choice for game in games]))
    if chosen is None:
        return None
    return parse_arguments(games[chosen].command)

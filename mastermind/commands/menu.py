"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace

from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.options import SUBCOMMANDS
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import NAME
from mastermind.launch.forms import SETTINGS, FlagForm
from mastermind.launch.interrupted import interrupted_games
from mastermind.launch.preferences import look_for, remembered
from mastermind.launch.recipes import ask_how_to_host
from mastermind_client.saved.learning import is_beginner
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import EndOfInput, Interrupted, Quit
from mastermind_client.terminal.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import InvalidInput, MastermindError
from mastermind_shared.view.prose import Remark

_ITEMS = {
    "solo": Choice("Solo"),
    "solo options": Choice("Solo options", "Other rules, hard mode, a rival, an evasive computer"),
    "host": Choice("Host", "Open a room for two people, a family or a class"),
    "join": Choice("Join", "Find a friend's room on this network"),
    "join options": Choice("Join options", "Join by address, as the maker, or with a bot"),
    **{
        name: Choice(name.capitalize(), SUBCOMMANDS[name].summary)
        for name in ("watch", "assist", "daily", "stats", "replay", "puzzle")
    },
    "continue": Choice("Continue", "Go back to an interrupted game or room"),
    "learn": Choice("Learn", SUBCOMMANDS["learn"].summary),
    "settings": Choice("Settings", "Your name, the colors and the bell"),
    "quit": Choice("Quit"),
}
_SUBCOMMANDS_OF_FORMS = {
    "solo options": "solo",
    "join options": "join",
    "watch": "watch",
    "assist": "assist",
    "puzzle": "puzzle",
}


async def play(ui: Frontend, arguments: Namespace) -> None:
    items = _items_in_order()
    selected = 0
    while True:
        name = arguments.name or remembered("player", ui.warn).get(NAME.name, "")
        choices = _ITEMS | {"solo": _solo_choice(FlagForm(ui, "solo", name))}
        menu = MenuScene("Menu", [choices[item] for item in items], selected=selected)
        chosen = await choose(ui, menu)
        if chosen is None or items[chosen] == "quit":
            return
        item = items[chosen]
        try:
            await _open_item(ui, item, name)
        except (Interrupted, EndOfInput):
            raise
        except Quit:
            pass  # Leaving a game only leads back to the menu.
        except MastermindError as error:
            ui.warn(error)

        # The same item stays selected, unless it is the lessons and they have just moved down.
        before, items = items, _items_in_order()
        selected = 0 if item == "learn" and items != before else items.index(item)


def _items_in_order() -> list[str]:
    """The lessons come first for a beginner."""
    if is_beginner():
        return ["learn", *(item for item in _ITEMS if item != "learn")]
    return list(_ITEMS)


def _solo_choice(form: FlagForm) -> Choice:
    """It names the game that it would start."""
    summary = SUBCOMMANDS["solo"].summary
    arguments = form.last_arguments()
    if arguments is None:
        return Choice("Solo", summary)
    game = [arguments.rules.title, *form.changes_besides([*BOARD, NAME])]
    return Choice("Solo", f"{summary}: {', '.join(game)}")


async def _open_item(ui: Frontend, item: str, name: str) -> None:
    if item == "settings":
        settings = await FlagForm(ui, SETTINGS, name).ask("Settings")
        if settings is not None:
            ui.look = look_for(settings, ui.warn)
        return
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
    if item == "continue":
        return await _interrupted_game(ui, name)
    if item in _SUBCOMMANDS_OF_FORMS:
        subcommand = _SUBCOMMANDS_OF_FORMS[item]
        return await FlagForm(ui, subcommand, name).ask(SUBCOMMANDS[subcommand].summary)
    if name and NAME in SUBCOMMANDS[item].options:
        return parse_arguments([item, f"--name={name}"])
    return parse_arguments([item])


async def _last_solo_game(ui: Frontend, name: str) -> Namespace | None:
    form = FlagForm(ui, "solo", name)
    arguments = form.last_arguments()
    if arguments is None:
        ui.warn("Your last choices cannot be played. Change them, and choose Start.")
        return await form.ask(SUBCOMMANDS["solo"].summary)
    if form.summary():
        ui.notify(Remark(f"{form.summary()} Solo options changes them.", "muted"))
    return arguments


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

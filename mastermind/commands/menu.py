"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace

from mastermind.arguments.options import SUBCOMMANDS
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import LOOK, NAME
from mastermind.launch.forms import ask_for_arguments
from mastermind.launch.interrupted import interrupted_games
from mastermind.launch.preferences import look_for, remembered
from mastermind_client.flows.questions import choose
from mastermind_client.saved.learning import is_beginner
from mastermind_client.ui.frontend import Frontend
from mastermind_client.ui.interrupts import EndOfInput, Interrupted, Quit
from mastermind_client.ui.scenes import Choice, MenuScene
from mastermind_shared.errors import InvalidInput, MastermindError

_COMMANDS = ("solo", "host", "join", "watch", "assist", "daily", "stats", "replay", "puzzle")
_WITH_A_FORM = ("solo", "host", "join", "watch", "assist", "puzzle")
_QUIT = Choice("Quit")
_LEARN = Choice("Learn", SUBCOMMANDS["learn"].summary)
_CHOICES = [
    *(Choice(name.capitalize(), SUBCOMMANDS[name].summary) for name in _COMMANDS),
    Choice("Continue", "Go back to an interrupted game or room"),
    _LEARN,
    Choice("Settings", "Your name, the colors and the bell"),
    _QUIT,
]


async def play(ui: Frontend, arguments: Namespace) -> None:
    menu = MenuScene("Menu", _choices())
    while True:
        chosen = await choose(ui, menu)
        if chosen is None or menu.choices[chosen] is _QUIT:
            return
        name = arguments.name or remembered("player", ui.warn).get("--name", "")
        try:
            await _open_item(ui, menu.choices[chosen].label.lower(), name)
        except (Interrupted, EndOfInput):
            raise
        except Quit:
            pass  # Leaving a game only leads back to the menu.
        except MastermindError as error:
            ui.warn(error)
        menu = _menu_after(menu, chosen)


def _choices() -> list[Choice]:
    """The lessons come first for a beginner."""
    if is_beginner():
        return [_LEARN, *(choice for choice in _CHOICES if choice is not _LEARN)]
    return _CHOICES


def _menu_after(menu: MenuScene, chosen: int) -> MenuScene:
    """The same item stays selected, unless it is the lessons and they have just moved down."""
    choices, item = _choices(), menu.choices[chosen]
    if item is _LEARN and choices != menu.choices:
        return MenuScene(menu.title, choices)
    return MenuScene(menu.title, choices, selected=choices.index(item))


async def _open_item(ui: Frontend, item: str, name: str) -> None:
    if item == "stats":
        await _run(ui, parse_arguments([item]))
    elif item == "settings":
        arguments = await ask_for_arguments(ui, "settings", "Settings", [NAME, *LOOK], name)
        if arguments is not None:
            ui.look = look_for(arguments, ui.warn)
    elif item in _WITH_A_FORM:
        subcommand = SUBCOMMANDS[item]
        options = [option for option in subcommand.options if option not in LOOK]
        arguments = await ask_for_arguments(ui, item, subcommand.summary, options, name)
        if arguments is not None:
            await _run(ui, arguments)
    elif item == "continue":
        await _continue(ui, name)
    else:
        words = [item]
        if name:
            words.append(f"--name={name}")
        await _run(ui, parse_arguments(words))


async def _continue(ui: Frontend, name: str) -> None:
    games = interrupted_games(name)
    if not games:
        raise InvalidInput("There is no unfinished game. Start a new one.")
    chosen: int | None = 0
    if len(games) > 1:
        chosen = await choose(ui, MenuScene("Continue", [game.choice for game in games]))
    if chosen is not None:
        await _run(ui, parse_arguments(games[chosen].command))


async def _run(ui: Frontend, arguments: Namespace) -> None:
    if arguments.notice:
        ui.warn(arguments.notice)
    module = importlib.import_module(f"mastermind.commands.{arguments.command}")
    await module.play(ui, arguments)

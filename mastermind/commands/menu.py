"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace

from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import LANGUAGE, NAME
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind.arguments.unused import unused_flags, unused_flags_notice
from mastermind.launch.forms import SETTINGS_TITLE, FlagForm
from mastermind.launch.interrupted import SOLO, interrupted_games
from mastermind.launch.language import players_language
from mastermind.launch.preferences import preferences_for, remembered
from mastermind.launch.recipes import HOST, ask_how_to_host
from mastermind_client.saved.learning import is_beginner
from mastermind_client.saved.menu_forms import PREFERENCES
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.interrupts import EndOfInput, Interrupted, Quit
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.errors import InvalidInput, MastermindError
from mastermind_shared.language import Phrase, set_usual_language, tr
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.local import TITLE

_FIRST = {
    "solo": SOLO,
    "daily": Phrase("Daily", "in the menu"),
    "host": HOST,
    "join": Phrase("Join", "in the menu"),
    "learn": Phrase("Learn", "in the menu"),
    "local": TITLE,
    "continue": Phrase("Continue", "in the menu"),
    "more": Phrase("More", "in the menu"),
    "quit": Phrase("Quit", "in the menu"),
}
_MORE = {
    "solo options": Phrase("Solo options", "in the menu"),
    "join options": Phrase("Join options", "in the menu"),
    "watch": Phrase("Watch", "in the menu"),
    "puzzle": Phrase("Puzzle", "in the menu"),
    "assist": Phrase("Assist", "in the menu"),
    "stats": Phrase("Stats", "in the menu"),
    "replay": Phrase("Replay", "in the menu"),
    "settings": SETTINGS_TITLE,
    "train": Phrase("Train", "in the menu"),
}
_DETAILS = {name: subcommand.summary for name, subcommand in SUBCOMMANDS.items()} | {
    "host": Phrase("Open a room for two people, a family or a class"),
    "join": Phrase("Find a friend's room on this network"),
    "continue": Phrase("Go back to an interrupted game or room"),
    "more": Phrase("Other rules, puzzles, training, your record, settings"),
    "solo options": Phrase("Other rules, hard mode, a rival, an evasive computer"),
    "join options": Phrase("Join by address, as the maker, or with a bot"),
    "settings": Phrase("Your name, the language, the colors and the bell"),
}
_WITH_A_FORM = ("solo options", "join options", "watch", "assist", "puzzle")
_FOR_A_BEGINNER = Phrase("New to Mastermind? Choose {learn}.", learn=_FIRST["learn"])


async def play(ui: Frontend, arguments: Namespace) -> None:
    items = list(_FIRST)
    item = "learn" if is_beginner() else "solo"
    while True:
        choices = [_solo_choice(ui) if each == "solo" else _choice(each) for each in items]
        text = [str(_FOR_A_BEGINNER)] if is_beginner() else []
        chosen = await choose(ui, MenuScene(tr("Menu"), choices, text, items.index(item)))
        if chosen is None or items[chosen] == "quit":
            return
        item = items[chosen]
        await _visit(ui, item, arguments)
        if item == "learn" and not is_beginner():
            item = "solo"


async def _offer_more(ui: Frontend, arguments: Namespace) -> None:
    chosen: int | None = 0
    while chosen is not None:
        choices = [_choice(item) for item in _MORE]
        chosen = await choose(ui, MenuScene(str(_FIRST["more"]), choices, selected=chosen))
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


def _choice(item: str) -> MenuItem:
    return MenuItem.of((_FIRST | _MORE)[item], _DETAILS.get(item, ""))


def _solo_choice(ui: Frontend) -> MenuItem:
    """It names the game that it would start."""
    form = FlagForm(ui, "solo", player_name="")
    arguments = form.last_arguments()
    if arguments is None:
        return _choice("solo")
    untold = unused_flags(arguments) | {flag.name for flag in BOARD}
    changes = [each.phrase for each in form.fields() if each.is_changed and each.key not in untold]
    game = ", ".join([arguments.rules.worded_title, *changes])
    return MenuItem.of(SOLO, tr("Play against the computer: {game}", game=game))


async def _change_preferences(ui: Frontend, name: str) -> None:
    """A language that came from the flag stays, unless another is chosen here."""
    form = FlagForm(ui, PREFERENCES, name)
    language_before = form.words_for([LANGUAGE.name])
    preferences = await form.ask()
    if preferences is None:
        return
    ui.preferences = preferences_for(preferences, ui.warn)
    if form.words_for([LANGUAGE.name]) != language_before:
        set_usual_language(players_language(preferences))


async def _run_command(ui: Frontend, item: str, name: str) -> None:
    arguments = await _arguments_for(ui, item, name)
    if arguments is None:
        return
    if notice := unused_flags_notice(arguments):
        ui.warn(notice)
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
        ui.warn(
            tr(
                "Your last choices cannot be played. Change them, and choose {start}.",
                start=form.done_label,
            )
        )
        return await form.ask()
    changes = [
        tr("{setting}: {value}.", setting=each.label, value=each.shown)
        for each in form.fields()
        if each.is_changed
    ]
    if changes:
        where = tr(
            "{options}, under {more}, changes them.",
            options=_MORE["solo options"],
            more=_FIRST["more"],
        )
        ui.notify(Remark(" ".join([*changes, where]), "muted"))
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
        raise InvalidInput(tr("There is no unfinished game. Start a new one."))
    chosen: int | None = 0
    if len(games) > 1:
        choices = [game.choice for game in games]
        chosen = await choose(ui, MenuScene(str(_FIRST["continue"]), choices))
    if chosen is None:
        return None
    return parse_arguments(games[chosen].command)

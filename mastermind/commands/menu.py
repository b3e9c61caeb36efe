"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace
from collections.abc import Sequence

from mastermind.arguments.options import LOOK, NAME, SUBCOMMANDS, Option
from mastermind.arguments.parser import parse_arguments
from mastermind.launch.preferences import look_for, remember_or_warn, remembered
from mastermind_client.flows.form import Field, fill_in
from mastermind_client.flows.questions import choose
from mastermind_client.frontend import EndOfInput, Frontend, Interrupted, Quit
from mastermind_client.reports.stats import stats_lines
from mastermind_client.saved.history import saved_games
from mastermind_client.scenes import Choice, MenuScene, Page
from mastermind_shared.errors import MastermindError

_SET_UP_FIRST = ("solo", "host", "join", "watch", "assist")
_CHOICES = [
    *(
        Choice(name.capitalize(), SUBCOMMANDS[name].summary)
        for name in (*_SET_UP_FIRST, "daily", "stats", "replay")
    ),
    Choice("Continue", "Finish an interrupted solo game"),
    Choice("Settings", "Your name, the colors and the bell"),
    Choice("Quit"),
]
_FORGOTTEN = ("--password", "--secret", "--seed", "address")


async def play(ui: Frontend, arguments: Namespace) -> None:
    chosen: int | None = 0
    while True:
        chosen = await choose(ui, MenuScene("Menu", _CHOICES, selected=chosen or 0))
        if chosen is None or _CHOICES[chosen].label == "Quit":
            return
        try:
            await _open(ui, _CHOICES[chosen].label.lower(), arguments)
        except (Interrupted, EndOfInput):
            raise
        except Quit:
            pass
        except MastermindError as error:
            ui.warn(error)


async def _open(ui: Frontend, item: str, given: Namespace) -> None:
    name = given.name or remembered("player", ui.warn).get("--name", "")
    if item == "stats":
        ui.page(Page("Statistics", stats_lines(saved_games(ui.warn))))
    elif item == "settings":
        if arguments := await _set_up(ui, "settings", "Settings", [NAME, *LOOK], name):
            ui.look = look_for(arguments, ui.warn)
    elif item in _SET_UP_FIRST:
        options = [option for option in SUBCOMMANDS[item].options if option not in LOOK]
        await _run(ui, await _set_up(ui, item, SUBCOMMANDS[item].summary, options, name))
    else:
        words = ["solo", "--continue"] if item == "continue" else [item]
        await _run(ui, parse_arguments(words + [f"--name={name}"] * bool(name)))


async def _run(ui: Frontend, arguments: Namespace | None) -> None:
    if arguments:
        await importlib.import_module(f"mastermind.commands.{arguments.command}").play(
            ui, arguments
        )


async def _set_up(
    ui: Frontend, form: str, title: str, options: Sequence[Option], name: str
) -> Namespace | None:
    """The arguments that the player settles on, or None for going back."""
    options = [option for option in options if option.label]
    fields = [_field(option) for option in options]
    last = remembered(form, ui.warn) | {"--name": name}
    values = {field.key: last.get(field.key, "") for field in fields}

    def parsed() -> Namespace:
        return parse_arguments([form] * (form in SUBCOMMANDS) + _flags(options, values))

    if not await fill_in(
        ui, title, fields, values, "Start" if form in SUBCOMMANDS else "Save", parsed
    ):
        return None
    kept = {flag: value for flag, value in values.items() if value and flag not in _FORGOTTEN}
    remember_or_warn("player", {"--name": kept.pop("--name", "")}, ui.warn)
    remember_or_warn(form, kept, ui.warn)
    return parsed()


def _field(option: Option) -> Field:
    key = option.flag.split()[0]
    if not option.value_name:
        return Field(key, option.label, option.help, ["no", "yes"])
    unset = [] if option.default else ["none"]
    choices = [*unset, *option.choices] if option.choices else []
    choices.sort(key=lambda choice: choice != option.default)
    return Field(key, option.label, option.help, choices)


def _flags(options: list[Option], values: dict[str, str]) -> list[str]:
    flags = []
    for option in options:
        flag = option.flag.split()[0]
        if (value := values[flag]) and not flag.startswith("-"):
            flags.append(value)
        elif value:
            flags.append(f"{flag}={value}" if option.value_name else flag)
    return flags

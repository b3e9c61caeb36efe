"""`mastermind` alone: a menu that fills in a command line, and runs it."""

import importlib
from argparse import Namespace

from mastermind.arguments import UsageError, parse_arguments
from mastermind.options import COMMANDS, Option
from mastermind_client.flows.form import Field, fill_in
from mastermind_client.flows.questions import choose
from mastermind_client.frontend import EndOfInput, Frontend, Interrupted, Quit
from mastermind_client.scenes import Choice, MenuScene
from mastermind_shared.errors import MastermindError

_ITEMS = ("solo", "host", "join", "watch", "assist")


async def play(ui: Frontend, arguments: Namespace) -> None:
    choices = [Choice(name.capitalize(), COMMANDS[name].summary) for name in _ITEMS]
    values = {"--name": arguments.name or ""}
    chosen: int | None = 0
    while True:
        chosen = await choose(
            ui, MenuScene("Menu", [*choices, Choice("Quit")], selected=chosen or 0)
        )
        if chosen is None or chosen == len(choices):
            return
        try:
            await _set_up_and_run(ui, _ITEMS[chosen], values)
        except (Interrupted, EndOfInput):
            raise
        except Quit:
            pass
        except MastermindError as error:
            ui.warn(error)


async def _set_up_and_run(ui: Frontend, name: str, remembered: dict[str, str]) -> None:
    options = [option for option in COMMANDS[name].options if option.label]
    fields = [_field(option) for option in options]
    values = {field.key: remembered.get(field.key, "") for field in fields}
    while await fill_in(ui, COMMANDS[name].summary, fields, values):
        remembered["--name"] = values.get("--name", "")
        try:
            arguments = parse_arguments([name, *_flags(options, values)])
        except UsageError as error:
            ui.warn(error)
            continue
        await importlib.import_module(f"mastermind.commands.{name}").play(ui, arguments)
        return


def _field(option: Option) -> Field:
    key = option.flag.split()[0]
    if not option.value:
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
            flags.append(f"{flag}={value}" if option.value else flag)
    return flags

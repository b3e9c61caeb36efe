"""A subcommand's flags as a form in the menu, which remembers what was last chosen."""

from argparse import Namespace
from collections.abc import Sequence

from mastermind.arguments.network_flags import PASSWORD
from mastermind.arguments.option import Option
from mastermind.arguments.options import SUBCOMMANDS
from mastermind.arguments.parser import parse_arguments
from mastermind.launch.preferences import remember_or_warn, remembered
from mastermind_client.flows.form import DEFAULT, Field, Form, fill_in
from mastermind_client.ui.frontend import Frontend

_NEVER_REMEMBERED = ("--password", "--secret", "--seed", "address")


async def ask_for_arguments(
    ui: Frontend, form_name: str, title: str, options: Sequence[Option], player_name: str
) -> Namespace | None:
    """The arguments that the player settles on, or None for going back.

    `form_name` is a subcommand, or else a form of flags that need none, such as "settings".
    """
    offered = [option for option in options if option.label]
    subcommand = [form_name] if form_name in SUBCOMMANDS else []

    def parse(values: dict[str, str]) -> Namespace:
        return parse_arguments([*subcommand, *_command_line(offered, values)])

    fields = [_field(option) for option in offered]
    last_values = remembered(form_name, ui.warn) | {"--name": player_name}
    values = {field.key: last_values.get(field.key, DEFAULT) for field in fields}
    form = Form(title, fields, done_label="Start" if subcommand else "Save", check=parse)
    if not await fill_in(ui, form, values):
        return None
    _remember(ui, form_name, values)
    return parse(values)


def _remember(ui: Frontend, form_name: str, values: dict[str, str]) -> None:
    """The name is kept apart, since every form shares it."""
    kept = {
        flag: value
        for flag, value in values.items()
        if value != DEFAULT and flag not in _NEVER_REMEMBERED
    }
    remember_or_warn("player", {"--name": kept.pop("--name", DEFAULT)}, ui.warn)
    remember_or_warn(form_name, kept, ui.warn)


def _field(option: Option) -> Field:
    return Field(
        key=option.spellings[0],
        label=option.label,
        help=option.help,
        choices=_choices(option),
        hidden=option is PASSWORD,
    )


def _choices(option: Option) -> list[str]:
    """What the option can be set to, its default first. Empty if its value is typed."""
    if option.is_switch:
        return ["no", "yes"]
    if not option.choices:
        return []
    if option.default is None:
        return ["none", *option.choices]
    return [option.default, *(choice for choice in option.choices if choice != option.default)]


def _command_line(options: Sequence[Option], values: dict[str, str]) -> list[str]:
    words = []
    for option in options:
        flag = option.spellings[0]
        value = values[flag]
        if value == DEFAULT:
            continue
        if option.is_positional:
            words.append(value)
        elif option.is_switch:
            words.append(flag)
        else:
            words.append(f"{flag}={value}")
    return words

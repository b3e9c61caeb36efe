"""A subcommand's flags as a form in the menu, which remembers what was last chosen."""

from argparse import Namespace
from collections.abc import Sequence

from mastermind.arguments.network_flags import CARD, PASSWORD
from mastermind.arguments.option import Option
from mastermind.arguments.options import SUBCOMMANDS
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import LOOK, NAME
from mastermind.arguments.unused import unused_flags
from mastermind.launch.form_words import choices_of, default_values
from mastermind.launch.preferences import remember_or_warn, remembered
from mastermind_client.terminal.flows.form import DEFAULT, Field, Form, changes, fill_in
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.errors import UsageError

SETTINGS = "settings"
"""The form of the flags that need no subcommand."""
_NEVER_REMEMBERED = ("--password", "--card", "--secret", "--seed", "address")
_REPLACES = {
    "--colors": ("--symbols",),
    "--symbols": ("--colors",),
    "--evasive": ("--rival", "--secret"),
    "--rival": ("--evasive",),
    "--secret": ("--evasive",),
}
"""Of two flags that do not go together, the one that is set later wins."""
_BEHIND_MORE = {
    "solo": "repeats, the coach's aids, a seed",
    "host": "the network, a password, rarer settings",
    "assist": "repeats",
    "puzzle": "repeats",
    "join": "your card, a certificate to trust",
    "watch": "your card, a certificate to trust",
}


class FlagForm:
    """The flags of one subcommand, or of `SETTINGS`, with the values that were last chosen."""

    def __init__(self, ui: Frontend, name: str, player_name: str) -> None:
        self._ui = ui
        self._name = name
        self._options = _offered_options(name)
        last_values = remembered(name, ui.warn) | {NAME.name: player_name}
        self._values = {
            option.name: last_values.get(option.name, DEFAULT) for option in self._options
        }

    def last_arguments(self) -> Namespace | None:
        """The arguments as they stand. None if they cannot be used, as from an edited file."""
        try:
            return self._parse(self._values)
        except UsageError:
            return None

    def words_for(self, options: Sequence[Option]) -> list[str]:
        """The command line's words for some of the flags, as they stand."""
        return _command_line([each for each in self._options if each in options], self._values)

    def changes_besides(self, options: Sequence[Option]) -> list[str]:
        """A phrase for each flag that is set and has an effect, apart from these."""
        unused = unused_flags(self._parse(self._values))
        told = [each for each in self._options if each not in options and each.name not in unused]
        return changes([_field(each) for each in told], self._values)

    def summary(self) -> str:
        """The flags that are set, as the form shows them: "Rules: bulls. Name: Ada."."""
        chosen = [option for option in self._options if self._values[option.name] != DEFAULT]
        return " ".join(f"{option.label}: {self._values[option.name]}." for option in chosen)

    async def ask(self, title: str) -> Namespace | None:
        """The arguments that the player settles on, or None for going back."""
        form = Form(
            title=title,
            fields=[_field(option) for option in self._options if not option.behind_more],
            done_label="Save" if self._name == SETTINGS else "Start",
            check=self._parse,
            defaults=self._defaults,
            more_fields=[_field(option) for option in self._options if option.behind_more],
            more_help=_BEHIND_MORE.get(self._name, ""),
        )
        if not await fill_in(self._ui, form, self._values):
            return None
        self._remember()
        return self._parse(self._values)

    def _parse(self, values: dict[str, str]) -> Namespace:
        subcommand = [] if self._name == SETTINGS else [self._name]
        return parse_arguments([*subcommand, *_command_line(self._options, values)])

    def _defaults(self, values: dict[str, str]) -> dict[str, str]:
        """While the values do not go together, the defaults are those of the rule set alone."""
        rule_set = dict.fromkeys(values, DEFAULT) | {"--rules": values.get("--rules", DEFAULT)}
        for attempt in (values, rule_set):
            try:
                return default_values(self._options, self._parse(attempt))
            except UsageError:
                continue
        return {}

    def _remember(self) -> None:
        """The name is kept apart, since every form shares it."""
        kept = {
            flag: value
            for flag, value in self._values.items()
            if value != DEFAULT and flag not in _NEVER_REMEMBERED
        }
        remember_or_warn("player", {NAME.name: kept.pop(NAME.name, DEFAULT)}, self._ui.warn)
        remember_or_warn(self._name, kept, self._ui.warn)


def _offered_options(form_name: str) -> list[Option]:
    if form_name == SETTINGS:
        return [NAME, *LOOK]
    options = SUBCOMMANDS[form_name].options
    return [option for option in options if option.label and option not in LOOK]


def _field(option: Option) -> Field:
    return Field(
        key=option.name,
        label=option.label,
        help=option.help,
        choices=choices_of(option),
        hidden=option.name in (PASSWORD.name, CARD.name),
        replaces=_REPLACES.get(option.name, ()),
    )


def _command_line(options: Sequence[Option], values: dict[str, str]) -> list[str]:
    words = []
    for option in options:
        value = values[option.name]
        if value == DEFAULT:
            continue
        if option.is_positional:
            words.append(value)
        elif option.is_switch:
            words.append(option.name)
        else:
            words.append(f"{option.name}={value}")
    return words

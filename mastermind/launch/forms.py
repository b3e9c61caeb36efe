"""A subcommand's flags as a form in the menu, which remembers what was last chosen."""

from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress

from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.network_flags import CARD, PASSWORD
from mastermind.arguments.option import Option
from mastermind.arguments.options import SUBCOMMANDS
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import LOOK, NAME
from mastermind.launch.preferences import PREFERENCES, remember_or_warn, remembered
from mastermind_client.terminal.flows.form import SWITCH, Field, Form, fill_in
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.errors import InvalidInput, UsageError
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.settings import SETTINGS, SettingValue

_SWITCHED = "yes"
"""What is remembered of a switch that is given."""
_NEVER_REMEMBERED = ("--password", "--card", "--secret", "--seed", "address")
_CLASHES = {
    "--evasive": ("--rival", "--secret"),
    "--rival": ("--evasive",),
    "--secret": ("--evasive",),
}
"""Of two flags that do not go together, the one that is set later wins."""


class FlagForm(Form):
    """The flags of one subcommand, or of `PREFERENCES`, with the values that were last chosen."""

    def __init__(self, ui: Frontend, name: str, player_name: str) -> None:
        self._ui = ui
        self._name = name
        if name == PREFERENCES:
            self.title, self.done_label = "Settings", "Save"
            options = [NAME, *LOOK]
        else:
            self.title, self.done_label = SUBCOMMANDS[name].summary, "Start"
            options = [each for each in SUBCOMMANDS[name].options if each not in LOOK]
        self._options = {option.name: option for option in options if option.label}
        last = remembered(name, ui.warn) | {NAME.name: player_name}
        self._given = {flag: last[flag] for flag in self._options if last.get(flag)}
        """The flags that are set, each with its value as it was typed."""

    async def ask(self) -> Namespace | None:
        """The arguments that the player settles on, or None for going back."""
        if not await fill_in(self._ui, self):
            return None
        kept = {flag: text for flag, text in self._given.items() if flag not in _NEVER_REMEMBERED}
        # The name is kept apart, since every form shares it.
        remember_or_warn("player", {NAME.name: kept.pop(NAME.name, "")}, self._ui.warn)
        remember_or_warn(self._name, kept, self._ui.warn)
        return self._parse(self._given)

    def last_arguments(self) -> Namespace | None:
        """The arguments as they stand. None if they cannot be used, as from an edited file."""
        with suppress(UsageError):
            return self._parse(self._given)
        return None

    def words_for(self, flags: Iterable[str]) -> list[str]:
        """The command line's words for some of the flags, as they stand."""
        given = [flag for flag in flags if flag in self._given]
        return [self._options[flag].word_for(self._given[flag]) for flag in given]

    def fields(self) -> list[Field]:
        usual = self._what_follows()
        return [self._field(option, usual) for option in self._options.values()]

    async def change(self, key: str, text: str) -> None:
        """A value that fails the check stays, since the next change may put it right."""
        option = self._options[key]
        if option.is_switch:
            self._switch(option)
        elif text and not _is_default(option, text):
            self._set(option, text)
        else:
            self._given.pop(key, None)
        self.check()

    def check(self) -> None:
        self._parse(self._given)

    def _switch(self, option: Option) -> None:
        if option.name in self._given:
            del self._given[option.name]
            return
        before = self.last_arguments()
        self._set(option, _SWITCHED)
        after = self.last_arguments()
        if option in BOARD and before and after and before.rules == after.rules:
            del self._given[option.name]
            raise InvalidInput(f"With these rules, {option.label} stays as it is.")

    def _set(self, option: Option, text: str) -> None:
        self._given[option.name] = text
        for flag in _CLASHES.get(option.name, ()):
            self._given.pop(flag, None)
        if option.setting and option.setting.resets:
            self._given.pop(SETTINGS[option.setting.resets].flag.split()[0], None)

    def _parse(self, flags: Iterable[str]) -> Namespace:
        subcommand = [] if self._name == PREFERENCES else [self._name]
        return parse_arguments([*subcommand, *self.words_for(flags)])

    def _what_follows(self) -> Namespace:
        """The arguments or, while the flags do not go together, those of the rule set alone."""
        for flags in (self._given, ["--rules"]):
            with suppress(UsageError):
                return self._parse(flags)
        return self._parse([])

    def _field(self, option: Option, usual: Namespace) -> Field:
        given = self._given.get(option.name)
        if option.setting:
            value: SettingValue = option.setting.value_in(RuleSheet.of(usual.rules), Settings())
            field = Field.of(option.setting, value, is_changed=given is not None)
        else:
            field = _field_of(option, usual, is_changed=given is not None)
        how_to_type = f"{field.how_to_type} Leave it empty for the default.".strip()
        field = field._replace(key=option.name, how_to_type=how_to_type)
        if given is None:
            return field
        if option.is_switch:
            return field._replace(value="off" if option.turns_off else "on")
        return field._replace(value="*" * len(given) if field.hidden else given)


def _field_of(option: Option, usual: Namespace, is_changed: bool) -> Field:
    """For a flag that is no setting, with the value that it has if it is left out."""
    value = option.unset if option.default is None else str(option.default)
    choices = option.choices or {}
    if option.is_switch:
        value, choices = "off", SWITCH
    elif option == NAME:
        value = usual.player
    elif choices:
        choices = {value: "", **choices}
    help = f"{option.help[0].upper()}{option.help[1:]}."
    hidden = option.name in (PASSWORD.name, CARD.name)
    return Field(
        option.name, option.label, help, value, is_changed, choices, option.page, hidden=hidden
    )


def _is_default(option: Option, text: str) -> bool:
    if option.choices:
        return text == (option.default or option.unset)
    return option.setting is not None and text.lower() == "off"

"""A subcommand's flags as a form in the menu, which remembers what was last chosen."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterable, Sequence
from contextlib import suppress

from mastermind.arguments.flag import Flag
from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.network_flags import CARD, PASSWORD
from mastermind.arguments.parser import parse_arguments, without_secrets
from mastermind.arguments.player_flags import LANGUAGE, LOOK, NAME
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind.launch.preferences import remember_or_warn, remembered
from mastermind_client.saved.menu_forms import PREFERENCES
from mastermind_client.terminal.flows.form import SWITCH, Field, Form, fill_in
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_shared.errors import InvalidInput, UsageError
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import Phrase, own_names, tr
from mastermind_shared.protocol.fields import RuleSheet, Settings
from mastermind_shared.settings import SETTINGS, SettingValue, meanings_of

SETTINGS_TITLE = Phrase("Settings", "in the menu")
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

    def __init__(
        self, ui: Frontend, name: str, player_name: str, last_words: Sequence[str] = ()
    ) -> None:
        """`last_words` end the command line, whatever is chosen."""
        self._ui = ui
        self._last_words = last_words
        self._name = name
        if name == PREFERENCES:
            self.title, self.done_label = str(SETTINGS_TITLE), Phrase("Save", "a button")
            flags = [NAME, *LOOK]
        else:
            self.title, self.done_label = (
                str(SUBCOMMANDS[name].summary),
                Phrase("Start", "a button"),
            )
            flags = [each for each in SUBCOMMANDS[name].flags if each not in LOOK]
        self._flags = {flag.name: flag for flag in flags if flag.label}
        last = remembered(name, ui.warn) | {NAME.name: player_name}
        self._given = {key: last[key] for key in self._flags if last.get(key)}
        """The flags that are set, each with its value as it was typed."""

    async def ask(self) -> Namespace | None:
        """The arguments that the player settles on, or None for going back."""
        if not await fill_in(self._ui, self):
            return None
        kept = {key: text for key, text in self._given.items() if key not in _NEVER_REMEMBERED}
        # The name is kept apart, since every form shares it.
        if NAME.name in self._flags:
            remember_or_warn("player", {NAME.name: kept.pop(NAME.name, "")}, self._ui.warn)
        remember_or_warn(self._name, kept, self._ui.warn)
        return self._parse(self._given)

    def last_arguments(self) -> Namespace | None:
        """The arguments as they stand. None if they cannot be used, as from an edited file."""
        with suppress(UsageError):
            return self._parse(self._given)
        return None

    def words_for(self, keys: Iterable[str]) -> list[str]:
        """The command line's words for some of the flags, as they stand."""
        given = [key for key in keys if key in self._given and self._fits_mode(self._flags[key])]
        return [self._flags[key].word_for(self._given[key]) for key in given]

    def fields(self) -> list[Field]:
        usual = self._what_follows()
        return [self._field(flag, usual) for flag in self._flags.values() if self._fits_mode(flag)]

    async def change(self, key: str, text: str) -> None:
        """A value that fails the check stays, since the next change may put it right."""
        flag = self._flags[key]
        if flag.is_switch:
            self._switch(flag)
        elif text and not self._is_default(flag, text):
            self._set(flag, text)
        else:
            self._given.pop(key, None)
        self.check()

    def check(self) -> None:
        for key, text in self._given.items():
            if self._fits_mode(self._flags[key]):
                _check_value(self._flags[key], text)
        self._parse(self._given)

    def _fits_mode(self, flag: Flag) -> bool:
        """A flag of another mode is neither shown nor used, but keeps its value."""
        return flag.setting is None or flag.setting.only_in_mode in ("", self._given.get("--mode"))

    def _switch(self, flag: Flag) -> None:
        if flag.name in self._given:
            del self._given[flag.name]
            return
        before = self.last_arguments()
        self._set(flag, _SWITCHED)
        after = self.last_arguments()
        if flag in BOARD and before and after and before.rules == after.rules:
            del self._given[flag.name]
            raise InvalidInput(
                tr("With these rules, {setting} stays as it is.", setting=flag.label)
            )

    def _is_default(self, flag: Flag, text: str) -> bool:
        if flag.setting and flag in BOARD and flag.choices and flag.default is None:
            rule_set = Rules.preset(self._what_follows().rules.base)
            return text == flag.setting.value_in(RuleSheet.of(rule_set), Settings())
        if flag.choices or flag is LANGUAGE:
            return text == (flag.default or flag.unset.english)
        return flag.setting is not None and text.lower() == "off"

    def _set(self, flag: Flag, text: str) -> None:
        self._given[flag.name] = text
        for key in _CLASHES.get(flag.name, ()):
            self._given.pop(key, None)
        if flag.setting and flag.setting.resets:
            self._given.pop(SETTINGS[flag.setting.resets].flag.split()[0], None)

    def _parse(self, keys: Iterable[str]) -> Namespace:
        subcommand = [] if self._name == PREFERENCES else [self._name]
        return parse_arguments([*subcommand, *self.words_for(keys), *self._last_words])

    def _what_follows(self) -> Namespace:
        """The arguments or, while the flags do not go together, those of the rule set alone."""
        for keys in (self._given, ["--rules"]):
            with suppress(UsageError):
                return self._parse(keys)
        return self._parse([])

    def _field(self, flag: Flag, usual: Namespace) -> Field:
        given = self._given.get(flag.name)
        if flag.setting:
            value: SettingValue = flag.setting.value_in(RuleSheet.of(usual.rules), Settings())
            if flag.setting.only_in_mode:  # Its mode cannot do without it.
                value = flag.setting.least
            field = Field.of(flag.setting, value, is_changed=given is not None)
        else:
            field = _field_of(flag, usual, is_changed=given is not None)
        how_to_type = f"{field.how_to_type} {tr('Leave it empty for the default.')}".strip()
        field = field._replace(key=flag.name, how_to_type=how_to_type)
        if given is None:
            return field
        if flag.is_switch:
            return field._replace(value="off" if flag.turns_off else "on")
        return field._replace(value="*" * len(given) if field.hidden else given)


def _check_value(flag: Flag, text: str) -> None:
    """The parser would refuse it too, but by its flag and not by its label."""
    try:
        flag.parse(text)
    except ArgumentTypeError as error:
        problem = without_secrets(str(error))
        raise InvalidInput(
            tr("{setting}: {problem}", setting=flag.label, problem=problem)
        ) from None


def _field_of(flag: Flag, usual: Namespace, is_changed: bool) -> Field:
    """For a flag that is no setting, with the value that it has if it is left out."""
    assert flag.label is not None
    value = flag.unset.english if flag.default is None else str(flag.default)
    names = {flag.unset.english: str(flag.unset)}
    choices = dict.fromkeys(flag.choices, "") | meanings_of(flag.options)
    if flag.is_switch:
        value, choices = "off", SWITCH
    elif flag is NAME:
        value = usual.player
    elif flag is LANGUAGE:
        names |= own_names()
        choices = dict.fromkeys(names, "")
    elif choices:
        choices = {value: "", **choices}
    return Field(
        key=flag.name,
        label=str(flag.label),
        help=str(flag.help),
        value=value,
        is_changed=is_changed,
        choices=choices,
        page=flag.page,
        hidden=flag.name in (PASSWORD.name, CARD.name),
        names=names,
        english=flag.label.english,
    )

"""Reading the owner's changes to a room, such as "rules bulls rounds 3 hints on"."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from mastermind_client.terminal.ui.value_words import value_typed, value_word
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.yes_or_no import NO, YES
from mastermind_shared.language import Typed, tr
from mastermind_shared.protocol.commands import Configure
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.settings import OF_A_ROOM, SETTINGS, Setting
from mastermind_shared.text import quoted
from mastermind_shared.view import actions
from mastermind_shared.wording import any_of

_NAMES = {
    "preset": Typed("rules", "setting, in one word"),
    "pegs": Typed("pegs", "setting, in one word"),
    "colors": Typed("colors, colours", "setting, in one word"),
    "symbols": Typed("symbols", "setting, in one word"),
    "guesses": Typed("guesses", "setting, in one word"),
    "repeats": Typed("repeats", "setting, in one word"),
    "guess_repeats": Typed("guess-repeats", "setting, in one word"),
    "clues": Typed("clues", "setting, in one word"),
    "rounds": Typed("rounds", "setting, in one word"),
    "hard": Typed("hard", "setting, in one word"),
    "rotate": Typed("rotate", "setting, in one word"),
    "mode": Typed("mode", "setting, in one word"),
    "teams": Typed("teams", "setting, in one word"),
    "clock": Typed("clock", "setting, in one word"),
    "strict": Typed("strict", "setting, in one word"),
    "hints": Typed("hints", "setting, in one word"),
    "show_pegs": Typed("show-pegs", "setting, in one word"),
    "locked": Typed("locked", "setting, in one word"),
    "muted": Typed("muted", "setting, in one word"),
    "unlisted": Typed("unlisted", "setting, in one word"),
}
"""By the setting's key. In English, each is as its flag has it."""
_NO_VALUE = ("off", "none")
_WORD = re.compile(r"[^\s,=-][^\s,=]*|-\d+")
"""Spaces, commas and "=" part words. A flag's dashes are dropped, but a number's sign is not."""
_LIST_OF_SYMBOLS = re.compile(r"\b(\w+)[\s=]+\w(?:,\w\b)+")
"""Such as "symbols r,y,b", whose commas part no words."""


def read_changes(text: str, rules: Rules) -> Configure:
    """The command for a list of names and values, in a room that has these rules now."""
    typed = _WORD.findall(_LIST_OF_SYMBOLS.sub(_as_one_word, text.lower()))
    if len(typed) % 2 == 1 and _NAMES["preset"].matches(typed[0]):  # As in "rules pegs 5".
        del typed[0]
    if not typed or len(typed) % 2 == 1:
        raise InvalidInput(_usage())

    changes = {}
    for name, value in zip(typed[0::2], typed[1::2], strict=True):
        setting = _setting_named(name)
        changes[setting.key] = read_value(setting, value)
    return command_for(changes, rules)


def _as_one_word(found: re.Match[str]) -> str:
    return found[0].replace(",", "") if _NAMES["symbols"].matches(found[1]) else found[0]


def _setting_named(name: str) -> Setting:
    for setting in OF_A_ROOM:
        if _NAMES[setting.key].matches(name.replace("_", "-")):
            return setting
    raise InvalidInput(f"{tr('There is no setting {typed}.', typed=quoted(name))} {_usage()}")


def _usage() -> str:
    pairs = {"preset": "bulls", "rounds": "3", "hints": "on"}
    example = " ".join(f"{_NAMES[key]} {value_word(value)}" for key, value in pairs.items())
    return tr(
        'Type pairs such as "{example}", or "{settings}" for a list to choose from. '
        "The settings are {names}.",
        example=f"{actions.SET.typed} {example}",
        settings=actions.SETTINGS.typed,
        names=", ".join(str(_NAMES[setting.key]) for setting in OF_A_ROOM),
    )


def command_for(changes: Mapping[str, Any], rules: Rules) -> Configure:
    """The command that gives some settings new values, in a room that has these rules now."""
    settings = {key: value for key, value in changes.items() if SETTINGS[key].part == "settings"}
    board = {key: value for key, value in changes.items() if SETTINGS[key].part == "rules"}
    if not board:
        return Configure(settings=settings)
    if "preset" in board:  # A kind of clue that was chosen suits any rule set, so it stays.
        kept: dict[str, Any] = {"clues": rules.clues} if rules.has_own_clues else {}
        sheet = RuleSheet(**(kept | board))
    else:
        sheet = _changed_rules(rules, board)
    changed = sheet.rules()
    if changed.repeats and board.get("guess_repeats") is False:
        raise InvalidInput(
            tr("A guess may repeat as long as the code may. Turn repeats off first.")
        )
    return Configure(rules=sheet, settings=settings)


def read_value(setting: Setting, text: str) -> Any:
    """A setting's value, from text in lower case."""
    if setting.kind == "number":
        return _read_number(setting, text)
    if setting.kind == "switch":
        if YES.matches(text) or NO.matches(text):
            return YES.matches(text)
        return _read_choice(setting, text, ["on", "off"]) == "on"
    if setting.kind == "choice":
        return _read_choice(setting, text, list(setting.meanings))
    return None if value_typed(text, _NO_VALUE) else text


def _read_choice(setting: Setting, text: str, values: list[str]) -> str:
    value = value_typed(text, values)
    if value is None:
        raise InvalidInput(
            tr(
                "{Setting} takes {values}, not {typed}.",
                setting=_NAMES[setting.key],
                values=any_of(map(value_word, values)),
                typed=quoted(text),
            )
        )
    return value


def _changed_rules(rules: Rules, changes: dict[str, Any]) -> RuleSheet:
    """What was only a default follows the changes; what was chosen stays."""
    sheet = RuleSheet.of(rules)
    has_usual_guesses = replace(sheet, guesses=None).rules() == rules
    if has_usual_guesses:
        sheet = replace(sheet, guesses=None)
    if not rules.has_own_symbols:
        sheet = replace(sheet, symbols=None)
    let_go = {SETTINGS[key].resets: None for key in changes if SETTINGS[key].resets}
    return replace(sheet, **(let_go | changes))


def _read_number(setting: Setting, text: str) -> int | None:
    """A setting, unlike a rule, is turned off by 0, "off" or "none"."""
    can_be_off = setting.part == "settings"
    if can_be_off and value_typed(text, _NO_VALUE):
        return None
    if not re.fullmatch("[0-9]{1,4}", text):
        name = _NAMES[setting.key]
        raise InvalidInput(
            tr("{Setting} takes a number, not {typed}.", setting=name, typed=quoted(text))
        )
    if can_be_off and int(text) == 0:
        return None
    return int(text)

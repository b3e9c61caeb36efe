"""Reading the owner's changes to a room, such as "rules bulls rounds 3 hints on"."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.commands import Configure
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.settings import OF_A_ROOM, SETTINGS, Setting
from mastermind_shared.text import quoted

_SWITCH_WORDS = {"on": True, "yes": True, "off": False, "no": False}
_NO_VALUE = ("off", "none")
_WORD = re.compile(r"[^\s,=-][^\s,=]*|-\d+")
"""Spaces, commas and "=" part words. A flag's dashes are dropped, but a number's sign is not."""
_LIST_OF_SYMBOLS = re.compile(r"\bsymbols[\s=]+\w(?:,\w\b)+")
"""Such as "symbols r,y,b", whose commas part no words."""


def read_changes(text: str, rules: Rules) -> Configure:
    """The command for a list of names and values, in a room that has these rules now."""
    by_name = {_name_of(setting): setting for setting in OF_A_ROOM}
    usage = (
        'Type pairs such as "set rules bulls rounds 3 hints on", or "settings" for a list to '
        f"choose from. The settings are {', '.join(by_name)}."
    )
    text = text.lower().replace("colours", "colors")
    typed = _WORD.findall(_LIST_OF_SYMBOLS.sub(lambda found: found[0].replace(",", ""), text))
    if len(typed) % 2 == 1 and typed[0] == "rules":  # As in "rules pegs 5".
        del typed[0]
    if not typed or len(typed) % 2 == 1:
        raise InvalidInput(usage)

    changes = {}
    for name, value in zip(typed[0::2], typed[1::2], strict=True):
        setting = by_name.get(name.replace("_", "-"))
        if setting is None:
            raise InvalidInput(f"There is no setting {quoted(name)}. {usage}")
        changes[setting.key] = read_value(setting, value)
    return command_for(changes, rules)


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
        raise InvalidInput("A guess may repeat as long as the code may. Turn repeats off first.")
    return Configure(rules=sheet, settings=settings)


def read_value(setting: Setting, text: str) -> Any:
    """A setting's value, from text in lower case."""
    if setting.kind == "number":
        return _read_number(setting, text)
    if setting.kind == "switch":
        if text not in _SWITCH_WORDS:
            raise _wrong_value(setting, "on or off", text)
        return _SWITCH_WORDS[text]
    if setting.kind == "choice":
        if text not in setting.meanings:
            raise _wrong_value(setting, " or ".join(setting.meanings), text)
        return text
    return None if text in _NO_VALUE else text


def _name_of(setting: Setting) -> str:
    """As its flag has it."""
    return "rules" if setting.key == "preset" else setting.key.replace("_", "-")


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
    if can_be_off and text in _NO_VALUE:
        return None
    if not re.fullmatch("[0-9]{1,4}", text):
        raise _wrong_value(setting, "a number", text)
    if can_be_off and int(text) == 0:
        return None
    return int(text)


def _wrong_value(setting: Setting, wanted: str, text: str) -> InvalidInput:
    return InvalidInput(f"{_name_of(setting).capitalize()} takes {wanted}, not {quoted(text)}.")

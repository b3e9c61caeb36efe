"""Reading the owner's changes to a room, such as "rules bulls rounds 3 hints on"."""

import re
from typing import Any

from msgspec.structs import replace

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.protocol.commands import Configure
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.text import quoted

_CHOICES = {"rules": tuple(PRESETS), "mode": ("race", "coop")}
_NUMBERS = ("pegs", "colors", "guesses")
_OPTIONAL_NUMBERS = ("rounds", "clock")
"""These are turned off by 0, "off" or "none"."""
_SWITCHES = ("repeats", "rotate", "strict", "hints", "show-pegs", "unlisted")
_SWITCH_WORDS = {"on": True, "yes": True, "off": False, "no": False}
_PART_OF_THE_RULES = ("pegs", "colors", "guesses", "repeats")

_USAGE = (
    'Type pairs such as "set rules bulls rounds 3 hints on". The settings are '
    f"{', '.join([*_CHOICES, *_NUMBERS, *_OPTIONAL_NUMBERS, *_SWITCHES])}."
)
_WORD = re.compile(r"[^\s,=-][^\s,=]*|-\d+")
"""Spaces, commas and "=" part words. A flag's dashes are dropped, but a number's sign is not."""


def read_changes(text: str, rules: Rules) -> Configure:
    """The command for a list of names and values, in a room that has these rules now."""
    settings = _read_pairs(text)
    preset = settings.pop("rules", None)
    board = {name: settings.pop(name) for name in _PART_OF_THE_RULES if name in settings}
    if preset is not None:
        return Configure(rules=RuleSheet(preset, **board), settings=settings)
    if board:
        return Configure(rules=_changed_rules(rules, board), settings=settings)
    return Configure(settings=settings)


def _read_pairs(text: str) -> dict[str, Any]:
    typed = _WORD.findall(text.lower().replace("colours", "colors"))
    if len(typed) % 2 == 1 and typed[0] == "rules":  # As in "rules pegs 5".
        del typed[0]
    if not typed or len(typed) % 2 == 1:
        raise InvalidInput(_USAGE)
    names, values = typed[0::2], typed[1::2]
    return {
        name.replace("-", "_"): _read_value(name, value)
        for name, value in zip(names, values, strict=True)
    }


def _changed_rules(rules: Rules, changes: dict[str, Any]) -> RuleSheet:
    """What was only a default follows the changes; what was chosen stays."""
    sheet = RuleSheet.of(rules)
    has_usual_guesses = replace(sheet, guesses=None).rules() == rules
    if has_usual_guesses:
        sheet = replace(sheet, guesses=None)
    if "repeats" in changes:
        sheet = replace(sheet, guess_repeats=None)
    return replace(sheet, **changes)


def _read_value(name: str, text: str) -> Any:
    if name in _NUMBERS:
        return _read_number(name, text)
    if name in _OPTIONAL_NUMBERS:
        if text in ("off", "none"):
            return None
        return _read_number(name, text) or None
    if name in _SWITCHES:
        if text not in _SWITCH_WORDS:
            raise _wrong_value(name, "on or off", text)
        return _SWITCH_WORDS[text]
    if name in _CHOICES:
        if text not in _CHOICES[name]:
            raise _wrong_value(name, " or ".join(_CHOICES[name]), text)
        return text
    raise InvalidInput(f"There is no setting {quoted(name)}. {_USAGE}")


def _read_number(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise _wrong_value(name, "a number", text)
    return int(text)


def _wrong_value(name: str, wanted: str, text: str) -> InvalidInput:
    return InvalidInput(f"{name.capitalize()} takes {wanted}, not {quoted(text)}.")

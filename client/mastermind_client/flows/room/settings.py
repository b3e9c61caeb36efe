"""Reading the owner's changes to a room, such as "rules bulls rounds 3 hints on"."""

import re
from typing import Any

from msgspec.structs import replace

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.protocol.commands import Configure
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.room.table import Table
from mastermind_shared.text import quoted

_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_BOARD = ("pegs", "colors", "guesses", "repeats")
_NUMBERS = ("pegs", "colors", "guesses", "rounds", "clock")
_SWITCHES = ("repeats", "rotate", "strict", "hints", "show-pegs", "unlisted")
_CHOICES = {"rules": tuple(PRESETS), "mode": ("race", "coop")}
_USAGE = (
    'Type pairs such as "set rules bulls rounds 3 hints on". The settings are '
    f"{', '.join(dict.fromkeys([*_CHOICES, *_NUMBERS, *_SWITCHES]))}."
)


def read_changes(text: str, table: Table) -> Configure:
    typed = re.findall(r"[^\s,=-][^\s,=]*|-\d+", text.lower().replace("colours", "colors"))
    if typed[:1] == ["rules"] and len(typed) % 2:  # As in "rules pegs 5".
        del typed[0]
    if not typed or len(typed) % 2:
        raise InvalidInput(_USAGE)
    pairs = zip(typed[::2], typed[1::2], strict=True)
    changes = {name.replace("-", "_"): _value(name, value) for name, value in pairs}
    board = {name: changes.pop(name) for name in _BOARD if name in changes}
    if not board and "rules" not in changes:
        return Configure(settings=changes)
    if "rules" in changes:
        return Configure(RuleSheet(changes.pop("rules"), **board), changes)
    return Configure(replace(_kept(table.rules, "repeats" in board), **board), changes)


def _kept(rules: Rules, new_repeats: bool) -> RuleSheet:
    """The rules as they are, but with a usual number of guesses left to follow the board."""
    sheet = RuleSheet.of(rules)
    if replace(sheet, guesses=None).rules() == rules:
        sheet = replace(sheet, guesses=None)
    return replace(sheet, guess_repeats=None) if new_repeats else sheet


def _value(name: str, text: str) -> Any:
    if name in _NUMBERS and re.fullmatch("[0-9]{1,4}", text):
        return int(text) if name in _BOARD else int(text) or None
    if name in ("rounds", "clock") and text in ("off", "none"):
        return None
    if name in _SWITCHES and text in _SWITCH:
        return _SWITCH[text]
    if text in _CHOICES.get(name, ()):
        return text
    if name not in (*_NUMBERS, *_SWITCHES, *_CHOICES):
        raise InvalidInput(f"There is no setting {quoted(name)}. {_USAGE}")
    wanted = "a number" if name in _NUMBERS else " or ".join(_CHOICES.get(name, ("on", "off")))
    raise InvalidInput(f"{name.capitalize()} takes {wanted}, not {quoted(text)}.")

"""What a form says about a flag: its choices, each with a description, and its default."""

from argparse import Namespace
from collections.abc import Sequence
from string import digits

from mastermind.arguments.option import Option
from mastermind_client.terminal.flows.form import SWITCH
from mastermind_client.terminal.ui.scenes import Choice
from mastermind_shared.view.catalog import catalog

_NONE = "none"
_LEVELS = {
    "easy": "Remembers only the latest clues",
    "normal": "Always guesses a code that fits the clues",
    "best": "Plays the strongest guess that it can find",
}
_UNSET_MEANS = {
    "address": "search",
    "--seed": "random",
    "--secret": "random",
    "--rounds": "no match",
    "--clock": "off",
    "--on": "this one",
    "--bind": "all",
}


def choices_of(option: Option) -> Sequence[Choice]:
    """What the flag can be set to, its default first. Empty if its value is typed."""
    if option.is_switch:
        return SWITCH
    if not option.choices:
        return ()
    first = _NONE if option.default is None else option.default
    names = [first, *(choice for choice in option.choices if choice != first)]
    descriptions = _descriptions(option)
    return [Choice(name, descriptions.get(name, "")) for name in names]


def _descriptions(option: Option) -> dict[str, str]:
    if option.name == "--rules":
        return {preset.name: preset.summary for preset in catalog().presets}
    if option.name == "--role":
        roles = {role.value: role.label for role in catalog().roles}
        return roles | {"both": "Take turns with the computer"}
    if option.name in ("--computer", "--rival"):
        return _LEVELS
    return {}


def default_values(options: Sequence[Option], arguments: Namespace) -> dict[str, str]:
    """What each flag comes to if it is left out. The board's depend on the other arguments."""
    values = _UNSET_MEANS | {"--name": arguments.player}
    for option in options:
        if option.default is not None:
            values[option.name] = str(option.default)
    if "rules" in arguments:
        rules = arguments.rules
        values["--pegs"] = str(rules.pegs)
        values["--colors"] = str(rules.colors)
        values["--symbols"] = _in_brief(rules.symbols)
        values["--guesses"] = str(rules.guesses)
        values["--no-repeats"] = "no" if rules.repeats else "yes"
        values["--guess-repeats"] = "yes" if rules.guess_repeats else "no"
    return values


def _in_brief(symbols: str) -> str:
    """A run of digits is given by its ends: "0 to 9"."""
    if symbols in digits:
        return f"{symbols[0]} to {symbols[-1]}"
    return symbols

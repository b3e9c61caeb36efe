"""The word for each value that can be chosen, to show in a form and to type after a command."""

from collections.abc import Iterable

from mastermind_shared.game.presets import PRESETS
from mastermind_shared.language import Typed
from mastermind_shared.settings import OFF, ON

VALUE_WORDS = {
    **{name: preset.name for name, preset in PRESETS.items()},
    "on": ON,
    "off": OFF,
    "none": Typed("none", "value of a setting"),
    "counts": Typed("counts", "kind of clue"),
    "places": Typed("places", "kind of clue"),
    "race": Typed("race", "way to play"),
    "coop": Typed("coop", "way to play"),
    "duel": Typed("duel", "way to play"),
    "teams": Typed("teams", "way to play"),
    "easy": Typed("easy", "level"),
    "normal": Typed("normal", "level"),
    "best": Typed("best", "level"),
    "breaker": Typed("breaker", "role"),
    "maker": Typed("maker", "role"),
    "spectator": Typed("spectator", "role"),
    "both": Typed("both", "role"),
    "double_time": Typed("double time, time, more time, extra time", "extra for a player"),
    "no_clock": Typed("no clock", "extra for a player"),
    "hints": Typed("hints, hint", "extra for a player"),
    "nothing": Typed("nothing, nothing extra", "extra for a player"),
}


def value_word(value: str) -> str:
    return str(VALUE_WORDS.get(value, value))


def value_typed(text: str, values: Iterable[str]) -> str | None:
    """Whichever of the values the text stands for, if any."""
    for value in values:
        if text.lower() == value or (value in VALUE_WORDS and VALUE_WORDS[value].matches(text)):
            return value
    return None

"""What a new room can be: the rule sets, and every rule and setting, worded for a form."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from mastermind_shared.game import palette
from mastermind_shared.game.rules import (
    FEWEST_COLORS,
    FEWEST_PEGS,
    MOST_COLORS,
    MOST_GUESSES,
    MOST_PEGS,
    PRESETS,
    Rules,
)
from mastermind_shared.protocol.fields import (
    LONGEST_CHAT,
    LONGEST_CLOCK,
    LONGEST_NAME,
    MOST_ROUNDS,
    Level,
    Settings,
)
from mastermind_shared.view.rules import clue_view
from mastermind_shared.wording import guesses

Part: TypeAlias = Literal["rules", "settings"]
"""Where a value goes in `create` and `configure`."""


class Choice(Struct, frozen=True):
    value: str
    label: str


class RuleSetEntry(Struct, frozen=True, kw_only=True):
    name: str
    description: str
    pegs: int
    colors: int
    guesses: int
    repeats: bool


class Field(Struct, frozen=True, kw_only=True):
    """One rule or setting."""

    key: str
    part: Part
    label: str
    help: str
    kind: Literal["number", "choice", "switch"]
    least: int | None = None
    most: int | None = None
    choices: tuple[Choice, ...] = ()
    default: str | bool | None = None
    """None means the rule set's own value for a rule, and "off" for a setting."""


class Catalog(Struct, frozen=True, kw_only=True):
    presets: tuple[RuleSetEntry, ...]
    roles: tuple[Choice, ...]
    levels: tuple[Choice, ...]
    longest_name: int
    longest_chat: int
    fields: tuple[Field, ...]


_SAMPLE_CLUE = (1, 2)
_DEFAULTS = Settings()
_ROLES = (
    Choice("breaker", "Break the code"),
    Choice("maker", "Make the code"),
    Choice("spectator", "Just watch"),
)
_MODES = (
    Choice("race", "Race, on a board each"),
    Choice("coop", "Together, on one board"),
)


def catalog() -> Catalog:
    return Catalog(
        presets=tuple(_rule_set(name) for name in PRESETS),
        roles=_ROLES,
        levels=tuple(Choice(level, level.capitalize()) for level in get_args(Level)),
        longest_name=LONGEST_NAME,
        longest_chat=LONGEST_CHAT,
        fields=(*_rule_fields(), *_setting_fields()),
    )


def _rule_set(name: str) -> RuleSetEntry:
    rules = Rules.preset(name)
    code = f"{rules.pegs} pegs from {rules.colors} {palette.noun(rules.symbols)}s"
    if not rules.repeats:
        code += ", all different"
    clue = clue_view(rules, _SAMPLE_CLUE).text
    return RuleSetEntry(
        name=name,
        description=f'{code}, in {guesses(rules.guesses)}. A clue reads "{clue}".',
        pegs=rules.pegs,
        colors=rules.colors,
        guesses=rules.guesses,
        repeats=rules.repeats,
    )


def _rule_fields() -> list[Field]:
    return [
        _number("pegs", "rules", "Pegs", "How long the code is.", FEWEST_PEGS, MOST_PEGS),
        _number(
            "colors",
            "rules",
            "Colors",
            "How many colors or digits there are to choose from.",
            FEWEST_COLORS,
            MOST_COLORS,
        ),
        _number("guesses", "rules", "Guesses", "How many tries you get.", 1, MOST_GUESSES),
        Field(
            key="repeats",
            part="rules",
            label="Repeats",
            help="A code may use the same color more than once.",
            kind="switch",
        ),
    ]


def _setting_fields() -> list[Field]:
    return [
        Field(
            key="mode",
            part="settings",
            label="How to play",
            help="Race each other, or take turns and win together.",
            kind="choice",
            choices=_MODES,
            default=_DEFAULTS.mode,
        ),
        _number(
            "rounds",
            "settings",
            "Rounds",
            "Play a match of this many rounds, with a winner at the end.",
            1,
            MOST_ROUNDS,
        ),
        _number("clock", "settings", "Clock", "Seconds for each guess.", 1, LONGEST_CLOCK),
        _switch("rotate", "Take turns as maker", "Someone else makes the code each round."),
        _switch("hints", "Hints", "Players may ask the computer for a good guess."),
        _switch("show_pegs", "Show pegs", "Those who watch a race see everyone's guesses."),
        _switch("strict", "Strict", "Typing a color that is not in the game loses the round."),
        _switch("unlisted", "Unlisted", "Only those who have the room's code can find it."),
    ]


def _number(key: str, part: Part, label: str, help: str, least: int, most: int) -> Field:
    return Field(key=key, part=part, label=label, help=help, kind="number", least=least, most=most)


def _switch(key: str, label: str, help: str) -> Field:
    default = getattr(_DEFAULTS, key)
    return Field(key=key, part="settings", label=label, help=help, kind="switch", default=default)

"""What a new room can be: the rule sets, and every rule and setting, worded for a form."""

from functools import cache
from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game import ways
from mastermind_shared.game.rules import (
    FEWEST_COLORS,
    FEWEST_PEGS,
    MOST_COLORS,
    MOST_GUESSES,
    MOST_PEGS,
    PRESETS,
    Rules,
    usual_guesses,
)
from mastermind_shared.protocol.fields import (
    LONGEST_CHAT,
    LONGEST_CLOCK,
    LONGEST_NAME,
    MOST_ROUNDS,
    Level,
    Settings,
)
from mastermind_shared.view.recipes import RECIPES, Recipe
from mastermind_shared.view.rules import clue_view
from mastermind_shared.wording import guesses

Part: TypeAlias = Literal["rules", "settings"]
"""Where a value goes in `create` and `configure`."""


class Choice(Struct, frozen=True):
    value: str
    label: str
    description: str = ""


class RuleSetEntry(Struct, frozen=True, kw_only=True):
    name: str
    summary: str
    """One short line, for a menu."""
    description: str
    symbols: str
    pegs: int
    colors: int
    guesses: int
    repeats: bool
    guess_repeats: bool


class Field(Struct, frozen=True, kw_only=True):
    """One rule or setting."""

    key: str
    part: Part
    label: str
    help: str
    kind: Literal["number", "choice", "switch", "text"]
    least: int | None = None
    most: int | None = None
    choices: tuple[Choice, ...] = ()
    default: str | bool | None = None
    """None means the rule set's own value for a rule, and "off" for a setting."""
    unit: str = ""
    """What a number counts, if the label does not say."""
    more: bool = False
    """Whether a form keeps it behind "More"."""
    access: bool = False
    """Whether it is about who may come in or speak, and so can change during play."""


class Catalog(Struct, frozen=True, kw_only=True):
    recipes: tuple[Recipe, ...]
    presets: tuple[RuleSetEntry, ...]
    usual_guesses: dict[str, dict[str, int]]
    """For each rule set, how many guesses a board such as "5x8" gets if nobody says."""
    roles: tuple[Choice, ...]
    levels: tuple[Choice, ...]
    longest_name: int
    longest_chat: int
    fields: tuple[Field, ...]
    rival: Choice
    """The label and the description of a solo race against the computer."""


_SAMPLE_CLUE = (1, 2)
_DEFAULTS = Settings()
_ROLES = (
    Choice("breaker", "Break the code"),
    Choice("maker", "Make the code"),
    Choice("spectator", "Just watch"),
)
RIVAL = Choice("rival", "Rival", f"{ways.RIVAL}.")
EVASIVE = Choice("evasive", "Evasive maker", f"{ways.EVASIVE}.")
_CLUES = (
    Choice("counts", "Counts", f"{ways.COUNTS}."),
    Choice("places", "By place", f"{ways.PLACES}."),
)
_MODES = (
    Choice("race", "Race, on a board each"),
    Choice("coop", "Together, on one board"),
)


def catalog() -> Catalog:
    return Catalog(
        recipes=RECIPES,
        presets=tuple(rule_set(name) for name in PRESETS),
        usual_guesses={name: _usual_guesses(name) for name in PRESETS},
        roles=_ROLES,
        levels=tuple(Choice(level, level.capitalize()) for level in get_args(Level)),
        longest_name=LONGEST_NAME,
        longest_chat=LONGEST_CHAT,
        fields=(*_rule_fields(), *_setting_fields()),
        rival=RIVAL,
    )


@cache
def room_fields() -> tuple[Field, ...]:
    """All that the owner of an open room can change."""
    presets = tuple(Choice(name, name, rule_set(name).summary) for name in PRESETS)
    preset = Field(
        key="preset",
        part="rules",
        label="Rule set",
        help="The board, and how its clues are worded.",
        kind="choice",
        choices=presets,
    )
    return (
        preset,
        *_rule_fields(),
        *_setting_fields(),
        _access("locked", "Locked", "Nobody else can take a seat. Anyone can still watch."),
        _access("muted", "Chat muted", "Only the room's owner can chat."),
    )


def rule_set(name: str) -> RuleSetEntry:
    rules = Rules.preset(name)
    summary = PRESETS[name].description
    clue = clue_view(rules, _SAMPLE_CLUE).text
    return RuleSetEntry(
        name=name,
        summary=summary,
        symbols=rules.symbols,
        description=f'{summary}. {guesses(rules.guesses)}. A clue reads "{clue}".',
        pegs=rules.pegs,
        colors=rules.colors,
        guesses=rules.guesses,
        repeats=rules.repeats,
        guess_repeats=rules.guess_repeats,
    )


def _usual_guesses(name: str) -> dict[str, int]:
    return {
        f"{pegs}x{colors}": usual_guesses(PRESETS[name], pegs, colors)
        for pegs in range(FEWEST_PEGS, MOST_PEGS + 1)
        for colors in range(FEWEST_COLORS, MOST_COLORS + 1)
    }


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
        Field(
            key="guess_repeats",
            part="rules",
            label="Guess repeats",
            help="A guess may use a color more than once, even if the code may not.",
            kind="switch",
        ),
        Field(
            key="symbols",
            part="rules",
            label="Symbols",
            help=f"{ways.SYMBOLS}.",
            kind="text",
            most=MOST_COLORS,
        ),
        Field(
            key="clues",
            part="rules",
            label="Clues",
            help="Counts only or, easier, a mark for each place.",
            kind="choice",
            choices=_CLUES,
            default="counts",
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
        Field(
            key="clock",
            part="settings",
            label="Clock",
            help="Seconds for each guess.",
            kind="number",
            least=1,
            most=LONGEST_CLOCK,
            unit="s a guess",
        ),
        _switch("rotate", "Take turns as maker", "Someone else makes the code each round."),
        _switch("hard", "Hard mode", f"{ways.HARD}."),
        _switch("hints", "Hints", "Players may ask the computer what their clues prove."),
        _switch(
            "show_pegs",
            "Show pegs",
            "Watchers see every guess, even a winning one. Keep the TV from racers.",
        ),
        _switch("strict", "Strict", "Typing a color that is not in the game loses the round."),
        _access("unlisted", "Unlisted", "Only those who have the room's code can find it."),
    ]


def _number(key: str, part: Part, label: str, help: str, least: int, most: int) -> Field:
    return Field(key=key, part=part, label=label, help=help, kind="number", least=least, most=most)


def _switch(key: str, label: str, help: str) -> Field:
    default = getattr(_DEFAULTS, key)
    return Field(key=key, part="settings", label=label, help=help, kind="switch", default=default)


def _access(key: str, label: str, help: str) -> Field:
    return replace(_switch(key, label, help), more=True, access=True)

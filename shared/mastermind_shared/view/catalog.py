"""What a new room can be, for the page's forms: the table of settings, and the rule sets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game.rules import (
    FEWEST_COLORS,
    FEWEST_PEGS,
    MOST_COLORS,
    MOST_PEGS,
    PRESETS,
    Rules,
    usual_guesses,
)
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.protocol.activity_commands import MOST_ON_A_WORKSHEET
from mastermind_shared.puzzle.model import is_lock
from mastermind_shared.room.local import MOST_PLAYERS
from mastermind_shared.settings import (
    LEVELS,
    OF_LOCAL,
    RIVAL,
    ROLES,
    SETTINGS,
    Alternative,
    Option,
    Setting,
)
from mastermind_shared.view.recipes import Recipe, recipes
from mastermind_shared.view.rules import MARKS_BY_PLACE, clue_view

_SAMPLE_CLUE = (1, 2)
_PUZZLE_LEVELS = (
    Option(
        "easy", Phrase("Easy", "a puzzle's level"), Phrase("You can work it out one row at a time.")
    ),
    Option(
        "medium",
        Phrase("Medium", "a puzzle's level"),
        Phrase("You will need to put two rows together."),
    ),
    Option(
        "hard",
        Phrase("Hard", "a puzzle's level"),
        Phrase("You will need to suppose something, and see if it fits."),
    ),
)


class RuleSetEntry(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    """The name, as it is shown."""
    summary: str
    """What it is, in a line by which it is offered."""
    description: str
    """What is added once it is chosen."""
    symbols: str
    pegs: int
    colors: int
    guesses: int
    repeats: bool
    guess_repeats: bool
    clues: str


class SettingEntry(Struct, frozen=True, kw_only=True):
    """As much of a `Setting` as a form needs."""

    key: str
    part: Literal["rules", "settings"]
    scope: str
    flag: str
    label: str
    help: str
    kind: Literal["number", "choice", "switch", "text"]
    least: int | None
    most: int | None
    choices: tuple[Alternative, ...]
    default: str | bool | None
    resets: str
    more: bool
    only_in_mode: str


class Catalog(Struct, frozen=True, kw_only=True):
    recipes: tuple[Recipe, ...]
    presets: tuple[RuleSetEntry, ...]
    usual_guesses: dict[str, dict[str, int]]
    """For each rule set, how many guesses a board such as "5x8" gets if nobody says."""
    puzzle_presets: tuple[RuleSetEntry, ...]
    """The same rule sets, as they are offered for puzzles."""
    puzzle_levels: tuple[Alternative, ...]
    most_on_a_worksheet: int
    roles: tuple[Alternative, ...]
    levels: tuple[Alternative, ...]
    fields: tuple[SettingEntry, ...]
    """The rules and settings of rooms and of solo games, apart from the rule set."""
    rival: Alternative
    """The label and the description of a solo race against the computer."""
    local_fields: tuple[str, ...]
    """The keys of the `fields` that people who share one device can choose."""
    most_local_players: int


def catalog() -> Catalog:
    return Catalog(
        recipes=recipes(),
        presets=tuple(rule_set(name) for name in PRESETS),
        usual_guesses={name: _usual_guesses(name) for name in PRESETS},
        puzzle_presets=tuple(_for_puzzles(name) for name in PRESETS),
        puzzle_levels=_shown(_PUZZLE_LEVELS),
        most_on_a_worksheet=MOST_ON_A_WORKSHEET,
        roles=_shown(ROLES),
        levels=_shown(LEVELS),
        fields=tuple(
            _entry(each)
            for each in SETTINGS.values()
            if each.scope != "program" and each.key != "preset"
        ),
        rival=RIVAL.shown(),
        local_fields=tuple(setting.key for setting in OF_LOCAL),
        most_local_players=MOST_PLAYERS,
    )


def _shown(options: tuple[Option, ...]) -> tuple[Alternative, ...]:
    return tuple(each.shown() for each in options)


def _entry(setting: Setting) -> SettingEntry:
    fields = {name: getattr(setting, name) for name in SettingEntry.__struct_fields__}
    fields.update(label=str(setting.label), help=str(setting.help), choices=_shown(setting.choices))
    return SettingEntry(**fields)


def rule_set(name: str) -> RuleSetEntry:
    rules = Rules.preset(name)
    tries = trn("{count} guess.", "{count} guesses.", rules.guesses)
    return RuleSetEntry(
        name=name,
        label=str(PRESETS[name].name),
        summary=str(PRESETS[name].description),
        symbols=rules.symbols,
        description=f"{tries} {_about_clues(rules)}",
        pegs=rules.pegs,
        colors=rules.colors,
        guesses=rules.guesses,
        repeats=rules.repeats,
        guess_repeats=rules.guess_repeats,
        clues=rules.clues,
    )


def _for_puzzles(name: str) -> RuleSetEntry:
    entry, rules = rule_set(name), Rules.preset(name)
    if is_lock(rules):
        summary = trn(
            "The lock puzzle: {count} different digit",
            "The lock puzzle: {count} different digits",
            rules.pegs,
        )
        return replace(entry, summary=summary, description=tr("Each clue is a sentence."))
    return replace(entry, description=_about_clues(rules))


def _about_clues(rules: Rules) -> str:
    if rules.clues == "places":
        return str(MARKS_BY_PLACE)
    return tr('A clue reads "{clue}".', clue=clue_view(rules, _SAMPLE_CLUE).text)


def _usual_guesses(name: str) -> dict[str, int]:
    return {
        f"{pegs}x{colors}": usual_guesses(PRESETS[name], pegs, colors)
        for pegs in range(FEWEST_PEGS, MOST_PEGS + 1)
        for colors in range(FEWEST_COLORS, MOST_COLORS + 1)
    }

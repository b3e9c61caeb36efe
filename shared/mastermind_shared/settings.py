"""One table of every rule and setting that a person can choose.

A row makes the flag, its place in the forms of the terminal and the page, the word for `set`, the
announcement of a change, and the words in a headline. Its key is a field of `RuleSheet` or
`Settings`.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import (
    DEFAULT_PRESET,
    FEWEST_COLORS,
    FEWEST_PEGS,
    MOST_COLORS,
    MOST_GUESSES,
    MOST_PEGS,
    PRESETS,
)
from mastermind_shared.protocol.fields import (
    FEWEST_TEAMS,
    LONGEST_CLOCK,
    MOST_ROUNDS,
    MOST_TEAMS,
    RuleSheet,
    Settings,
)
from mastermind_shared.wording import listed

SettingValue: TypeAlias = str | float | bool | None
"""As `create` and `configure` take it."""
MORE = "More"
"""The page of a form that has what few people change."""


class Alternative(Struct, frozen=True):
    """One of the values to choose from."""

    value: str
    label: str
    description: str = ""
    headline: str = ""
    """The words in a headline, if it is not the usual one."""


class Setting(Struct, frozen=True, kw_only=True):
    key: str
    part: Literal["rules", "settings"] = "settings"
    """Where its value goes in `create` and `configure`."""
    scope: Literal["game", "play", "solo", "room", "program"]
    """Who is offered it.

    - "game": it is part of which game it is, so the solver, the arena and the review have it too.
    - "play": a solo game and a room.
    - "solo", "room": only that one.
    - "program": nobody. A program sets it for them.
    """
    flag: str
    """Spellings are separated by spaces. Empty if only an open room has it."""
    label: str
    help: str
    kind: Literal["number", "choice", "switch", "text"] = "switch"
    least: int | None = None
    most: int | None = None
    unit: str = ""
    """Set for a number of seconds, which may have a fraction."""
    choices: tuple[Alternative, ...] = ()
    default: str | bool | None = False
    """None means the rule set's own value for a rule, and "off" for a setting."""
    resets: str = ""
    """The key of a rule that follows from this one, and is let go of when this one changes."""
    more: bool = True
    """Whether a form keeps it on the page `MORE`."""
    only_in_mode: str = ""
    """The one mode in which it means anything, if there is one. Only then do forms show it."""
    access: bool = False
    """Whether it is about who may come in or speak, and so can change during play."""
    headline: str = ""
    """Its words when it is on, with `{value}` for a number. The rules have their own title."""
    headline_of_one: str = ""
    """Those for the number 1, if they differ."""

    @property
    def meanings(self) -> dict[str, str]:
        return meanings_of(self.choices)

    def value_in(self, sheet: RuleSheet, settings: Settings) -> SettingValue:
        value: SettingValue = getattr(sheet if self.part == "rules" else settings, self.key)
        return value

    def in_words(self, value: SettingValue) -> str:
        """Such as "on", "30 s a guess" or "Race, on a board each"."""
        if value is None or value is False:
            return "off"
        if value is True:
            return "on"
        if isinstance(value, str):
            return next((each.label for each in self.choices if each.value == value), value)
        return f"{value:g} {self.unit}".strip()

    def in_headline(self, value: SettingValue) -> str:
        """Empty for the usual value."""
        if value == self.default:
            return ""
        if self.choices:
            return next(each.headline for each in self.choices if each.value == value)
        if value == 1 and self.headline_of_one:
            return self.headline_of_one
        return self.headline.format(value=value)


def meanings_of(alternatives: tuple[Alternative, ...]) -> dict[str, str]:
    """What each value stands for, to show beside it where the value itself is typed."""
    return {each.value: each.description or each.label for each in alternatives}


_ROWS = (
    Setting(
        key="preset",
        part="rules",
        scope="game",
        flag="--rules",
        label="Rules",
        help="The board, and how its clues are worded.",
        kind="choice",
        choices=tuple(Alternative(name, each.description) for name, each in PRESETS.items()),
        default=DEFAULT_PRESET,
        more=False,
    ),
    Setting(
        key="pegs",
        part="rules",
        scope="game",
        flag="--pegs",
        label="Pegs",
        help="How long the code is.",
        kind="number",
        least=FEWEST_PEGS,
        most=MOST_PEGS,
        default=None,
    ),
    Setting(
        key="colors",
        part="rules",
        scope="game",
        flag="--colors --colours",
        label="Colors",
        help="How many colors or digits there are.",
        kind="number",
        least=FEWEST_COLORS,
        most=MOST_COLORS,
        default=None,
        resets="symbols",
    ),
    Setting(
        key="symbols",
        part="rules",
        scope="game",
        flag="--symbols",
        label="Symbols",
        help="Colors, digits or letters; _ is a hole.",
        kind="text",
        most=MOST_COLORS,
        default=None,
        resets="colors",
    ),
    Setting(
        key="guesses",
        part="rules",
        scope="game",
        flag="--guesses",
        label="Guesses",
        help="How many tries you get.",
        kind="number",
        least=1,
        most=MOST_GUESSES,
        default=None,
    ),
    Setting(
        key="repeats",
        part="rules",
        scope="game",
        flag="--no-repeats",
        label="Repeats",
        help="A code may use a color more than once.",
        default=None,
        resets="guess_repeats",
    ),
    Setting(
        key="guess_repeats",
        part="rules",
        scope="game",
        flag="--guess-repeats",
        label="Guess repeats",
        help="A guess may use a color more than once.",
        default=None,
    ),
    Setting(
        key="clues",
        part="rules",
        scope="game",
        flag="--clues",
        label="Clues",
        help="Counts or, easier, a mark for each place.",
        kind="choice",
        choices=(
            Alternative("counts", "Counts", "How many pegs are right, but not which."),
            Alternative("places", "By place", "Easier: a mark for each place, as in Wordle."),
        ),
        default=None,
    ),
    Setting(
        key="rounds",
        scope="room",
        flag="--rounds",
        label="Rounds",
        help="Play a match of this many rounds.",
        kind="number",
        least=1,
        most=MOST_ROUNDS,
        default=None,
        more=False,
        headline="{value} rounds",
        headline_of_one="1 round",
    ),
    Setting(
        key="hard",
        scope="game",
        flag="--hard",
        label="Hard mode",
        help="Every guess must fit all of the clues so far.",
        more=False,
        headline="hard mode",
    ),
    Setting(
        key="evasive",
        scope="solo",
        flag="--evasive",
        label="Evasive",
        help="The computer never settles on a code.",
        more=False,
        headline="evasive maker",
    ),
    Setting(
        key="rotate",
        scope="room",
        flag="--rotate",
        label="Rotate maker",
        help="Players take turns to make the code.",
        headline="rotating maker",
    ),
    Setting(
        key="mode",
        scope="room",
        flag="--mode",
        label="How to play",
        help="Race each other, win together, duel, or play in teams.",
        kind="choice",
        choices=(
            Alternative("race", "Race, on a board each"),
            Alternative("coop", "Together, on one board", headline="one shared board"),
            Alternative("duel", "Duel, with a code each", headline="duel"),
            Alternative("teams", "Teams, on a board each"),
        ),
        default="race",
        more=False,
    ),
    Setting(
        key="teams",
        scope="room",
        flag="--teams",
        label="Teams",
        help="How many teams race each other.",
        kind="number",
        least=FEWEST_TEAMS,
        most=MOST_TEAMS,
        default=None,
        more=False,
        only_in_mode="teams",
        headline="{value} teams",
    ),
    Setting(
        key="clock",
        scope="room",
        flag="--clock",
        label="Clock",
        help="Seconds for each guess.",
        kind="number",
        least=1,
        most=LONGEST_CLOCK,
        unit="s a guess",
        default=None,
        more=False,
        headline="{value:g} s a guess",
    ),
    Setting(
        key="strict",
        scope="play",
        flag="--strict",
        label="Strict",
        help="Typing an unknown color loses the round.",
        headline="strict",
    ),
    Setting(
        key="hints",
        scope="room",
        flag="--hints",
        label="Hints",
        help="Players may ask what their clues prove.",
        headline="hints allowed",
    ),
    Setting(
        key="show_pegs",
        scope="room",
        flag="--show-pegs",
        label="Show pegs",
        help="Watchers see every guess, even a winning one. Keep the TV from racers.",
        headline="spectators see pegs",
    ),
    Setting(
        key="locked",
        scope="room",
        flag="",
        label="Locked",
        help="Newcomers can only watch.",
        access=True,
        headline="locked",
    ),
    Setting(
        key="muted",
        scope="room",
        flag="--muted",
        label="Chat muted",
        help="Only the room's owner can chat.",
        access=True,
        headline="chat muted",
    ),
    Setting(
        key="unlisted",
        scope="room",
        flag="--unlisted",
        label="Unlisted",
        help="People need the room's code to find it.",
        access=True,
        headline="unlisted",
    ),
    Setting(
        key="solo",
        scope="program",
        flag="",
        label="Solo",
        help="The room is only there for one person to play the computer in.",
    ),
    Setting(
        key="local",
        scope="program",
        flag="",
        label="One device",
        help="All of the room's players share one device.",
    ),
)
SETTINGS = {row.key: row for row in _ROWS}
"""By key, in the order of the forms and the headlines."""
OF_A_GAME = tuple(row for row in _ROWS if row.scope == "game")
OF_SOLO = tuple(row for row in _ROWS if row.scope in ("game", "play", "solo"))
OF_A_ROOM = tuple(row for row in _ROWS if row.scope in ("game", "play", "room"))
OF_LOCAL = (*OF_A_GAME, SETTINGS["strict"], SETTINGS["hints"])
"""What people who share one device can choose."""
GUESS_VARIANTS = tuple(row for row in OF_A_GAME if row.part == "settings")
"""The variants that limit which guesses are allowed, such as hard mode."""

# What a form asks beside the settings: a person's part, and how a computer plays.
ROLES = (
    Alternative("breaker", "Break the code"),
    Alternative("maker", "Make the code"),
    Alternative("spectator", "Just watch"),
)
LEVELS = (
    Alternative("easy", "Easy", "Remembers only the latest clues."),
    Alternative("normal", "Normal", "Always guesses a code that fits the clues."),
    Alternative("best", "Best", "Plays the strongest guess that it can find."),
)
EXTRAS = (
    Alternative("double_time", "Double time", headline="double time"),
    Alternative("no_clock", "No clock", headline="no clock"),
    Alternative("hints", "Hints", headline="hints allowed"),
    Alternative("nothing", "Nothing extra"),
)
"""What the owner can allow one player."""
RIVAL = Alternative("rival", "Rival", "Race the computer, turn for turn.")


def guess_variants(game: Game) -> dict[str, bool]:
    """Whether each of `GUESS_VARIANTS` is on, by its key."""
    return {row.key: getattr(game, row.key) for row in GUESS_VARIANTS}


def guess_variants_in_words(switches: Game | Settings) -> str:
    """Such as "hard mode". Empty if none is on."""
    headlines = [row.headline for row in GUESS_VARIANTS if getattr(switches, row.key)]
    return listed(headlines) if headlines else ""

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
from mastermind_shared.language import Phrase, Plural, Typed
from mastermind_shared.protocol.fields import (
    FEWEST_TEAMS,
    LONGEST_CLOCK,
    MOST_ROUNDS,
    MOST_TEAMS,
    RuleSheet,
    Settings,
)
from mastermind_shared.wording import decimal, listed

SettingValue: TypeAlias = str | float | bool | None
"""As `create` and `configure` take it."""
MORE = Phrase("More", "a page of further settings")
"""The page of a form that has what few people change."""
ON = Typed("on", "value of a setting")
OFF = Typed("off", "value of a setting")


class Alternative(Struct, frozen=True):
    """One of the values to choose from, as a view has it."""

    value: str
    label: str
    description: str = ""


class Option(Struct, frozen=True):
    """The same, as a table has it."""

    value: str
    label: Phrase
    description: Phrase | None = None
    headline: Phrase | None = None
    """The words in a headline, if it is not the usual one."""

    def shown(self) -> Alternative:
        return Alternative(self.value, str(self.label), str(self.description or ""))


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
    label: Phrase
    help: Phrase
    kind: Literal["number", "choice", "switch", "text"] = "switch"
    least: int | None = None
    most: int | None = None
    unit: Phrase | None = None
    """Set for a number of seconds, which may have a fraction. It is the headline too."""
    choices: tuple[Option, ...] = ()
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
    headline: Phrase | Plural | None = None
    """Its words when it is on. The rules have their own title."""

    @property
    def meanings(self) -> dict[str, str]:
        return meanings_of(self.choices)

    def value_in(self, sheet: RuleSheet, settings: Settings) -> SettingValue:
        value: SettingValue = getattr(sheet if self.part == "rules" else settings, self.key)
        return value

    def in_words(self, value: SettingValue) -> str:
        """Such as "on", "30 s a guess" or "Race, on a board each"."""
        if value is None or value is False:
            return str(OFF)
        if value is True:
            return str(ON)
        if isinstance(value, str):
            return next((str(each.label) for each in self.choices if each.value == value), value)
        if self.unit:
            return str(self.unit.with_values(seconds=decimal(value)))
        return decimal(value)

    def in_headline(self, value: SettingValue) -> str:
        """Empty for the usual value."""
        if value == self.default:
            return ""
        if self.choices:
            return next(str(each.headline or "") for each in self.choices if each.value == value)
        if self.unit:
            return self.in_words(value)
        if isinstance(self.headline, Plural):
            return str(self.headline.of(int(value or 0)))
        return str(self.headline or "")


def meanings_of(options: tuple[Option, ...]) -> dict[str, str]:
    """What each value stands for, to show beside it where the value itself is typed."""
    return {each.value: str(each.description or each.label) for each in options}


_ROWS = (
    Setting(
        key="preset",
        part="rules",
        scope="game",
        flag="--rules",
        label=Phrase("Rules", "a setting"),
        help=Phrase("The board, and how its clues are worded."),
        kind="choice",
        choices=tuple(Option(name, each.description) for name, each in PRESETS.items()),
        default=DEFAULT_PRESET,
        more=False,
    ),
    Setting(
        key="pegs",
        part="rules",
        scope="game",
        flag="--pegs",
        label=Phrase("Pegs", "a setting"),
        help=Phrase("How long the code is."),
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
        label=Phrase("Colors", "a setting"),
        help=Phrase("How many colors or digits there are."),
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
        label=Phrase("Symbols", "a setting"),
        help=Phrase("Colors, digits or letters; _ is a hole."),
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
        label=Phrase("Guesses", "a setting"),
        help=Phrase("How many tries you get."),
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
        label=Phrase("Repeats", "a setting"),
        help=Phrase("A code may use a color more than once."),
        default=None,
        resets="guess_repeats",
    ),
    Setting(
        key="guess_repeats",
        part="rules",
        scope="game",
        flag="--guess-repeats",
        label=Phrase("Guess repeats", "a setting"),
        help=Phrase("A guess may use a color more than once."),
        default=None,
    ),
    Setting(
        key="clues",
        part="rules",
        scope="game",
        flag="--clues",
        label=Phrase("Clues", "a setting"),
        help=Phrase("Counts or, easier, a mark for each place."),
        kind="choice",
        choices=(
            Option(
                "counts",
                Phrase("Counts", "a kind of clue"),
                Phrase("How many pegs are right, but not which."),
            ),
            Option(
                "places",
                Phrase("By place", "a kind of clue"),
                Phrase("Easier: a mark for each place, as in Wordle."),
            ),
        ),
        default=None,
    ),
    Setting(
        key="rounds",
        scope="room",
        flag="--rounds",
        label=Phrase("Rounds", "a setting"),
        help=Phrase("Play a match of this many rounds."),
        kind="number",
        least=1,
        most=MOST_ROUNDS,
        default=None,
        more=False,
        headline=Plural("{count} round", "{count} rounds"),
    ),
    Setting(
        key="hard",
        scope="game",
        flag="--hard",
        label=Phrase("Hard mode", "a setting"),
        help=Phrase("Every guess must fit all of the clues so far."),
        more=False,
        headline=Phrase("hard mode", "in a list of what is switched on"),
    ),
    Setting(
        key="evasive",
        scope="solo",
        flag="--evasive",
        label=Phrase("Evasive", "a setting"),
        help=Phrase("The computer never settles on a code."),
        more=False,
        headline=Phrase("evasive maker", "in a list of what is switched on"),
    ),
    Setting(
        key="rotate",
        scope="room",
        flag="--rotate",
        label=Phrase("Rotate maker", "a setting"),
        help=Phrase("Players take turns to make the code."),
        headline=Phrase("rotating maker", "in a list of what is switched on"),
    ),
    Setting(
        key="mode",
        scope="room",
        flag="--mode",
        label=Phrase("How to play", "a setting"),
        help=Phrase("Race each other, win together, duel, or play in teams."),
        kind="choice",
        choices=(
            Option("race", Phrase("Race, on a board each")),
            Option(
                "coop",
                Phrase("Together, on one board"),
                headline=Phrase("one shared board", "in a list of what is switched on"),
            ),
            Option(
                "duel",
                Phrase("Duel, with a code each"),
                headline=Phrase("duel", "in a list of what is switched on"),
            ),
            Option("teams", Phrase("Teams, on a board each")),
        ),
        default="race",
        more=False,
    ),
    Setting(
        key="teams",
        scope="room",
        flag="--teams",
        label=Phrase("Teams", "a setting"),
        help=Phrase("How many teams race each other."),
        kind="number",
        least=FEWEST_TEAMS,
        most=MOST_TEAMS,
        default=None,
        more=False,
        only_in_mode="teams",
        headline=Plural("{count} team", "{count} teams"),
    ),
    Setting(
        key="clock",
        scope="room",
        flag="--clock",
        label=Phrase("Clock", "a setting"),
        help=Phrase("Seconds for each guess."),
        kind="number",
        least=1,
        most=LONGEST_CLOCK,
        unit=Phrase("{seconds} s a guess"),
        default=None,
        more=False,
    ),
    Setting(
        key="strict",
        scope="play",
        flag="--strict",
        label=Phrase("Strict", "a setting"),
        help=Phrase("Typing an unknown color loses the round."),
        headline=Phrase("strict", "in a list of what is switched on"),
    ),
    Setting(
        key="hints",
        scope="room",
        flag="--hints",
        label=Phrase("Hints", "a setting"),
        help=Phrase("Players may ask what their clues prove."),
        headline=Phrase("hints allowed", "in a list of what is switched on"),
    ),
    Setting(
        key="show_pegs",
        scope="room",
        flag="--show-pegs",
        label=Phrase("Show pegs", "a setting"),
        help=Phrase("Watchers see every guess, even a winning one. Keep the TV from racers."),
        headline=Phrase("spectators see pegs", "in a list of what is switched on"),
    ),
    Setting(
        key="locked",
        scope="room",
        flag="",
        label=Phrase("Locked", "a setting"),
        help=Phrase("Newcomers can only watch."),
        access=True,
        headline=Phrase("locked", "in a list of what is switched on"),
    ),
    Setting(
        key="muted",
        scope="room",
        flag="--muted",
        label=Phrase("Chat muted", "a setting"),
        help=Phrase("Only the room's owner can chat."),
        access=True,
        headline=Phrase("chat muted", "in a list of what is switched on"),
    ),
    Setting(
        key="unlisted",
        scope="room",
        flag="--unlisted",
        label=Phrase("Unlisted", "a setting"),
        help=Phrase("People need the room's code to find it."),
        access=True,
        headline=Phrase("unlisted", "in a list of what is switched on"),
    ),
    Setting(
        key="solo",
        scope="program",
        flag="",
        label=Phrase("Solo", "a setting"),
        help=Phrase("The room is only there for one person to play the computer in."),
    ),
    Setting(
        key="local",
        scope="program",
        flag="",
        label=Phrase("One device", "a setting"),
        help=Phrase("All of the room's players share one device."),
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
    Option("breaker", Phrase("Break the code")),
    Option("maker", Phrase("Make the code")),
    Option("spectator", Phrase("Just watch")),
)
LEVELS = (
    Option(
        "easy",
        Phrase("Easy", "a computer player's level"),
        Phrase("Remembers only the latest clues."),
    ),
    Option(
        "normal",
        Phrase("Normal", "a computer player's level"),
        Phrase("Always guesses a code that fits the clues."),
    ),
    Option(
        "best",
        Phrase("Best", "a computer player's level"),
        Phrase("Plays the strongest guess that it can find."),
    ),
)
EXTRAS = (
    Option(
        "double_time",
        Phrase("Double time"),
        headline=Phrase("double time", "in a list of what is switched on"),
    ),
    Option(
        "no_clock",
        Phrase("No clock"),
        headline=Phrase("no clock", "in a list of what is switched on"),
    ),
    Option(
        "hints",
        Phrase("Hints", "a setting"),
        headline=Phrase("hints allowed", "in a list of what is switched on"),
    ),
    Option("nothing", Phrase("Nothing extra")),
)
"""What the owner can allow one player."""
RIVAL = Option("rival", Phrase("Rival", "a setting"), Phrase("Race the computer, turn for turn."))


def guess_variants(game: Game) -> dict[str, bool]:
    """Whether each of `GUESS_VARIANTS` is on, by its key."""
    return {row.key: getattr(game, row.key) for row in GUESS_VARIANTS}


def guess_variants_in_words(switches: Game | Settings) -> str:
    """Such as "hard mode". Empty if none is on."""
    headlines = [str(row.headline) for row in GUESS_VARIANTS if getattr(switches, row.key)]
    return listed(headlines) if headlines else ""

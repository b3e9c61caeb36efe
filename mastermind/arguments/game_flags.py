"""The flags that say which game is played. Most are made from the table of settings."""

from collections.abc import Iterable

from mastermind.arguments import values
from mastermind.arguments.flag import Flag, file_flag, number_flag
from mastermind_shared.language import Phrase
from mastermind_shared.settings import (
    GUESS_VARIANTS,
    MORE,
    OF_A_GAME,
    OF_A_ROOM,
    OF_LOCAL,
    OF_SOLO,
    Setting,
)

_HELP_WHEN_OFF = {"--no-repeats": "no color comes twice in a code"}
"""A flag that turns a setting off can have help of its own, since the setting's is the opposite."""


def _flag_of(setting: Setting) -> Flag:
    flag = Flag(
        setting.flag, setting.help, default=setting.default, label=setting.label, setting=setting
    )
    if flag.turns_off:
        return flag._replace(help=_HELP_WHEN_OFF.get(flag.name, f"turn this off: {flag.clause}"))
    if setting.kind == "switch":
        return flag
    if setting.kind == "text":
        return flag._replace(value_name="TEXT", parse=values.plain_text)
    if setting.kind == "choice":
        name = flag.name.removeprefix("--").upper()
        choices = tuple(each.value for each in setting.choices)
        return flag._replace(value_name=name, parse=str.lower, choices=choices)

    assert setting.least is not None and setting.most is not None
    flag = flag._replace(help=f"{flag.clause}, {setting.least} to {setting.most}", value_name="N")
    if setting.part == "rules":  # `Rules` checks the range, which depends on the rule set.
        return flag._replace(parse=values.whole_number)
    if setting.unit:
        seconds = values.seconds(setting.least, setting.most)
        return flag._replace(value_name="SECONDS", parse=seconds)
    return flag._replace(parse=values.between(setting.least, setting.most))


def _flags_of(settings: Iterable[Setting]) -> tuple[Flag, ...]:
    return tuple(_flag_of(setting) for setting in settings if setting.flag)


BOARD = _flags_of(setting for setting in OF_A_GAME if setting.part == "rules")
VARIANT_FLAGS = _flags_of(GUESS_VARIANTS)
GAME_FLAGS = (*BOARD, *VARIANT_FLAGS)
SOLO_FLAGS = _flags_of(OF_SOLO)
LOCAL_FLAGS = _flags_of(OF_LOCAL)
ROOM_FLAGS = _flags_of(OF_A_ROOM)

SEED = Flag(
    "--seed",
    Phrase("The same secrets on any machine."),
    value_name="TEXT",
    parse=values.plain_text,
    label=Phrase("Seed", "a setting"),
    unset=Phrase("random", "a setting that is left out"),
    page=MORE,
)
COUNT = Flag(
    "--count",
    Phrase("Show how many codes are left."),
    label=Phrase("Count codes", "a setting"),
    page=MORE,
)
FACTS = Flag(
    "--facts",
    Phrase("Keep what the clues prove beside the board."),
    label=Phrase("Keep facts", "a setting"),
    page=MORE,
)
PAST_GAME = (
    file_flag("file", "rows such as 1122 1 0, or a JSON export (default: your games)"),
    Flag("--of", "only this player's games", value_name="NAME"),
    number_flag("--round", "only this round", least=1, most=10**6),
    *BOARD,
)

GAMES = number_flag("--games", "play this many seeded secrets", least=1, most=10**6)
TIMEOUT = Flag(
    "--timeout",
    "seconds for a bot's guess",
    value_name="SECONDS",
    parse=values.seconds(0.01, 3600),
    default=5,
)

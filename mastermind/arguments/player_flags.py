"""The flags for a player, their screen and their reports."""

from mastermind.arguments import values
from mastermind.arguments.flag import Flag

NAME = Flag("--name", "what the game calls you", value_name="NAME", label="Name")
PLAIN = Flag("--plain", "line mode: no full screen, suits pipes and screen readers")
LANGUAGE = Flag(
    "--language",
    "the language of all that you read, such as es, fr or de",
    value_name="CODE",
    parse=values.language,
)
LOOK = (
    Flag("--colorblind", "colors that color-blind players can tell apart", label="Color-blind"),
    Flag("--ascii", "draw without Unicode", label="ASCII only"),
    Flag("--no-bell", "no bell when it becomes your turn", label="Silent"),
    LANGUAGE,
)
PLAYING = (NAME, PLAIN, *LOOK)

JSON = Flag("--json", "print JSON")
DETAILS = Flag("--details", "give the figures: guesses lost, luck and par")

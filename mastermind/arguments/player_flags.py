"""The flags for a player, their screen and their reports."""

from mastermind.arguments import values
from mastermind.arguments.flag import Flag
from mastermind_shared.language import Phrase

NAME = Flag(
    "--name",
    Phrase("What the game calls you."),
    value_name="NAME",
    label=Phrase("Name", "a setting"),
)
PLAIN = Flag("--plain", "line mode: no full screen, suits pipes and screen readers")
LANGUAGE = Flag(
    "--language",
    Phrase("The language of all that you read."),
    value_name="CODE",
    parse=values.language,
    label=Phrase("Language", "a setting"),
    unset=Phrase("as the system", "which language to speak"),
)
LOOK = (
    Flag(
        "--colorblind",
        Phrase("Colors that color-blind players can tell apart."),
        label=Phrase("Color-blind", "a setting"),
    ),
    Flag("--ascii", Phrase("Draw without Unicode."), label=Phrase("ASCII only", "a setting")),
    Flag(
        "--no-bell",
        Phrase("No bell when it becomes your turn."),
        label=Phrase("Silent", "a setting"),
    ),
    LANGUAGE,
)
PLAYING = (NAME, PLAIN, *LOOK)

JSON = Flag("--json", "print JSON")
DETAILS = Flag("--details", "give the figures: guesses lost, luck and par")

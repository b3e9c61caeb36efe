"""The flags for a player, their screen and their reports."""

from mastermind.arguments.option import Option

NAME = Option("--name", "your name, if not your login", value_name="NAME", label="Name")
PLAIN = Option("--plain", "line mode: no full screen, suits pipes and screen readers")
LOOK = (
    Option("--colorblind", "colors that color-blind players can tell apart", label="Color-blind"),
    Option("--ascii", "draw without Unicode", label="ASCII only"),
    Option("--no-bell", "no bell when it becomes your turn", label="Silent"),
)
PLAYING = (NAME, PLAIN, *LOOK)

JSON = Option("--json", "print JSON")
DETAILS = Option("--details", "give the figures: guesses lost, luck and par")

"""A player's attempt at one exercise or game, and the two ways in which the lessons ask."""

from typing import Literal

from msgspec import Struct

from mastermind_shared.activities.activity import ActivityQuestion
from mastermind_shared.game.scoring import Code
from mastermind_shared.view.actions import BACK, HINT, SKIP
from mastermind_shared.view.prose import Page, Remark

_HELP = Page(
    "Help with the lessons",
    [
        "I have a secret code of colored pegs. You guess it, and each guess gets a clue.",
        "A black means: one peg is a right color in the right place.",
        "A white means: one peg is a right color in the wrong place.",
        "A clue never says which peg.",
        "",
        "Type your answer, then press Enter. For a color, type its name or its first letter.",
        "",
        Remark("You can also type", "strong"),
        "hint   Get a little help",
        "skip   See the answer, and go on",
        "back   Pick another lesson",
        "quit   Stop, and keep your place",
    ],
)

PAUSE = ActivityQuestion(
    label="Press Enter to go on.", kind="pause", actions=(SKIP,), submit="go on", help=_HELP
)
"""It keeps a result in sight until the player has read it."""


class Attempt(Struct, frozen=True):
    seed: str
    number: int = 1
    """It counts the attempts, so that each game has a secret of its own."""
    outcome: Literal["solved", "skipped", "lost"] | None = None
    guesses: tuple[Code, ...] = ()
    hints: int = 0
    """How many were given since the last guess."""
    questioned: Code | None = None
    """A guess that cannot be the code. It is played if it is given again."""

    def next(self) -> "Attempt":
        return Attempt(self.seed, self.number + 1)


def lesson_question(label: str, kind: Literal["text", "code"] = "text") -> ActivityQuestion:
    """A question with a hint and a way out."""
    return ActivityQuestion(
        label=label,
        kind=kind,
        status='Stuck? Type "hint" or "skip".',
        actions=(HINT, SKIP, BACK),
        submit="answer",
        help=_HELP,
    )

"""A player's attempt at one exercise or game, and the ways in which the lessons ask."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion
from mastermind_shared.activities.tapping import ForTyping, TapRow, about_commands
from mastermind_shared.game.scoring import Code
from mastermind_shared.view.actions import BACK, HINT, SKIP
from mastermind_shared.view.prose import Page

_Outcome: TypeAlias = Literal["solved", "skipped", "lost"]

_HELP = Page(
    "Help with the lessons",
    [
        "I have a secret code of colored pegs. You guess it, and each guess gets a clue.",
        "A black means: one peg is a right color in the right place.",
        "A white means: one peg is a right color in the wrong place.",
        "Blacks and whites are both called marks. A clue never says which peg.",
        "The places are 1, 2, 3 and 4, from the left.",
        "",
        ForTyping(
            "Type your answer, then press Enter. For a color, type its name or its first letter.",
            "Hint gives you a little help, and Skip shows the answer. Your place is kept.",
        ),
        "",
        *about_commands(
            "You can also type",
            "hint   Get a little help, and then more",
            "skip   See the answer, and go on",
            "back   Pick another lesson",
            "quit   Stop, and keep your place",
        ),
    ],
)

PAUSE = ActivityQuestion(
    label="Press Enter to go on.",
    kind="pause",
    actions=(SKIP, BACK),
    submit="go on",
    help=_HELP,
    buttons={SKIP.word: "", BACK.word: "Lessons"},
)
"""It keeps a result in sight until the player has read it."""
SEE_WHY = replace(PAUSE, label="Press Enter to see why.", submit=ForTyping("go on", "see why"))


class Attempt(Struct, frozen=True):
    seed: str
    number: int = 1
    """It counts the attempts, so that each game has a secret of its own."""
    outcome: _Outcome | None = None
    page: int = 0
    """How many pauses have been passed: before the question, or since the outcome."""
    guesses: tuple[Code, ...] = ()
    hints: int = 0
    """How many were given since the last guess."""
    questioned: Code | None = None
    """A guess that was just objected to. In a game, it is played if it is given again."""

    def next(self) -> "Attempt":
        return Attempt(self.seed, self.number + 1)

    def ended(self, outcome: _Outcome) -> "Attempt":
        return replace(self, outcome=outcome, page=0)


def lesson_question(label: str, *taps: TapRow) -> ActivityQuestion:
    """A question with a hint and a way out. Without `taps`, it asks for a guess."""
    return ActivityQuestion(
        label=label,
        kind="text" if taps else "code",
        status=ForTyping('Stuck? Type "hint" or "skip".'),
        actions=(HINT, SKIP, BACK),
        submit="answer" if taps else ForTyping("answer", "guess"),
        help=_HELP,
        taps=taps,
        buttons={BACK.word: "Lessons"},
    )

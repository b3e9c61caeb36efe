"""A player's attempt at one exercise or game, and the ways in which the lessons ask."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityQuestion
from mastermind_shared.activities.tapping import ForTyping, TapRow, you_can_also_type
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import cached_by_language, tr, trc
from mastermind_shared.view.actions import BACK, HINT, QUIT, SKIP
from mastermind_shared.view.prose import Page, PageLine

_Outcome: TypeAlias = Literal["solved", "skipped", "lost"]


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
    answer = trc("what Enter does", "answer")
    return ActivityQuestion(
        label=label,
        kind="text" if taps else "code",
        status=ForTyping(tr('Stuck? Type "{hint}" or "{skip}".', hint=HINT.typed, skip=SKIP.typed)),
        actions=(HINT, SKIP, BACK),
        submit=answer if taps else ForTyping(answer, trc("what Enter does", "guess")),
        help=_help(),
        taps=taps,
        buttons={BACK.word: tr("Lessons")},
    )


def pause() -> ActivityQuestion:
    """It keeps a result in sight until the player has read it."""
    return ActivityQuestion(
        label=tr("Press Enter to go on."),
        kind="pause",
        actions=(SKIP, BACK),
        submit=trc("what Enter does", "go on"),
        help=_help(),
        buttons={SKIP.word: "", BACK.word: tr("Lessons")},
    )


def see_why() -> ActivityQuestion:
    usual = pause()
    submit = ForTyping(usual.submit, trc("what Enter does", "see why"))
    return replace(usual, label=tr("Press Enter to see why."), submit=submit)


@cached_by_language
def _help() -> Page:
    helps = {
        HINT.typed: tr("Get a little help, and then more"),
        SKIP.typed: tr("See the answer, and go on"),
        BACK.typed: tr("Pick another lesson"),
        QUIT.typed: tr("Stop, and keep your place"),
    }
    how = ForTyping(
        tr("Type your answer, then press Enter. For a color, type its name or its letter."),
        tr("Hint gives you a little help, and Skip shows the answer. Your place is kept."),
    )
    lines: list[PageLine] = [
        tr("I have a secret code of colored pegs. You guess it, and each guess gets a clue."),
        tr("A black means: one peg is a right color in the right place."),
        tr("A white means: one peg is a right color in the wrong place."),
        tr("Blacks and whites are both called marks. A clue never says which peg."),
        tr("The places are 1, 2, 3 and 4, from the left."),
    ]
    return Page(tr("Help with the lessons"), [*lines, "", how, "", *you_can_also_type(helps)])

"""Exercises on choosing a guess: see how two guesses split the codes that are left, then pick."""

from dataclasses import dataclass

from msgspec.structs import replace

from mastermind_shared.activities.activity import ActivityView, Replies
from mastermind_shared.activities.lessons.attempt import Attempt, lesson_question, pause
from mastermind_shared.activities.lessons.exercise import RULES, Exercise
from mastermind_shared.activities.tapping import Tap, TapRow
from mastermind_shared.game.notation import words
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.language import Typed, tr, trn
from mastermind_shared.protocol.fields import Row
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.reasons import Passage
from mastermind_shared.view.rules import row_views
from mastermind_shared.wording import all_of, any_of

_TURNS = (
    Typed("first, 1st, left", "the first of two guesses"),
    Typed("second, 2nd, last, right", "the second of two guesses"),
)


@dataclass(frozen=True, kw_only=True)
class ChooseAGuess(Exercise):
    """Any guess that does as well as the better of the two is right.

    The board has one guess on top. Each row is a code, with the clue that it would give.
    """

    codes: tuple[Code, ...]
    options: tuple[Code, Code]

    @property
    def question(self) -> str:
        first, second = self.options
        return tr("Which is better, {first} or {second}?", first=first, second=second)

    @property
    def taps(self) -> list[TapRow]:
        first, second = self.options
        return [TapRow((Tap("1", first, pegs=first), Tap("2", second, pegs=second)))]

    def answer(self, attempt: Attempt, text: str, replies: Replies) -> Attempt:
        tried = replace(attempt, questioned=self._read(text), hints=0)
        return super().answer(tried, text, replies)

    def hints(self, attempt: Attempt) -> list[Passage]:
        return [self._at_worst(guess) for guess in self.options]

    def objection(self, text: str) -> str | None:
        guess = self._read(text)
        better, _ = self._better_and_worse()
        if len(self._biggest_group(guess)) <= len(self._biggest_group(better)):
            return None
        return self._what_if(guess)

    def solution(self) -> list[Passage]:
        return [self._at_worst(guess) for guess in self._better_and_worse()]

    def _read(self, text: str) -> Code:
        """A guess, or one of the two by its turn, as in "2" or "the second one"."""
        named = [
            self.options[turn - 1]
            for turn, name in enumerate(_TURNS, 1)
            if any(word == str(turn) or name.matches(word) for word in words(text))
        ]
        return named[0] if len(named) == 1 else RULES.parse(text)

    def _opening(self, board: BoardScene, attempt: Attempt) -> ActivityView:
        """The codes, the clues that they would give to each guess, and then the question."""
        if attempt.page == 0:
            board = self._introduced(board)
            codes = Remark(tr("Say that my code is {codes}.", codes=any_of(self.codes)))
            return ActivityView(replace(board, remarks=[codes, *board.remarks]), pause())
        if attempt.page <= len(self.options):
            what_if = Remark(self._what_if(self.options[attempt.page - 1]))
            return ActivityView(replace(board, remarks=[what_if]), pause())
        question = lesson_question(self.question, *self.taps)
        if attempt.questioned:  # Its rows, and the objection to it, fill a small window.
            return ActivityView(board, replace(question, status=""))
        counts = [Remark(self._clues_counted(guess)) for guess in self.options]
        return ActivityView(replace(board, remarks=counts), question)

    def _board(self, title: str, attempt: Attempt) -> BoardScene:
        board = BoardScene(title, RULES, caption=tr("hidden code"), is_fitted=True)
        guess = self._guess_on_show(attempt)
        if guess is None:
            return board
        return replace(
            board,
            rows=row_views(RULES, [Row.of(code, score(code, guess)) for code in self.codes]),
            secret=guess,
            caption=tr("your guess"),
            introduction=tr("The clue that each code would give to {guess}:", guess=guess),
            rows_discussed=len(self.codes),
        )

    def _guess_on_show(self, attempt: Attempt) -> Code | None:
        if attempt.outcome:
            return self._better_and_worse()[attempt.page]
        if attempt.hints:
            return self.options[attempt.hints - 1]
        if 1 <= attempt.page <= len(self.options):
            return self.options[attempt.page - 1]
        return attempt.questioned

    def _what_if(self, guess: Code) -> str:
        alike = self._biggest_group(guess)
        if len(alike) == 1:
            return tr("If you guess {guess}, each code gives a different clue.", guess=guess)
        return tr(
            "If you guess {guess}, codes {numbers} give the same clue.",
            guess=guess,
            numbers=all_of(alike),
        )

    def _clues_counted(self, guess: Code) -> str:
        clues = len(self._groups(guess))
        if clues == 1:
            return tr("{guess} always gets the same clue.", guess=guess)
        return trn(
            "{guess} can get {count} clue.",
            "{guess} can get {count} different clues.",
            clues,
            guess=guess,
        )

    def _at_worst(self, guess: Code) -> Passage:
        alike = len(self._biggest_group(guess))
        if alike == 1:
            text = tr("After {guess}, the clue tells you which code is mine.", guess=guess)
        else:
            text = trn(
                "After {guess}, you may still not know which of {count} code is mine.",
                "After {guess}, you may still not know which of {count} codes is mine.",
                alike,
                guess=guess,
            )
        return Passage(text)

    def _better_and_worse(self) -> list[Code]:
        return sorted(self.options, key=lambda guess: len(self._biggest_group(guess)))

    def _biggest_group(self, guess: Code) -> list[int]:
        return max(self._groups(guess), key=len)

    def _groups(self, guess: Code) -> list[list[int]]:
        """The numbers of the codes, sorted into a group for each clue that they would give."""
        groups: dict[Feedback, list[int]] = {}
        for number, code in enumerate(self.codes, 1):
            groups.setdefault(score(code, guess), []).append(number)
        return list(groups.values())

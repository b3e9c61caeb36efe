"""Exercises about one clue. The scorer judges them."""

from dataclasses import dataclass

from msgspec.structs import replace

from mastermind_shared.activities.lessons.answers import read_counts, read_number
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.exercise import RULES, GameExercise
from mastermind_shared.activities.tapping import TapRow, numbers
from mastermind_shared.game.palette import COLOR_WORDS
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.game.vocabulary import EXACT, PARTIAL, Meaning
from mastermind_shared.language import Phrase, Plural, tr, trn
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.reasons import Passage
from mastermind_shared.wording import all_of

_NO_PEG = "_"
_BLACKS = Plural("1 black", "{count} blacks")
_WHITES = Plural("1 white", "{count} whites")
"""A catalog knows these by their singulars, which must differ from a clue's "{count} black"."""


@dataclass(frozen=True, kw_only=True)
class _ClueExercise(GameExercise):
    hint: Phrase

    def hints(self, attempt: Attempt) -> list[Passage]:
        return [Passage(str(self.hint))]


@dataclass(frozen=True, kw_only=True)
class ScoreTheGuess(_ClueExercise):
    """With the code in sight, count the blacks of a guess, its whites, or both."""

    asked: tuple[Meaning, ...] = (EXACT, PARTIAL)

    @property
    def question(self) -> str:
        if self.asked == (EXACT,):
            return tr("How many blacks does this guess get?")
        if self.asked == (PARTIAL,):
            return tr("How many whites does this guess get?")
        return tr("How many blacks and whites?")

    @property
    def taps(self) -> list[TapRow]:
        if len(self.asked) == 1:
            return [numbers(0, RULES.pegs)]
        return [numbers(0, RULES.pegs, tr("Blacks")), numbers(0, RULES.pegs, tr("Whites"))]

    def objection(self, text: str) -> str | None:
        answer = read_counts(text, self.asked)
        clue = score(self.secret, self._guess)
        blacks = answer.get(EXACT, clue.exact)
        whites = answer.get(PARTIAL, clue.partial)
        if (blacks, whites) == clue:
            return None
        if sum(answer.values()) > RULES.pegs:
            size = trn(
                "The guess has only {count} peg.", "The guess has only {count} pegs.", RULES.pegs
            )
            return f"{size} {tr('Each peg counts once at most.')}"
        if (whites, blacks) == clue:
            return tr("Your numbers are the wrong way round. Blacks come first, then whites.")
        if blacks < clue.exact:
            return self._missed_a_black(blacks)
        if blacks > clue.exact:
            return self._too_many_blacks()
        if whites < clue.partial:
            return self._missed_a_white(whites)
        return f"{tr('That is too many whites.')} {self._why_fewer_whites(whites)}"

    def solution(self) -> list[Passage]:
        sentences = []
        for color, clue in self._clues_by_color().items():
            earned = []
            if clue.exact:
                earned.append(_BLACKS.of(clue.exact))
            if clue.partial:
                earned.append(_WHITES.of(clue.partial))
            if not earned:
                continue
            name = COLOR_WORDS[color]
            sentences.append(tr("{Color} gets {marks}.", color=name, marks=all_of(earned)))
            if self._guess.count(color) > sum(clue):
                sentences.append(tr("An extra {color} gets nothing.", color=name))
        whole_clue = RULES.describe(score(self.secret, self._guess))
        return [Passage(" ".join([*sentences, tr("So the clue is {clue}.", clue=whole_clue)]))]

    def _board(self, title: str, attempt: Attempt) -> BoardScene:
        """The guess has no clue until the question is answered."""
        board = replace(super()._board(title, attempt), secret=self.secret, caption=tr("the code"))
        return board if attempt.outcome else replace(board, rows=(), pending=self._guess)

    @property
    def _guess(self) -> Code:
        return self.guesses[0]

    def _clues_by_color(self) -> dict[str, Feedback]:
        """What each color of the guess earns by itself. Together they make the clue."""
        clues = {}
        for color in self._guess:
            alone = "".join(peg if peg == color else _NO_PEG for peg in self._guess)
            clues[color] = score(self.secret, alone)
        return clues

    def _matching_places(self) -> list[int]:
        """They count from 0."""
        return [place for place, peg in enumerate(self._guess) if peg == self.secret[place]]

    def _missed_a_black(self, blacks: int) -> str:
        name = COLOR_WORDS[self._guess[self._matching_places()[blacks]]]
        return tr(
            "Look at the {color} under the {color}. That is a match, so it gets a black.",
            color=name,
        )

    def _too_many_blacks(self) -> str:
        others = [place for place in range(RULES.pegs) if place not in self._matching_places()]
        tempting = [place for place in others if self._guess[place] in self.secret]
        place = (tempting or others)[0]
        peg, above = COLOR_WORDS[self._guess[place]], COLOR_WORDS[self.secret[place]]
        return tr(
            "That is too many blacks. The {color} under the {other_color} is no match.",
            color=peg,
            other_color=above,
        )

    def _missed_a_white(self, whites: int) -> str:
        earners = ""
        for color, clue in self._clues_by_color().items():
            earners += color * clue.partial
        name = COLOR_WORDS[earners[whites]]
        return tr(
            "Count the whites again. One {color} is in the code, but in another place.", color=name
        )

    def _why_fewer_whites(self, whites: int) -> str:
        for color in self._guess:
            in_code = self.secret.count(color)
            if 0 < in_code < self._guess.count(color):
                return trn(
                    "The code has only {count} {color}, so only {count} can count.",
                    "The code has only {count} {color}s, so only {count} can count.",
                    in_code,
                    color=COLOR_WORDS[color],
                )
        clue = score(self.secret, self._guess)
        absent = [color for color in self._guess if color not in self.secret]
        counted_blacks_again = whites == clue.exact + clue.partial
        if absent and not counted_blacks_again:
            return tr(
                "The code has no {color}, so that gets nothing.", color=COLOR_WORDS[absent[0]]
            )
        return tr("A peg that gets a black does not get a white too.")


@dataclass(frozen=True, kw_only=True)
class ReadTheClue(_ClueExercise):
    """With the code hidden, tell from a clue how many pegs have a right color."""

    @property
    def question(self) -> str:
        clue = RULES.describe(self._clue)
        return tr("This clue is {clue}. How many pegs have a right color?", clue=clue)

    @property
    def taps(self) -> list[TapRow]:
        return [numbers(0, RULES.pegs)]

    def objection(self, text: str) -> str | None:
        answer = read_number(text)
        blacks, whites = self._clue
        if answer == blacks + whites:
            return None
        if answer == blacks:
            return tr("You counted just the blacks. Each white is a right color too.")
        if answer == whites:
            return tr("You counted just the whites. Each black is a right color too.")
        clue = RULES.describe(self._clue)
        return tr(
            "The clue says {clue}. Each of those is one right color. That is not {number}.",
            clue=clue,
            number=answer,
        )

    def solution(self) -> list[Passage]:
        blacks, whites = self._clue
        total = trn(
            "{blacks} and {whites} make {count} right color.",
            "{blacks} and {whites} make {count} right colors.",
            blacks + whites,
            blacks=_BLACKS.of(blacks),
            whites=_WHITES.of(whites),
        )
        return [Passage(f"{total} {tr('A clue never says which pegs they are.')}")]

    @property
    def _clue(self) -> Feedback:
        return score(self.secret, self.guesses[0])

"""Exercises about one clue. The scorer judges them."""

from dataclasses import dataclass

from msgspec.structs import replace

from mastermind_shared.activities.lessons.answers import read_counts, read_number
from mastermind_shared.activities.lessons.attempt import Attempt
from mastermind_shared.activities.lessons.exercise import RULES, GameExercise
from mastermind_shared.activities.tapping import TapRow, numbers
from mastermind_shared.game.palette import COLOR_NAMES
from mastermind_shared.game.scoring import Code, Feedback, score
from mastermind_shared.game.vocabulary import EXACT, PARTIAL, Meaning
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.reasons import Passage
from mastermind_shared.wording import counted, listed

_NO_PEG = "_"


@dataclass(frozen=True, kw_only=True)
class _ClueExercise(GameExercise):
    hint: str

    def hints(self, attempt: Attempt) -> list[Passage]:
        return [Passage(self.hint)]


@dataclass(frozen=True, kw_only=True)
class ScoreTheGuess(_ClueExercise):
    """With the code in sight, count the blacks of a guess, its whites, or both."""

    asked: tuple[Meaning, ...] = (EXACT, PARTIAL)

    @property
    def question(self) -> str:
        if self.asked == (EXACT,):
            return "How many blacks does this guess get?"
        if self.asked == (PARTIAL,):
            return "How many whites does this guess get?"
        return "How many blacks and whites?"

    @property
    def taps(self) -> list[TapRow]:
        if len(self.asked) == 1:
            return [numbers(0, RULES.pegs)]
        return [numbers(0, RULES.pegs, "Blacks"), numbers(0, RULES.pegs, "Whites")]

    def objection(self, text: str) -> str | None:
        answer = read_counts(text, self.asked)
        clue = score(self.secret, self._guess)
        blacks = answer.get(EXACT, clue.exact)
        whites = answer.get(PARTIAL, clue.partial)
        if (blacks, whites) == clue:
            return None
        if sum(answer.values()) > RULES.pegs:
            return f"The guess has only {RULES.pegs} pegs. Each peg counts once at most."
        if (whites, blacks) == clue:
            return "Your numbers are the wrong way round. Blacks come first, then whites."
        if blacks < clue.exact:
            return self._missed_a_black(blacks)
        if blacks > clue.exact:
            return self._too_many_blacks()
        if whites < clue.partial:
            return self._missed_a_white(whites)
        return self._too_many_whites(whites)

    def solution(self) -> list[Passage]:
        sentences = []
        for color, clue in self._clues_by_color().items():
            earned = []
            if clue.exact:
                earned.append(counted(clue.exact, "black"))
            if clue.partial:
                earned.append(counted(clue.partial, "white"))
            if not earned:
                continue
            name = COLOR_NAMES[color]
            sentences.append(f"{name.capitalize()} gets {listed(earned)}.")
            if self._guess.count(color) > sum(clue):
                sentences.append(f"An extra {name} gets nothing.")
        whole_clue = RULES.describe(score(self.secret, self._guess))
        return [Passage(" ".join([*sentences, f"So the clue is {whole_clue}."]))]

    def _board(self, title: str, attempt: Attempt) -> BoardScene:
        """The guess has no clue until the question is answered."""
        board = replace(super()._board(title, attempt), secret=self.secret, caption="the code")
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
        name = COLOR_NAMES[self._guess[self._matching_places()[blacks]]]
        return f"Look at the {name} under the {name}. That is a match, so it gets a black."

    def _too_many_blacks(self) -> str:
        others = [place for place in range(RULES.pegs) if place not in self._matching_places()]
        tempting = [place for place in others if self._guess[place] in self.secret]
        place = (tempting or others)[0]
        peg, above = COLOR_NAMES[self._guess[place]], COLOR_NAMES[self.secret[place]]
        return f"That is too many blacks. The {peg} under the {above} is no match."

    def _missed_a_white(self, whites: int) -> str:
        earners = ""
        for color, clue in self._clues_by_color().items():
            earners += color * clue.partial
        name = COLOR_NAMES[earners[whites]]
        return f"Count the whites again. One {name} is in the code, but in another place."

    def _too_many_whites(self, whites: int) -> str:
        too_many = "That is too many whites."
        for color in self._guess:
            in_code = self.secret.count(color)
            if 0 < in_code < self._guess.count(color):
                pegs = counted(in_code, COLOR_NAMES[color])
                return f"{too_many} The code has only {pegs}, so only {in_code} can count."
        clue = score(self.secret, self._guess)
        absent = [color for color in self._guess if color not in self.secret]
        counted_blacks_again = whites == clue.exact + clue.partial
        if absent and not counted_blacks_again:
            return f"{too_many} The code has no {COLOR_NAMES[absent[0]]}, so that gets nothing."
        return f"{too_many} A peg that gets a black does not get a white too."


@dataclass(frozen=True, kw_only=True)
class ReadTheClue(_ClueExercise):
    """With the code hidden, tell from a clue how many pegs have a right color."""

    @property
    def question(self) -> str:
        return f"This clue is {RULES.describe(self._clue)}. How many pegs have a right color?"

    @property
    def taps(self) -> list[TapRow]:
        return [numbers(0, RULES.pegs)]

    def objection(self, text: str) -> str | None:
        answer = read_number(text)
        blacks, whites = self._clue
        if answer == blacks + whites:
            return None
        if answer == blacks:
            return "You counted just the blacks. Each white is a right color too."
        if answer == whites:
            return "You counted just the whites. Each black is a right color too."
        clue = RULES.describe(self._clue)
        return f"The clue says {clue}. Each of those is one right color. That is not {answer}."

    def solution(self) -> list[Passage]:
        blacks, whites = self._clue
        text = (
            f"{counted(blacks, 'black')} and {counted(whites, 'white')} make {blacks + whites} "
            "right colors. A clue never says which pegs they are."
        )
        return [Passage(text)]

    @property
    def _clue(self) -> Feedback:
        return score(self.secret, self.guesses[0])

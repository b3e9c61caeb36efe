"""Finding the rows in what line mode printed: a game with its prompts, hints and refusals.

Only a session in English is known as one, whichever language its reader speaks.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import MARKS, Code
from mastermind_shared.game.typed_clues import read_answer
from mastermind_shared.game.vocabulary import EXACT, PARTIAL, Meaning
from mastermind_shared.language import ENGLISH, speaking, tr
from mastermind_shared.transcripts.lines import WrittenGuess, WrittenLine
from mastermind_shared.transcripts.rows import is_whole_clue, split_row

_SIGN_OF_A_SESSION = re.compile(
    r"(Think of a code\. )?The code has \d+ (peg|color|digit|letter|symbol)s( from|,) "
    r"|~~~ Welcome to Mastermind Game"
    r"|How many .* \(right \w+, right place\)\?"
    r"|What is the clue, place by place"
)
_PROMPT = re.compile(r"Guess #\d+:|My guess is ")
_LEGEND = re.compile(r"(?:Colors|Digits|Letters|Symbols): (.*)\.$")
_SUGGESTION = re.compile(r"the clues\. Try (\w+)\.$")
_TYPED_GUESS = re.compile(r"Guess #(\d+):(.*)")
_COMPUTERS_GUESS = re.compile(r"My guess is (\w+)$")
_CONCLUSION = re.compile(r"I think I have it! Your combination is (\w+)$")
_QUESTION = re.compile(r"How many .* \(right \w+, (right|wrong) place\)\?(.*)")
_QUESTION_OF_PLACES = re.compile(r"What is the clue, place by place \(.*?\)\?(.*)")
_ROW_TO_SCORE_AGAIN = re.compile(r"Row (\d+) was (\w+)\. What is its clue\?")
_CORRECTION = re.compile(r"Row (\d+) \((\w+)\) should be (.*?), not ")
_GAME_OVER = re.compile(r"Play again\?.* y(es)?$|Round \d+.*: .* makes? the code", re.IGNORECASE)


def is_session(lines: list[WrittenLine]) -> bool:
    has_prompt = any(_PROMPT.match(line.text) for line in lines)
    return has_prompt and any(_SIGN_OF_A_SESSION.match(line.text) for line in lines)


class PrintedGame:
    """Takes a session's lines in order, and collects the player's own `entries`."""

    def __init__(self, rules: Rules, warn: Callable[[str], None]) -> None:
        self._rules = rules
        self._warn = warn
        self._entries: dict[int, WrittenGuess] = {}
        self._turn = 1
        self._guess: Code | None = None
        """The guess that awaits its clue."""
        self._suggestion = ""
        self._counts: dict[Meaning, int] = {}
        self._game_is_over = False
        self._clues = _printed_clues(rules)
        self._previous_text = ""

    @property
    def entries(self) -> list[WrittenGuess]:
        return [self._entries[turn] for turn in sorted(self._entries)]

    def take(self, line: WrittenLine) -> None:
        text = line.text.strip()
        readers: dict[re.Pattern[str], Callable[[re.Match[str], WrittenLine], None]] = {
            _LEGEND: self._check_legend,
            _SUGGESTION: self._take_suggestion,
            _TYPED_GUESS: self._take_typed_guess,
            _COMPUTERS_GUESS: self._take_computers_guess,
            _CONCLUSION: self._take_conclusion,
            _QUESTION: self._take_answer,
            _QUESTION_OF_PLACES: self._take_marks,
            _ROW_TO_SCORE_AGAIN: self._take_row_to_score_again,
            _CORRECTION: self._take_correction,
        }
        for pattern, reader in readers.items():
            for match in pattern.finditer(text):
                reader(match, line)
        if _GAME_OVER.match(text) and self._entries:
            self._game_is_over = True
        for clue in (text, f"{self._previous_text}\n{text}"):  # The grid's has two lines.
            if self._is_printed_clue(clue):
                self._score(line, clue)
        self._previous_text = text

    def _is_printed_clue(self, text: str) -> bool:
        if self._rules.clues == "places":
            return len(text) == self._rules.pegs and set(text) <= set(MARKS)
        return text in self._clues

    def _check_legend(self, match: re.Match[str], line: WrittenLine) -> None:
        with speaking(ENGLISH):
            printed = palette.legend(self._rules.symbols)
        if match[1] != printed:
            legend = palette.legend(self._rules.symbols)
            taken = tr(
                "Took the board to have {legend}. Check --rules and --symbols.", legend=legend
            )
            self._warn(line.about(taken))

    def _take_suggestion(self, match: re.Match[str], line: WrittenLine) -> None:
        self._suggestion = match[1]

    def _take_typed_guess(self, match: re.Match[str], line: WrittenLine) -> None:
        typed = match[2].strip()
        self._await_clue(int(match[1]), typed or self._suggestion)
        if self._guess is not None or not self._suggestion:
            return
        # At a physical board, the line may be a clue for the suggestion, or a guess with its clue.
        row = split_row(typed, self._rules)
        if row is not None and is_whole_clue(row.clue, self._rules):
            self._guess = row.guess
            self._score(line, row.clue)
        elif is_whole_clue(typed, self._rules):
            self._guess = self._suggestion
            self._score(line, typed)

    def _take_computers_guess(self, match: re.Match[str], line: WrittenLine) -> None:
        self._await_clue(len(self._entries) + 1, match[1])

    def _take_conclusion(self, match: re.Match[str], line: WrittenLine) -> None:
        self._take_computers_guess(match, line)
        self._score(line, f"{self._rules.pegs} 0")

    def _take_answer(self, match: re.Match[str], line: WrittenLine) -> None:
        asked = EXACT if match[1] == "right" else PARTIAL
        try:
            self._counts |= read_answer(match[2], self._rules, asked).labelled
        except InvalidInput:  # It was a command, or it was refused.
            return
        if len(self._counts) == 2 or self._counts.get(EXACT) == self._rules.pegs:
            clue = f"{self._counts[EXACT]} {self._counts.get(PARTIAL, 0)}"
            self._counts = {}
            if is_whole_clue(clue, self._rules):
                self._score(line, clue)

    def _take_marks(self, match: re.Match[str], line: WrittenLine) -> None:
        if is_whole_clue(match[1], self._rules):  # Or else it was a command, or it was refused.
            self._score(line, match[1])

    def _take_row_to_score_again(self, match: re.Match[str], line: WrittenLine) -> None:
        self._drop_conclusion()
        self._await_clue(int(match[1]), match[2])

    def _take_correction(self, match: re.Match[str], line: WrittenLine) -> None:
        self._take_row_to_score_again(match, line)
        self._score(line, match[3])

    def _drop_conclusion(self) -> None:
        """The computer takes its conclusion back when a row is corrected."""
        if self._entries and _CONCLUSION.search(self.entries[-1].line.text):
            del self._entries[max(self._entries)]

    def _await_clue(self, turn: int, typed: str) -> None:
        self._turn = turn
        self._counts = {}
        self._guess = None
        with suppress(InvalidInput):  # It was a command, or it was refused.
            self._guess = self._rules.parse(typed)

    def _score(self, line: WrittenLine, clue: str) -> None:
        if self._game_is_over:
            raise InvalidInput(
                line.about(tr("This is from a second game. Keep one game in a file."))
            )
        if self._guess is None:
            raise InvalidInput(
                line.about(tr("No whole guess comes before this clue. Check --rules."))
            )
        self._entries[self._turn] = WrittenGuess(line, self._guess, clue, self._turn)
        self._guess = None


def _printed_clues(rules: Rules) -> set[str]:
    """Every clue of this board, as the rule set words it in English."""
    with speaking(ENGLISH):
        return {
            rules.describe((exact, partial))
            for exact in range(rules.pegs + 1)
            for partial in range(rules.pegs + 1 - exact)
        }

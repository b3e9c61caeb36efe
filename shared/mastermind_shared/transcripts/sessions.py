"""Finding the rows in what line mode printed: a game with its prompts, hints and refusals.

A session is known as one in English, and in the language that its reader speaks.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game import palette
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import MARKS, Code
from mastermind_shared.game.typed_clues import read_answer, read_clue
from mastermind_shared.game.vocabulary import EXACT, PARTIAL, Meaning
from mastermind_shared.language import speaking, tr
from mastermind_shared.transcripts.lines import WrittenGuess, WrittenLine
from mastermind_shared.transcripts.printed import Printed, readable_languages
from mastermind_shared.transcripts.rows import is_whole_clue, split_row


def wording_of_session(lines: list[WrittenLine]) -> Printed | None:
    """The patterns of the language that it was played in, or None if it is no session."""
    for printed in readable_languages():
        has_prompt = any(printed.prompt.match(line.text) for line in lines)
        if has_prompt and any(printed.sign_of_a_session.match(line.text) for line in lines):
            return printed
    return None


class PrintedGame:
    """Takes a session's lines in order, and collects the player's own `entries`."""

    def __init__(self, rules: Rules, printed: Printed, warn: Callable[[str], None]) -> None:
        self._printed = printed
        self._rules = rules
        self._warn = warn
        self._entries: dict[int, WrittenGuess] = {}
        self._turn = 1
        self._guess: Code | None = None
        """The guess that awaits its clue."""
        self._suggestion = ""
        self._counts: dict[Meaning, int] = {}
        self._game_is_over = False
        with speaking(printed.language):
            self._clues = _printed_clues(rules)
        self._previous_text = ""

    @property
    def entries(self) -> list[WrittenGuess]:
        return [self._entries[turn] for turn in sorted(self._entries)]

    def take(self, line: WrittenLine) -> None:
        text = line.text.strip()
        printed = self._printed
        readers: dict[re.Pattern[str], Callable[[re.Match[str], WrittenLine], None]] = {
            **dict.fromkeys(printed.legends, self._check_legend),
            printed.suggestion: self._take_suggestion,
            printed.typed_guess: self._take_typed_guess,
            printed.computers_guess: self._take_computers_guess,
            printed.conclusion: self._take_conclusion,
            printed.exact_question: self._take_answer,
            printed.partial_question: self._take_answer,
            printed.question_of_places: self._take_marks,
            printed.row_to_score_again: self._take_row_to_score_again,
            printed.correction: self._take_correction,
        }
        for pattern, reader in readers.items():
            for match in pattern.finditer(text):
                reader(match, line)
        if printed.starts_another_game(text) and self._entries:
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
        with speaking(self._printed.language):
            printed = palette.legend(self._rules.symbols)
        if match["typed"] != printed:
            legend = palette.legend(self._rules.symbols)
            taken = tr(
                "Took the board to have {legend}. Check --rules and --symbols.", legend=legend
            )
            self._warn(line.about(taken))

    def _take_suggestion(self, match: re.Match[str], line: WrittenLine) -> None:
        self._suggestion = match["guess"]

    def _take_typed_guess(self, match: re.Match[str], line: WrittenLine) -> None:
        typed = match["typed"].strip()
        self._await_clue(int(match["turn"]), typed or self._suggestion)
        if self._guess is not None or not self._suggestion:
            return
        # At a physical board, the line may be a clue for the suggestion, or a guess with its clue.
        with speaking(self._printed.language):
            row = split_row(typed, self._rules)
        if row is not None and (clue := self._accepted(row.clue)):
            self._guess = row.guess
            self._score(line, clue)
        elif clue := self._accepted(typed):
            self._guess = self._suggestion
            self._score(line, clue)

    def _take_computers_guess(self, match: re.Match[str], line: WrittenLine) -> None:
        self._await_clue(len(self._entries) + 1, match["guess"])

    def _take_conclusion(self, match: re.Match[str], line: WrittenLine) -> None:
        self._take_computers_guess(match, line)
        self._score(line, f"{self._rules.pegs} 0")

    def _take_answer(self, match: re.Match[str], line: WrittenLine) -> None:
        asked = EXACT if match.re is self._printed.exact_question else PARTIAL
        try:
            with speaking(self._printed.language):
                self._counts |= read_answer(match["typed"], self._rules, asked).labelled
        except InvalidInput:  # It was a command, or it was refused.
            return
        if len(self._counts) == 2 or self._counts.get(EXACT) == self._rules.pegs:
            clue = f"{self._counts[EXACT]} {self._counts.get(PARTIAL, 0)}"
            self._counts = {}
            if is_whole_clue(clue, self._rules):
                self._score(line, clue)

    def _take_marks(self, match: re.Match[str], line: WrittenLine) -> None:
        if clue := self._accepted(match["typed"]):
            self._score(line, clue)

    def _accepted(self, typed: str) -> str | None:
        """A clue as the game took it, in no language. None if it was a command, or was refused."""
        try:
            with speaking(self._printed.language):
                clue = read_clue(typed, self._rules).feedback(self._rules.pegs)
        except InvalidInput:
            return None
        return clue.marks or f"{clue.exact} {clue.partial}"

    def _take_row_to_score_again(self, match: re.Match[str], line: WrittenLine) -> None:
        self._drop_conclusion()
        self._await_clue(int(match["turn"]), match["guess"])

    def _take_correction(self, match: re.Match[str], line: WrittenLine) -> None:
        self._take_row_to_score_again(match, line)
        self._score(line, match["typed"])

    def _drop_conclusion(self) -> None:
        """The computer takes its conclusion back when a row is corrected."""
        if self._entries and self._printed.conclusion.search(self.entries[-1].line.text):
            del self._entries[max(self._entries)]

    def _await_clue(self, turn: int, typed: str) -> None:
        self._turn = turn
        self._counts = {}
        self._guess = None
        # It may have been a command, or been refused.
        with suppress(InvalidInput), speaking(self._printed.language):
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
    """Every clue of this board, as the rule set words it."""
    return {
        rules.describe((exact, partial))
        for exact in range(rules.pegs + 1)
        for partial in range(rules.pegs + 1 - exact)
    }

"""Finding the rows among the lines that a person wrote.

A line is a row, the clue of the row above, a title or header before the rows, or a remark. A line
that is none of these is an error, and no line that holds a guess is left out without a warning.
"""

import re
from collections.abc import Callable

from mastermind_shared.errors import InvalidClue, InvalidInput
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.vocabulary import CLUE_LABELS, terms_in
from mastermind_shared.language import tr
from mastermind_shared.text import quoted
from mastermind_shared.transcripts import remarks
from mastermind_shared.transcripts.headers import Header, Picked, has_row_word, read_header
from mastermind_shared.transcripts.lines import WrittenGuess, WrittenLine, how_to_write
from mastermind_shared.transcripts.printed import readable_languages
from mastermind_shared.transcripts.rows import (
    WrittenRow,
    is_whole_clue,
    reading_of,
    split_row,
    why_no_guess,
)
from mastermind_shared.transcripts.spreadsheets import DELIMITERS, cells_of

_CLUE_LABEL = re.compile(rf"\s*({'|'.join(CLUE_LABELS)})s? *#?\d* *:", re.IGNORECASE)
_SHORTEST_SENTENCE = 6
"""In words."""


class Layout:
    """Takes a transcript's lines in order, and collects their `entries`."""

    def __init__(self, rules: Rules, warn: Callable[[str], None]) -> None:
        self.entries: list[WrittenGuess] = []
        self.has_number_column = False
        """Whether the rows' numbers have a column of their own, which may count anything."""
        self.missed_turns: list[int] = []
        """For each turn that was missed, how many entries come before it."""
        self._rules = rules
        self._warn = warn
        self._header: Header | None = None
        self._header_line = WrittenLine(0, "")
        self._header_is_told = False

    def take(self, line: WrittenLine, next_line: WrittenLine | None) -> None:
        if self._continues_clue(line.text):
            return
        if not words(line.text) or line.text == self._header_line.text:
            return
        if any(printed.missed_turn.fullmatch(line.text) for printed in readable_languages()):
            self.missed_turns.append(len(self.entries))
            return
        if remarks.is_summary(line.text, self._rules):
            return
        if not self.entries and next_line and self._heads(line, next_line):
            self._take_title(line)
            return
        if not self._take_by_columns(line):
            self._take_as_text(line, next_line)

    def _continues_clue(self, text: str) -> bool:
        """Add a line to the clue above, if that is unfinished and this is more of it."""
        if not self.entries:
            return False
        last = self.entries[-1]
        label = _CLUE_LABEL.match(text)
        more = text[label.end() :] if label else text
        if not terms_in(last.clue):
            clue = more
            fits = self._is_clue(more) or 0 < len(terms_in(more)) == more.count("-") <= self._pegs
            fits = fits or (label is not None and not words(more))
        else:
            clue = f"{last.clue} {more}"
            fits = self._is_unfinished(last.clue) and is_whole_clue(clue, self._rules)
            fits = fits and split_row(text, self._rules) is None
        if fits:
            could_be_a_guess = label is None and split_row(text, self._rules) is not None
            self.entries[-1] = last._replace(clue=clue, doubtful=last.doubtful or could_be_a_guess)
        return fits

    @property
    def _pegs(self) -> int:
        return self._rules.pegs

    def _is_unfinished(self, clue: str) -> bool:
        """Whether it is one count of the two, or the upper half of a grid."""
        terms = terms_in(clue)
        if set(terms) <= set("xo-"):
            return len(terms) == (self._pegs + 1) // 2 and "-" in self._rules.clue.misses
        reading = reading_of(clue, self._rules)
        return reading is not None and len(reading.labelled) == 1

    def _is_clue(self, text: str) -> bool:
        reading = reading_of(text, self._rules)
        return reading is not None and len(reading.bare) != 1

    def _is_only_a_clue(self, text: str) -> bool:
        """Whether it is a clue, and could not be a row or a header as well."""
        is_row = split_row(text, self._rules) is not None
        return self._is_clue(text) and not is_row and not has_row_word(text)

    def _heads(self, line: WrittenLine, next_line: WrittenLine) -> bool:
        """Whether it is a header, though it may look like a row, as "1,2,3,4,B,W" does."""
        header = read_header(line.text, self._rules)
        if header.separator != " " and header.has_counts_under_it(next_line.text):
            return not any(len(word) > 2 and word.isdigit() for word in words(line.text))
        if len(header.counts) < 2 or not has_row_word(line.text):
            return False
        row_below = split_row(next_line.text, self._rules)
        if row_below is None or split_row(line.text, self._rules) is not None:
            return False
        return self._has_bare_counts(row_below.clue)

    def _has_bare_counts(self, clue: str) -> bool:
        reading = reading_of(clue, self._rules)
        return reading is not None and len(reading.bare) == 2

    def _take_title(self, line: WrittenLine) -> None:
        """The last line before the rows is their header, unless an earlier one says more."""
        header = read_header(line.text, self._rules)
        if self._header is None or len(header.counts) >= len(self._header.counts):
            self._header, self._header_line = header, line

    def _take_by_columns(self, line: WrittenLine) -> bool:
        if self._header is None:
            return False
        header = self._header if self.entries else self._header.completed(line.text)
        try:
            picked = header.pick(line.text, self._rules)
        except InvalidClue as error:
            if header.separator == " " or split_row(line.text, self._rules) is None:
                return False
            raise InvalidInput(line.about(error)) from None
        if picked is None:
            return False
        for text in picked.guesses:
            row = split_row(text, self._rules, self._numbered)
            if row is not None and not words(row.clue):
                self._add_picked(line, header, picked, row)
                return True
        if header.has_counts_under_it(line.text) and header.separator != " ":
            raise InvalidInput(
                line.about(why_no_guess(picked.guesses[0] or line.text, self._rules))
            )
        return False

    def _add_picked(
        self, line: WrittenLine, header: Header, picked: Picked, row: WrittenRow
    ) -> None:
        self._header = header
        self.has_number_column = picked.number is not None
        number = row.number if picked.number is None else picked.number
        clue = picked.clue
        if header.has_count_columns:
            self._refuse_unsure_count(header, line)
            self._tell_of_header(header.doubtful)
        elif len(header.counts) == 2:
            clue = self._in_header_order(clue, line)
        if picked.has_blank and clue:
            self._warn(line.about(tr("Took the empty count as 0.")))
        self.entries.append(WrittenGuess(line, row.guess, clue, number))

    def _take_as_text(self, line: WrittenLine, next_line: WrittenLine | None) -> None:
        row = split_row(self._without_note(line.text), self._rules, self._numbered)
        if row is not None and self._is_meant_as_row(row, line, next_line):
            clue = self._in_header_order(row.clue, line)
            self.entries.append(WrittenGuess(line, row.guess, clue, row.number, row.doubtful))
            return

        looks_like_row = row is None and remarks.looks_like_row(line.text, self._rules)
        is_comment = remarks.is_comment(line.text)
        may_be_title = not self.entries and not self._has_lost_its_guess(line.text)
        may_be_remark = may_be_title or remarks.is_closing(line.text)
        if not is_comment and (looks_like_row or not may_be_remark):
            raise InvalidInput(line.about(self._fault(line.text, row)))
        if row is None:
            may_be_a_loss = looks_like_row or remarks.may_hold_a_guess(line.text, self._rules)
        else:
            may_be_a_loss = not remarks.tells_the_secret(row)
        if may_be_a_loss:
            self._warn(line.about(tr("Left out as a remark. If it is a guess, give it a clue.")))
        if not self.entries and row is None:
            self._take_title(line)

    def _has_lost_its_guess(self, text: str) -> bool:
        """Whether it is only a clue's counts, as in ",1,0"."""
        has_number = any(term.isdigit() for term in terms_in(text))
        return has_number and self._is_only_a_clue(text) and is_whole_clue(text, self._rules)

    def _without_note(self, text: str) -> str:
        """A spreadsheet's row without its last cell, if that is in words and follows two counts."""
        for delimiter in DELIMITERS:
            *cells, last = cells_of(text, delimiter)
            has_word = any(word.isalpha() and len(word) > 2 for word in words(last))
            if len(cells) < 3 or not has_word:
                continue
            if reading_of(last, self._rules):
                continue  # It is more of the clue, as in "1,0,black white".
            row = split_row(delimiter.join(cells), self._rules, self._numbered)
            if row is not None and self._has_bare_counts(row.clue):
                return delimiter.join(cells)
        return text

    def _is_meant_as_row(
        self, row: WrittenRow, line: WrittenLine, next_line: WrittenLine | None
    ) -> bool:
        """A code is a guess if its label says so, or if anything like a clue comes with it."""
        if remarks.is_comment(line.text):
            return row.has_plain_label and is_whole_clue(row.clue, self._rules)
        if row.has_plain_label or self._is_clue(row.clue):
            return True
        if remarks.names_the_game(row) and not any(char.isdigit() for char in row.clue):
            return False
        if not terms_in(row.clue):
            return next_line is not None and self._is_only_a_clue(next_line.text)
        has_number = any(term.isdigit() for term in terms_in(row.clue))
        is_sentence = len(words(line.text)) >= _SHORTEST_SENTENCE
        if self.entries and remarks.is_closing(" ".join(row.label)):
            return False
        return has_number or is_sentence

    def _fault(self, text: str, row: WrittenRow | None) -> str:
        if row is None and remarks.looks_like_row(text, self._rules):
            return why_no_guess(text, self._rules)
        advice = how_to_write(self._rules)
        if row is None and self._is_clue(text):
            return " ".join([tr("This clue has no guess."), advice])
        return " ".join([tr("This is not a row."), advice, tr('Start a remark with "# ".')])

    @property
    def _numbered(self) -> bool | None:
        if not self.entries or self.has_number_column:
            return None
        return self.entries[0].number is not None

    def _in_header_order(self, clue: str, line: WrittenLine) -> str:
        """Two bare counts get the labels that the header gives them."""
        header, reading = self._header, reading_of(clue, self._rules)
        if header is None or reading is None or len(reading.bare) != 2:
            return clue
        if len(header.counts) < 2:
            self._refuse_unsure_count(header, line)
            self._tell_of_unknown_names(header, line)
            return clue
        self._tell_of_header(header.doubtful and (header.partial_first or header.separator != " "))
        if header.partial_first:
            return f"{reading.bare[0]} partial, {reading.bare[1]} exact"
        return clue

    def _refuse_unsure_count(self, header: Header, line: WrittenLine) -> None:
        name = header.unsure_name(self._rules)
        if name is not None:
            fault = tr(
                "The number under {column} has no sure meaning. Give the counts under names such "
                'as "Exact" and "Partial".',
                column=quoted(name),
            )
            raise InvalidInput(line.about(fault))

    def _tell_of_unknown_names(self, header: Header, line: WrittenLine) -> None:
        if not self._header_is_told and header.names_every_cell_of(line.text):
            self._header_is_told = True
            self._warn(self._header_line.about(header.in_order().reading()))

    def _tell_of_header(self, is_doubtful: bool) -> None:
        if self._header is not None and is_doubtful and not self._header_is_told:
            self._header_is_told = True
            self._warn(self._header_line.about(self._header.reading()))

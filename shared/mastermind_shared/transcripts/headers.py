"""A header row, which says where the guess and the counts are, and which count is which."""

import re
from typing import NamedTuple

from mastermind_shared.errors import InvalidClue
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.typed_clues import first_reading
from mastermind_shared.game.vocabulary import (
    CLUE_LABELS,
    EXACT,
    MISS,
    PARTIAL,
    Meaning,
    Sense,
    is_sign,
    sense_of,
    terms_in,
)
from mastermind_shared.language import tr
from mastermind_shared.text import quoted
from mastermind_shared.transcripts.rows import ROW_WORDS, reading_of
from mastermind_shared.transcripts.spreadsheets import DELIMITERS, cells_of, tidied

_SEPARATORS = f"{DELIMITERS} "
_RARE_SEPARATORS = ":/-"
_GUESS_WORDS = {
    "guess",
    "guesses",
    "code",
    "peg",
    "pegs",
    "combination",
    "color",
    "colors",
    "digits",
}
_OTHER_COUNTS = {"total", "time", "seconds", "left", "remaining"}
"""Columns of numbers that are neither of a clue's counts."""
_COUNT = re.compile(r"\s*([0-9]{1,2})([.,]0+)?\s*")
_NO_COUNT = ("", "-", "–")


class Picked(NamedTuple):
    """The cells of one row that matter."""

    guesses: list[str]
    """The texts that may hold the guess, likeliest first."""
    clue: str
    number: int | None
    has_blank: bool
    """Whether an empty cell was taken for 0."""


class Header(NamedTuple):
    """A header as it was understood. A place is an index into `names`."""

    separator: str
    names: list[str]
    counts: dict[Meaning, int]
    """The places of the exact and the partial count. Both may be in one cell, or unknown."""
    partial_first: bool
    """Whether it names the partial count before the exact one."""
    doubtful: bool
    is_set_in_columns: bool
    """Whether wide gaps part it in three or more."""

    @property
    def has_count_columns(self) -> bool:
        return len(set(self.counts.values())) == 2

    def completed(self, row: str) -> "Header":
        """If only one count's name is known, the count beside it in `row` is the other one."""
        if len(self.counts) != 1:
            return self
        ((known, place),) = self.counts.items()
        other = PARTIAL if known is EXACT else EXACT
        cells = cells_of(row, self.separator)
        for beside in (place + 1, place - 1):
            if 0 <= beside < min(len(cells), len(self.names)) and _COUNT.fullmatch(cells[beside]):
                counts = {known: place, other: beside}
                partial_first = counts[PARTIAL] < counts[EXACT]
                return self._replace(counts=counts, partial_first=partial_first, doubtful=True)
        return self

    def has_counts_under_it(self, row: str) -> bool:
        cells = cells_of(row, self.separator)
        if not self.has_count_columns or len(cells) != len(self.names):
            return False
        return all(_COUNT.fullmatch(cells[place]) for place in self.counts.values())

    def names_every_cell_of(self, row: str) -> bool:
        """Whether it has the shape of a header for this row, and not only that of a title."""
        if len(self.names) < 3:
            return False
        if self.separator == " " and (self.counts or self.is_set_in_columns):
            return True
        return len(self.names) == len(cells_of(row, self.separator))

    def unsure_name(self, rules: Rules) -> str | None:
        """A name such as "Wrong" or "Total", whose numbers cannot stand in for a missing count."""
        names = []
        if self.has_count_columns and self.doubtful:
            names = [self.names[place] for place in self.counts.values()]
        elif len(self.counts) == 1 and has_row_word(" ".join(self.names)):
            names = self.names
        for name in names:
            labels = [label for label in _labels_in(name) if not is_sign(label)]
            senses = [sense_of(label, rules.clue, clue=()) for label in labels]
            meanings = {sense.meaning for sense in senses if sense is not None}
            if meanings == {MISS} or _OTHER_COUNTS & set(words(name)):
                return name
        return None

    def in_order(self) -> "Header":
        """The header, with its last two names taken for the exact count and the partial one."""
        named = [place for place, name in enumerate(self.names) if name.strip()]
        if self.separator == " " or len(named) < 2:
            return self
        return self._replace(counts={EXACT: named[-2], PARTIAL: named[-1]})

    def reading(self) -> str:
        """The sentence that tells how a doubtful header was taken."""
        if self.has_count_columns:
            exact, partial = (quoted(self.names[self.counts[kind]]) for kind in (EXACT, PARTIAL))
            return tr(
                "Took {exact} as the exact matches and {partial} as the partial ones.",
                exact=exact,
                partial=partial,
            )
        if self.partial_first:
            return tr(
                "Took the first count as the partial matches and the second as the exact ones."
            )
        return tr("Took the first count as the exact matches and the second as the partial ones.")

    def pick(self, row: str, rules: Rules) -> Picked | None:
        """A row's cells by their names, or None if the row does not follow the columns."""
        cells = cells_of(row, self.separator)
        clue_places = self._clue_places()
        if not clue_places or len(cells) <= max(clue_places):
            return None
        if len(self.names) == len(clue_places):  # As in "Guess (white, black)".
            return None
        if self.separator == " " and (self.doubtful or len(cells) != len(self.names)):
            return None
        if self._spills_over(cells, rules):
            return None

        has_blank = False
        if self.has_count_columns:
            exact, partial = (cells[self.counts[kind]].strip() for kind in (EXACT, PARTIAL))
            self._check_label(exact, EXACT, rules)
            self._check_label(partial, PARTIAL, rules)
            has_blank = "" in (exact, partial)
            clue = f"{_count_in(exact, rules)} exact, {_count_in(partial, rules)} partial"
            if exact == partial == "":
                clue = ""
        else:
            clue = cells[clue_places[0]]

        width = min(len(cells), len(self.names))
        others = [place for place in range(width) if place not in clue_places]
        named = [place for place in others if _GUESS_WORDS & set(words(self.names[place]))]
        number_place = self._number_place(cells)
        unnumbered = [place for place in others if place != number_place]
        guesses = []
        for places in (named, unnumbered, *([place] for place in others)):
            guesses.append(" ".join(cells[place] for place in places))
        number = None if number_place is None else int(words(cells[number_place])[0])
        return Picked(guesses, clue, number, has_blank)

    def _spills_over(self, cells: list[str], rules: Rules) -> bool:
        """Whether the clue goes on past its cell, as an unquoted "1 black, 2 white" does."""
        after = max(self._clue_places()) + 1
        if not any(name.strip() for name in self.names[after:]):
            return any(reading_of(cell, rules) is not None for cell in cells[after:])
        if self.has_count_columns or after == len(cells):
            return False
        is_counted = any(term.isdigit() for term in terms_in(cells[after]))
        reading = reading_of(cells[after], rules)
        return is_counted and reading is not None and bool(reading.labelled)

    def _check_label(self, cell: str, column: Meaning, rules: Rules) -> None:
        """Refuse a count that names the other column, as "1 black" does under "White"."""
        terms = terms_in(cell)
        if len(terms) != 2 or not any(term.isdigit() for term in terms):
            return
        labels = [label for name in self.names for label in _labels_in(name)]
        for term in terms:
            sense = sense_of(term, rules.clue, clue=labels)
            if sense is not None and not sense.doubtful and sense.meaning not in (column, MISS):
                name = quoted(self.names[self.counts[column]])
                raise InvalidClue(
                    tr(
                        "{cell} is under {column}. Correct it, or the header.",
                        cell=quoted(cell),
                        column=name,
                    )
                )

    def _clue_places(self) -> list[int]:
        if self.has_count_columns:
            return list(self.counts.values())
        if self.separator == " ":
            return []
        for place, name in enumerate(self.names):
            if name.strip().lower().removesuffix("s") in CLUE_LABELS:
                return [place]
        return []

    def _number_place(self, cells: list[str]) -> int | None:
        for place, (name, cell) in enumerate(zip(self.names, cells, strict=False)):
            name = name.strip().lower()
            counts_rows = name == "#" or (name in ROW_WORDS and name != "guess")
            if counts_rows and _COUNT.fullmatch(cell):
                return place
        return None


def read_header(text: str, rules: Rules) -> Header:
    """What a line says if it is a header. Any line is one, though it may name nothing."""
    headers = [_header(text, separator, rules) for separator in _SEPARATORS]
    rare_headers = [_header(text, separator, rules) for separator in _RARE_SEPARATORS]
    for header in (*headers[:-1], *rare_headers, headers[-1]):
        if header.has_count_columns and len(header.names) > 2:
            return header
    for header in headers:
        if len(header.names) > 1:
            return header
    return headers[-1]


def _header(text: str, separator: str, rules: Rules) -> Header:
    names = cells_of(text, separator)
    labels = [_labels_in(name) for name in names]
    all_labels = [label for cell in labels for label in cell]
    found: list[tuple[int, str, Sense]] = []
    for place, cell in enumerate(labels):
        for label in cell:
            sense = sense_of(label, rules.clue, clue=all_labels)
            if sense is not None and sense.meaning is not MISS:
                found.append((place, label, sense))

    counts = {}
    order = {}
    doubtful = separator == " " and not has_row_word(text)  # It may be a title.
    for meaning in (EXACT, PARTIAL):
        rivals = [entry for entry in found if entry[2].meaning is meaning]
        if not rivals:
            continue
        # The pegs' columns may be called A to D, so a word counts for more than a letter.
        best = min(rivals, key=lambda entry: (entry[2].doubtful, len(entry[1]) == 1))
        place, label, sense = best
        counts[meaning] = place
        order[meaning] = found.index(best)
        has_rival = any(other != place and len(word) >= len(label) for other, word, _ in rivals)
        doubtful = doubtful or sense.doubtful or has_rival
    partial_first = len(order) == 2 and order[PARTIAL] < order[EXACT]
    is_set_in_columns = len(re.findall(r"\S  +(?=\S)", text)) > 1
    return Header(separator, names, counts, partial_first, doubtful, is_set_in_columns)


def _labels_in(name: str) -> list[str]:
    """The terms of a column's name that may label a count."""
    name = re.sub(r"(?<=\w)[-_]|[.#]", " ", name)
    if any(char.isdigit() for char in name):  # As in "P1".
        return []
    for word in words(name):
        is_run_of_letters = len(terms_in(word)) > 1
        if is_run_of_letters and word not in ("bw", "wb"):  # As "by" is.
            name = re.sub(rf"\b{word}\b", " ", name, flags=re.IGNORECASE)
    terms = terms_in(name)
    if len(terms) > 2:
        return [term for term in terms if not is_sign(term)]
    return terms


def has_row_word(text: str) -> bool:
    """Whether it has a word such as "turn" or "guess", as most headers do and few titles."""
    return any(word in ROW_WORDS or word in _GUESS_WORDS for word in words(text))


def _count_in(cell: str, rules: Rules) -> int:
    """The number in a count's cell, or how many marks it has."""
    if cell in _NO_COUNT:
        return 0
    number = _COUNT.fullmatch(cell)
    if number:
        return int(number[1])
    reading = first_reading(tidied(cell, rules), rules)
    counts = [count for count in reading.labelled.values() if count] + list(reading.bare)
    if len(counts) > 1:
        raise InvalidClue(tr("{cell} is not one count.", cell=quoted(cell)))
    return sum(counts)

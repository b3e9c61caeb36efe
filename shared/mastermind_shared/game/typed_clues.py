"""Reading a clue as people type it, in the terms of `vocabulary`.

A clue has one of three forms: bare counts ("1 2"), counts with labels ("2 white, 1 black",
"black: 1, white: 2" or "(black, white) = 1, 2"), or a word or mark for each peg ("BWW", "Green
Yellow Yellow"). Where clues are by place, only the last will do, and its order counts: see
`typed_marks`. No number is passed over: one that has no sure meaning gets the clue refused.
"""

import re
from collections.abc import Collection
from itertools import groupby, pairwise
from typing import NamedTuple

from mastermind_shared.errors import InvalidClue
from mastermind_shared.game import vocabulary
from mastermind_shared.game.clue_words import glossary, own_word_for
from mastermind_shared.game.clues import EXACT_MATCHES, PARTIAL_MATCHES
from mastermind_shared.game.notation import (
    marks_advice,
    plain_forms,
    possible_feedback,
    possible_marks,
    words,
)
from mastermind_shared.game.rows import checked_clue
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.game.typed_marks import marks_in
from mastermind_shared.game.vocabulary import EXACT, MISS, PARTIAL, Meaning, is_sign, terms_in
from mastermind_shared.language import tr, trn
from mastermind_shared.text import quoted

_NUMBER = re.compile(r"[0-9]{1,2}")
_NEGATIVE = re.compile(r"(?<![\w-])[-−][0-9]")
_SIGNED_COUNTS = re.compile(r"[+-]\d\d?( [+-]\d\d?)?|\d\d?[+-] \d\d?[+-]")
"""As in "+1 -2" and "1+ 2-"."""
_MARKS_WITH_ZEROS = re.compile(r"[xo0 ]*[xo][xo0 ]*", re.IGNORECASE)
"""As in "x0o0", which is read as two counts of zero, but may mean "x-o-"."""
_LIST_OF_MARKS = re.compile(r"[^\d\s]\s*[,/]\s*[^\d\s]")
"""As in "B/W 2/1". Without a sign between them, "BW" is a clue in itself."""
_UNKNOWN_MARKS = re.compile(r"\S([=/\\$&]|!!)\s*$")
"""As in "X//" and "+==", which are more than punctuation."""
_WINNING_CLUES = ("right", "all right", "you it", "it", "you", "")
"""What is left of "Correct!", "You got it!" or "Solved" without fillers and words for a win."""


class NotAClue(InvalidClue):
    """The text has none of the forms of a clue."""


class Reading(NamedTuple):
    """What a text says about a clue."""

    labelled: dict[Meaning, int]
    """The counts that say what they count."""
    bare: tuple[int, ...] = ()
    """The one or two counts of a text without labels."""
    doubtful: bool = False
    """Whether the text could mean something else, so that the reader must hear how it was taken."""
    marks: str | None = None
    """A mark for each place, where clues are by place."""

    def feedback(self, pegs: int) -> Feedback:
        """The whole clue, or `InvalidClue`. Of labelled counts, one that is left out is 0."""
        if self.marks is not None:
            return possible_marks(self.marks, pegs)
        if len(self.bare) == 1:
            raise InvalidClue(tr("A clue has two counts: exact matches, then partial ones."))
        if self.bare:
            return possible_feedback(self.bare[0], self.bare[1], pegs)
        return possible_feedback(self.labelled.get(EXACT, 0), self.labelled.get(PARTIAL, 0), pegs)


def read_clue(text: str, rules: Rules, game: Collection[str] = ()) -> Reading:
    """What a text says, or `InvalidClue`. `game` has the terms of the game's other clues."""
    reading = first_reading(text, rules, game)
    letter = vocabulary.unclear_initial(text, rules.clue, game)
    if letter is None:
        return reading
    own = glossary()
    if any(word in game for other, word in own.initials.items() if other != letter):
        return first_reading(own.translated(plain_forms(text)), rules, game)._replace(doubtful=True)
    fault = tr(
        'In {typed}, "{letter}" could be short for "{word}" or for an English word.',
        typed=quoted(text),
        letter=letter,
        word=own_word_for(own.initials[letter]),
    )
    if rules.clues == "places":
        raise InvalidClue(f"{fault} {marks_advice(rules.pegs)}")
    raise _unsure(fault)


def first_reading(text: str, rules: Rules, game: Collection[str] = ()) -> Reading:
    """The same with an unclear initial taken as English, which will do to find a clue in a row."""
    read = _read_places if rules.clues == "places" else _read_counts
    reading = read(text, rules, game)
    return reading._replace(doubtful=True) if vocabulary.has_false_friend(text) else reading


def _read_places(text: str, rules: Rules, game: Collection[str]) -> Reading:
    """Marks, or else counts that leave no doubt about them, such as "none" or "solved"."""
    typed = marks_in(text, rules.clue, game)
    if typed is not None:
        clue: Feedback = possible_marks(typed.marks, rules.pegs)
        return _whole(clue.exact, clue.partial, typed.doubtful)._replace(marks=clue.marks)
    try:
        counts = _read_counts(text, rules, game)
    except NotAClue:
        raise _not_a_clue(text, advice=marks_advice(rules.pegs)) from None
    if len(counts.bare) == 1:
        raise _not_a_clue(text, advice=marks_advice(rules.pegs))
    clue = checked_clue(rules, counts.feedback(rules.pegs))
    doubtful = counts.doubtful or _MARKS_WITH_ZEROS.fullmatch(text.strip()) is not None
    return _whole(clue.exact, clue.partial, doubtful)._replace(marks=clue.marks)


def _read_counts(text: str, rules: Rules, game: Collection[str]) -> Reading:
    terms = _without_punctuation(text, game)
    is_part_of_a_row = len(terms) < rules.pegs and all(_is_mark(term) for term in terms)
    if not terms or (is_part_of_a_row and _UNKNOWN_MARKS.search(text)):
        raise _not_a_clue(text)
    if len(terms) == 1 and terms[0] in vocabulary.NONE_WORDS:
        return _whole(0, 0)
    terms = [term for term in terms if term not in vocabulary.WIN_WORDS]
    if " ".join(terms) in _WINNING_CLUES:
        return _whole(rules.pegs, 0, doubtful=terms == ["right"])
    terms = ["0" if term in vocabulary.NONE_WORDS else term for term in terms]
    terms = _with_phrases_joined(_with_lists_paired(terms, text), text)

    readings = [_read_terms(part, text, rules, game) for part in _tellings(terms)]
    if len(readings) == 2 and readings[0].feedback(rules.pegs) != readings[1].feedback(rules.pegs):
        raise InvalidClue(
            tr("The marks and the words of {typed} disagree. Keep one of them.", typed=quoted(text))
        )
    return readings[0]


def read_answer(text: str, rules: Rules, asked: Meaning) -> Reading:
    """The answer to a question about one count, with every count labelled.

    A bare number answers what was asked, "2 white" names its own count, and a clue gives both.
    Clues by place are asked for whole.
    """
    if rules.clues == "places":
        return read_clue(text, rules)
    terms = terms_in(text)
    if terms and terms[0] in vocabulary.NONE_WORDS and not terms[1:]:
        is_one_word = len(vocabulary.with_english_words(text).split()) == 1
        if is_one_word or asked is PARTIAL:
            return Reading({asked: 0})
        return _whole(0, 0, doubtful=True)  # "No pegs" may be about the exact ones alone.
    reading = read_clue(text, rules)
    if len(reading.bare) == 1:
        return Reading({asked: reading.bare[0]})
    if reading.bare:
        return _whole(reading.bare[0], reading.bare[1])
    return reading


def how_it_was_read(text: str, counts: dict[Meaning, int], marks: str | None = None) -> str:
    """The sentence that tells of a doubtful reading."""
    return tr("Took {typed} as {clue}.", typed=quoted(text), clue=marks or _in_words(counts))


def row_in_words(guess: Code, clue: Feedback) -> str:
    """A row in words that mean the same under every rule set."""
    counts = {EXACT: clue.exact, PARTIAL: clue.partial}
    return tr("{guess} with {clue}", guess=guess, clue=clue.marks or _in_words(counts))


def _in_words(counts: dict[Meaning, int]) -> str:
    names = {EXACT: EXACT_MATCHES, PARTIAL: PARTIAL_MATCHES}
    return ", ".join(str(name.of(counts[each])) for each, name in names.items() if each in counts)


def _whole(exact: int, partial: int, doubtful: bool = False) -> Reading:
    return Reading({EXACT: exact, PARTIAL: partial}, doubtful=doubtful)


def _is_number(term: str) -> bool:
    return _NUMBER.fullmatch(term) is not None


def _is_mark(term: str) -> bool:
    return len(term) == 1 and not _is_number(term)


def _without_punctuation(text: str, game: Collection[str]) -> list[str]:
    """A text's terms. Beside numbers or words, signs such as the dash only part them."""
    terms = terms_in(text)
    if all(_is_mark(term) for term in terms):
        return terms
    pieces = re.findall(r"[+-]?\d+[+-]?(?!\d)|\w+", plain_forms(text).replace("−", "-"))
    has_one_plus = terms.count("+") == 1 or ("+" in game and "+" not in terms)
    if has_one_plus and _SIGNED_COUNTS.fullmatch(" ".join(pieces)):
        return [term for term in terms if _is_number(term) or term in ("+", "-")]
    if _NEGATIVE.search(plain_forms(text)):
        raise InvalidClue(tr("A count cannot be negative."))
    return [term for term in terms if not is_sign(term)]


def _with_lists_paired(terms: list[str], text: str) -> list[str]:
    """Each count before its label, if they come as two lists: "(black, white) = 1, 0"."""
    lists = [list(part) for _, part in groupby(terms, key=_is_number)]
    if len(lists) != 2:
        return terms
    numbers, labels = lists if _is_number(terms[0]) else lists[::-1]
    if len(numbers) < 2 or not len(numbers) == len(labels) == len(set(labels)):
        return terms
    if all(_is_mark(label) for label in labels) and not _LIST_OF_MARKS.search(text):
        return terms
    return [term for pair in zip(numbers, labels, strict=True) for term in pair]


def _with_phrases_joined(terms: list[str], text: str) -> list[str]:
    """One label for each count: "2 right, elsewhere" is "2 elsewhere"."""
    if not any(_is_number(term) for term in terms):
        if len(terms) == 2 and "right" in terms and set(terms) & set(vocabulary.WHERE_TERMS):
            raise _unclear_counts(text)
        return terms
    joined = terms[:1]
    for before, term in pairwise(terms):
        may_go_on = term == "right" or term in vocabulary.WHERE_TERMS
        if not may_go_on or _is_number(before) or _is_mark(before):
            joined.append(term)
        elif before == "right" and term != "right":
            joined[-1] = term
        elif before not in vocabulary.TERMS:
            raise _not_a_clue(text)
        else:
            raise _unclear_counts(text)
    return joined


def _unclear_counts(text: str) -> InvalidClue:
    return _unsure(tr("{typed} does not say which count is which.", typed=quoted(text)))


def _tellings(terms: list[str]) -> list[list[str]]:
    """The terms in one part, or in two if they give the clue twice: "●○○ 1 black, 2 white"."""
    parts = [list(part) for _, part in groupby(terms, key=_is_mark)]
    if len(parts) != 2:
        return [terms]
    for part in parts:
        if len(part) == 1 and _is_number(part[0]):  # It counts the mark, as in "2 W".
            return [terms]
    if not any(_is_number(term) for term in terms) and "red" in terms:  # A red circle is a mark.
        return [terms]
    return parts


def _read_terms(terms: list[str], text: str, rules: Rules, game: Collection[str]) -> Reading:
    numbers = [int(term) for term in terms if _is_number(term)]
    if len(numbers) == len(terms):
        if len(numbers) > 2:
            raise _not_a_clue(text)
        english = words(vocabulary.with_english_words(text))
        nouns = [word for word in english if word.startswith(vocabulary.NOUNS)]
        if len(numbers) == 2 and len(nouns) > 1:  # As in "2 colors, 1 match".
            raise _unclear_counts(text)
        return Reading({}, bare=tuple(numbers))
    if set(terms) <= {"-", "."}:
        return _read_dashes(terms, text, rules, game)
    return _read_labels(terms, text, rules, game)


def _read_labels(terms: list[str], text: str, rules: Rules, game: Collection[str]) -> Reading:
    """Counts with labels, or a word or mark for each peg."""
    counts: dict[Meaning, int] = {}
    terms_by_meaning: dict[Meaning, str] = {}
    misses: dict[str, int] = {}
    doubtful = False
    for term, count in _counted_terms(terms, text):
        sense = vocabulary.sense_of(term, rules.clue, clue=terms, game=game)
        if sense is None:
            raise _not_a_clue(text)
        doubtful = doubtful or sense.doubtful
        if sense.meaning is MISS:
            misses[term] = count
            continue
        other = terms_by_meaning.setdefault(sense.meaning, term)
        if other != term:
            raise _same_meaning(text, other, term, sense.meaning)
        counts[sense.meaning] = counts.get(sense.meaning, 0) + count

    if not any(_is_number(term) for term in terms):
        return _whole(counts.get(EXACT, 0), counts.get(PARTIAL, 0), doubtful)
    if not counts:
        raise _not_a_clue(text)
    if misses:
        _check_misses(misses, counts, text, rules.pegs)
        return _whole(counts.get(EXACT, 0), counts.get(PARTIAL, 0), doubtful)
    return Reading(counts, doubtful=doubtful)


def _check_misses(misses: dict[str, int], counts: dict[Meaning, int], text: str, pegs: int) -> None:
    """Refuse a count of misses unless it is surely that of the pegs which are left over."""
    missed = sum(misses.values())
    total = missed + sum(counts.values())
    if PARTIAL not in counts:
        if missed == 0:  # Whatever it counts, there is no partial match.
            return
        wrong_may_be_misplaced = "wrong" in misses and counts[EXACT] != pegs - 1
        if total != pegs or wrong_may_be_misplaced:
            raise _unsure(
                tr(
                    "In {typed}, the {number} could be partial matches or misses.",
                    typed=quoted(text),
                    number=missed,
                )
            )
    if total != pegs:
        raise _unsure(
            trn(
                "The counts of {typed} add up to {total}, and a row has {count} peg.",
                "The counts of {typed} add up to {total}, and a row has {count} pegs.",
                pegs,
                typed=quoted(text),
                total=total,
            )
        )


def _counted_terms(terms: list[str], text: str) -> list[tuple[str, int]]:
    """Each term with the number before it, or after it if the clue ends in one, or else with 1."""
    numbers_follow = _is_number(terms[-1])
    ordered = terms[::-1] if numbers_follow else terms
    counted = []
    number = None
    for term in ordered:
        if _is_number(term):
            if number is not None:
                raise _not_a_clue(text)
            number = int(term)
        elif number is not None:
            counted.append((term, number))
            number = None
        elif numbers_follow:
            raise _not_a_clue(text)
        else:
            counted.append((term, 1))
    has_numbers = len(counted) < len(terms)
    repeats_a_term = len(dict(counted)) < len(counted)
    if number is not None or (has_numbers and repeats_a_term):
        raise _not_a_clue(text)
    return counted


def _read_dashes(terms: list[str], text: str, rules: Rules, game: Collection[str]) -> Reading:
    """A dash is a blank among x and o, but a partial match among pluses. Here it has neither."""
    dashes = terms.count("-")
    fills_the_row = len(terms) == rules.pegs
    if dashes == 0:
        if not fills_the_row:
            raise _not_a_clue(text)
        return _whole(0, 0)

    sense = vocabulary.sense_of("-", rules.clue, clue=terms, game=game)
    assert sense is not None
    if sense.meaning is PARTIAL:
        return _whole(0, dashes, sense.doubtful)
    is_settled = bool(sense.beside) or "-" in rules.clue.misses
    if is_settled and (dashes > 1 or game):
        return _whole(0, 0)
    if dashes == 1:
        raise InvalidClue(
            tr(
                "{typed} could be no match or one partial match. Type 0 0 or 0 1.",
                typed=quoted(text),
            )
        )
    if dashes >= rules.pegs:
        return _whole(0, 0, doubtful=True)
    return _whole(0, dashes, doubtful=True)


def _same_meaning(text: str, first: str, second: str, meaning: Meaning) -> InvalidClue:
    values = {"typed": quoted(text), "first": own_word_for(first), "second": own_word_for(second)}
    if meaning is EXACT:
        return _unsure(
            tr('In {typed}, "{first}" and "{second}" could each be an exact match.', **values)
        )
    return _unsure(
        tr('In {typed}, "{first}" and "{second}" could each be a partial match.', **values)
    )


def _unsure(why: str) -> InvalidClue:
    advice = tr('Write the clue as in "{clue}".', clue=_in_words({EXACT: 1, PARTIAL: 2}))
    return InvalidClue(f"{why} {advice}")


def _not_a_clue(text: str, advice: str = "") -> NotAClue:
    fault = (
        tr("{typed} is not a clue.", typed=quoted(text)) if text.strip() else tr("That was empty.")
    )
    advice = advice or tr("Type a count, or both counts, such as 1 2.")
    return NotAClue(f"{fault} {advice}")

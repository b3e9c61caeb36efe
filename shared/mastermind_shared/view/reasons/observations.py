"""Sentences on what rows show and what is known, which reasons and dead ends share."""

from collections import Counter
from collections.abc import Sequence

from mastermind_shared.deduction.steps import At, Claim, Has, NumberedRow, Step
from mastermind_shared.language import Phrase, Plural, Words, tr, trn
from mastermind_shared.view.naming import spelled
from mastermind_shared.view.reasons.highlights import places_spoken_of
from mastermind_shared.view.reasons.nouns import Noun
from mastermind_shared.view.reasons.statements import KNOWN, SUPPOSED, Mood, sentences, taken
from mastermind_shared.view.reasons.terms import Terms, places_named
from mastermind_shared.wording import all_of


def row_has(terms: Terms, row: NumberedRow, mark: Noun, number: int) -> str:
    name = terms.rows(row.number)
    if number == 0:
        return tr("{Row} has no {marks}.", row=name, marks=mark.many)
    return tr("{Row} has {n_marks}.", row=name, n_marks=mark.times(number))


def row_has_only(terms: Terms, row: NumberedRow, mark: Noun, number: int) -> str:
    return tr("{Row} has only {n_marks}.", row=terms.rows(row.number), n_marks=mark.times(number))


def known_in(terms: Terms, step: Step) -> str:
    """What a step takes from earlier ones."""
    real = _recalled(terms, step, step.grounds, KNOWN)
    return " ".join([*real, *_recalled(terms, step, step.supposed, SUPPOSED)])


def _recalled(terms: Terms, step: Step, grounds: Sequence[Claim], mood: Mood) -> list[str]:
    """Where a color only has to be in the code, it says no more than that."""
    found = {ground.symbol for ground in grounds if ground.holds}
    if mood is KNOWN:
        found -= {ground.symbol for ground in step.supposed if ground.holds}
    counts = [each for each in step.premises if isinstance(each, Has)]
    present = [each for each in counts if each.holds and each.symbol in found]
    ruled_out = [each for each in grounds if not each.holds]

    places = {each.place: each for each in step.premises if isinstance(each, At)}
    placed = [each for each in grounds if isinstance(each, At) and each.holds and places]
    in_the_way = [each for each in placed if places.get(each.place, each).symbol != each.symbol]
    others = [each for each in placed if each not in in_the_way]
    stated = sentences(terms, [*present, *ruled_out, *others], mood)
    return [*stated, *taken(terms, in_the_way, mood)]


def pegs_missed(terms: Terms, rows: Sequence[NumberedRow]) -> str:
    """How many pegs of the code one row lacks, or two that have no color in common."""
    marks = sum(row.marks for row in rows)
    missed = terms.rules.pegs - marks
    name, found = terms.rows(*(row.number for row in rows)), terms.mark.times(marks)
    if len(rows) == 1 and missed == 0:
        sentence = Phrase("{Row} has {n_marks}, so no {peg} of the code is missing from it.")
        return str(sentence.with_values(row=name, n_marks=found, peg=terms.peg.one))
    if len(rows) == 1:
        return trn(
            "{Row} has {n_marks}, so {n_pegs} of the code is missing from it.",
            "{Row} has {n_marks}, so {n_pegs} of the code are missing from it.",
            missed,
            row=name,
            n_marks=found,
            n_pegs=terms.peg.times(missed),
        )
    if missed == 0:
        return tr(
            "{Rows} have no {kind} in common. "
            "Together they have {n_marks}, so no {peg} of the code is missing from them.",
            rows=name,
            kind=terms.kind.one,
            n_marks=found,
            peg=terms.peg.one,
        )
    return trn(
        "{Rows} have no {kind} in common. "
        "Together they have {n_marks}, so {n_pegs} of the code is missing from them.",
        "{Rows} have no {kind} in common. "
        "Together they have {n_marks}, so {n_pegs} of the code are missing from them.",
        missed,
        rows=name,
        kind=terms.kind.one,
        n_marks=found,
        n_pegs=terms.peg.times(missed),
    )


def change_between(terms: Terms, step: Step) -> str:
    """How two rows differ in their pegs, and in their clues."""
    old, new = step.rows
    both = terms.rows(*step.row_numbers)
    if step.technique == "compare_blacks":
        places = places_named(places_spoken_of(step, new))
        pegs = tr("{Rows} differ only in {places}.", rows=both, places=places)
    else:
        pegs = tr(
            "{Row} has the same {kinds} as {other_row}, but with {added} instead of {removed}.",
            row=terms.rows(new.number),
            kinds=terms.kind.many,
            other_row=terms.rows(old.number),
            added=_swapped_in(terms, old, new),
            removed=_swapped_out(terms, old, new),
        )
    mark, gain = gain_in(terms, step)
    if gain == 0:
        clues = tr("Their clues have the same number of {marks}.", marks=mark.many)
    else:
        ahead = terms.rows(new.number if gain > 0 else old.number)
        clues = tr("{Row} has {n_more_marks}.", row=ahead, n_more_marks=mark.more(abs(gain)))
    return f"{pegs} {clues}"


def lost_gain(terms: Terms, step: Step) -> Words:
    """How the clues of two rows would compare, if the step's limit were broken."""
    old, new = (terms.rows(row.number) for row in step.rows)
    mark, gain = gain_in(terms, step)
    if gain > 0:
        outcome = Phrase("{row} could not have {n_more_marks} than {other_row}", "an outcome")
        return outcome.with_values(row=new, n_more_marks=mark.more(gain), other_row=old)
    if gain == 0:
        outcome = Phrase("{row} would have more {marks} than {other_row}", "an outcome")
        return outcome.with_values(row=old, marks=mark.many, other_row=new)
    outcome = Phrase("{row} would have {n_more_marks} than {other_row}", "an outcome")
    return outcome.with_values(row=old, n_more_marks=mark.more(1 - gain), other_row=new)


def gain_in(terms: Terms, step: Step) -> tuple[Noun, int]:
    old, new = step.rows
    if step.technique == "compare_blacks":
        return terms.black, new.clue.exact - old.clue.exact
    return terms.mark, new.marks - old.marks


def _swapped_out(terms: Terms, old: NumberedRow, new: NumberedRow) -> Words:
    """Such as "red and one of the blues", if the new row keeps a blue."""
    whole, partly = [], []
    for symbol, number in (Counter(old.guess) - Counter(new.guess)).items():
        if symbol in new.guess:
            some = Plural("one of the {pegs}", "{count} of the {pegs}")
            partly.append(spelled(some, number, pegs=terms.pegs_of(symbol).many))
        else:
            whole.append(_so_many(terms, symbol, number))
    return all_of([*whole, *partly])


def _swapped_in(terms: Terms, old: NumberedRow, new: NumberedRow) -> Words:
    """Such as "red and another blue", if the old row has a blue."""
    fresh: list[Words] = []
    more: list[Words] = []
    for symbol, number in (Counter(new.guess) - Counter(old.guess)).items():
        pegs = terms.pegs_of(symbol)
        if symbol not in old.guess:
            fresh.append(_so_many(terms, symbol, number))
        elif number == 1:
            more.append(Phrase("another {peg}", "in a reason", peg=pegs.one))
        else:
            more.append(pegs.more(number))
    return all_of([*fresh, *more])


def _so_many(terms: Terms, symbol: str, number: int) -> Words:
    return terms.name(symbol) if number == 1 else terms.pegs_of(symbol).times(number)

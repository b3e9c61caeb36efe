"""The reason for each move: what its rows show, what is known, and why that is enough.

A reason stops short of the conclusion, so that a hint can leave that to the player.
"""

from collections.abc import Callable, Sequence

from mastermind_shared.deduction.steps import At, Has, NumberedRow, Step, Technique
from mastermind_shared.deduction.steps.claims import is_out, opposite
from mastermind_shared.game.scoring import EXACT_MARK, MISS_MARK, PARTIAL_MARK
from mastermind_shared.language import Plural, Words, tr, trc, trn
from mastermind_shared.view.naming import in_words
from mastermind_shared.view.reasons.highlights import places_spoken_of
from mastermind_shared.view.reasons.observations import (
    change_between,
    gain_in,
    known_in,
    lost_gain,
    pegs_missed,
    row_has,
    row_has_only,
)
from mastermind_shared.view.reasons.statements import condition
from mastermind_shared.view.reasons.terms import Terms, places_named
from mastermind_shared.view.rules import rules_view
from mastermind_shared.wording import all_of

_Sentences = list[str]

_THE_PEGS = Plural("the {thing}", "the {count} {thing}")
_THE_MISSING_PEGS = Plural("the missing {thing}", "the {count} missing {thing}")
_MUST_BE_PLACED = Plural(
    "The {peg} that is different must be in the right place in {row}, but not in {other_row}.",
    "Both {peg} that are different must be in the right place in {row}, and neither in "
    "{other_row}.",
)
_MUST_GET_A_MARK = Plural(
    "The {peg} that is different must get a mark in {row}, but not in {other_row}.",
    "Both {peg} that are different must get a mark in {row}, and neither in {other_row}.",
)
_MUST_BE_RIGHT = Plural(
    "The {peg} that is different must be right in {row}, but not in {other_row}.",
    "Both {peg} that are different must be right in {row}, and neither in {other_row}.",
)


def reason_for(terms: Terms, step: Step) -> str:
    """Of any step that concludes something, except a `suppose`."""
    return " ".join(filter(None, _REASONS[step.technique](terms, step)))


def _read_mark(terms: Terms, step: Step) -> _Sentences:
    row, name = step.rows[0], terms.name(step.conclusions[0].symbol)
    assert row.clue.marks is not None
    legend = rules_view(terms.rules)
    meanings = {
        EXACT_MARK: legend.exact_meaning,
        PARTIAL_MARK: legend.partial_meaning,
        MISS_MARK: legend.miss_meaning,
    }
    sentences: _Sentences = []
    for mark, meaning in meanings.items():
        places = [each for each in places_spoken_of(step, row) if row.clue.marks[each - 1] == mark]
        if not places:
            continue
        named = {"symbol": name, "places": places_named(places), "meaning": meaning}
        if sentences:
            sentences.append(tr('It also has {symbol} in {places}, marked "{meaning}".', **named))
        else:
            named["row"] = terms.rows(row.number)
            sentences.append(tr('{Row} has {symbol} in {places}, marked "{meaning}".', **named))
    return sentences


def _no_marks(terms: Terms, step: Step) -> _Sentences:
    reason = tr(
        "{Row} has no {marks}. None of its {kinds} is right, not even in another place.",
        row=terms.rows(step.rows[0].number),
        marks=terms.mark.many,
        kinds=terms.kind.many,
    )
    return [reason]


def _only_whites(terms: Terms, step: Step) -> _Sentences:
    reason = tr(
        "{Row} has only {marks}. None of its {pegs} is in the right place.",
        row=terms.rows(step.rows[0].number),
        marks=terms.white.many,
        pegs=terms.peg.many,
    )
    return [reason]


def _one_color(terms: Terms, step: Step) -> _Sentences:
    row = step.rows[0]
    pegs = terms.pegs_of(row.guess[0])
    reason = tr(
        "{Row} has nothing but {pegs}, so it has {a_mark} for each {peg} in the code. "
        "It has {n_marks}.",
        row=terms.rows(row.number),
        pegs=pegs.many,
        a_mark=terms.mark.any,
        peg=pegs.one,
        n_marks=terms.mark.times(row.marks),
    )
    return [reason]


def _clue_used_up(terms: Terms, step: Step) -> _Sentences:
    row = step.rows[0]
    explained = {"all_marks": terms.mark.every(row.marks), "peg": terms.peg.one}
    if step.room != 0:
        why = tr(
            "{Condition}, {this_row} would have {n_marks}.",
            condition=_otherwise(terms, step),
            this_row=terms.this_row,
            n_marks=terms.mark.times(row.marks + 1),
        )
    elif terms.gets_marks:
        why = tr("That explains {all_marks}, so no other {peg} can get a mark.", **explained)
    else:
        why = tr("That explains {all_marks}, so no other {peg} can be right.", **explained)
    return [row_has_only(terms, row, terms.mark, row.marks), known_in(terms, step), why]


def _rest_must_count(terms: Terms, step: Step) -> _Sentences:
    row = step.rows[0]
    if row.marks == terms.rules.pegs:
        reason = tr(
            "{Row} has {n_marks}. That is one for each of its {pegs}.",
            row=terms.rows(row.number),
            n_marks=terms.mark.times(row.marks),
            pegs=terms.peg.many,
        )
        return [reason]
    opening = [row_has(terms, row, terms.mark, row.marks), known_in(terms, step)]
    if not terms.rules.repeats and len(set(row.guess)) < len(row.guess):
        opening.append(tr("No {kind} counts twice.", kind=terms.kind.one))
    if step.room == 0:
        return [*opening, _just_enough_can_match(terms, row.marks)]
    return [*opening, _without(terms, _only_count(step), row)]


def _just_enough_can_match(terms: Terms, number: int) -> str:
    if terms.gets_marks:
        return trn(
            "That leaves just {n_pegs} that can get a mark.",
            "That leaves just {n_pegs} that can get a mark.",
            number,
            n_pegs=terms.peg.times(number),
        )
    return trn(
        "That leaves just {n_pegs} that can be right.",
        "That leaves just {n_pegs} that can be right.",
        number,
        n_pegs=terms.peg.times(number),
    )


def _without(terms: Terms, needed: Has, row: NumberedRow) -> str:
    named = {"pegs": terms.pegs_of(needed.symbol).many, "this_row": terms.this_row}
    others = row.marks - needed.count
    if others == 0:
        marks = terms.mark.many
        return tr("Without its {pegs}, {this_row} would have no {marks}.", marks=marks, **named)
    most = terms.mark.times(others)
    return tr("Without its {pegs}, {this_row} would have at most {n_marks}.", n_marks=most, **named)


def _black_used_up(terms: Terms, step: Step) -> _Sentences:
    row = step.rows[0]
    why = tr(
        "That explains {all_marks}, so the other {pegs} are not in the right place.",
        all_marks=terms.black.every(row.clue.exact),
        pegs=terms.peg.many,
    )
    return [row_has_only(terms, row, terms.black, row.clue.exact), known_in(terms, step), why]


def _black_left(terms: Terms, step: Step) -> _Sentences:
    row = step.rows[0]
    blacks = row.clue.exact
    opening = row_has(terms, row, terms.black, blacks)
    if blacks == terms.rules.pegs:
        return [opening, tr("Every {peg} is in the right place.", peg=terms.peg.one)]
    why = trn(
        "That leaves just {n_pegs} that can be in the right place.",
        "That leaves just {n_pegs} that can be in the right place.",
        blacks,
        n_pegs=terms.peg.times(blacks),
    )
    return [opening, known_in(terms, step), why]


def _only_blacks(terms: Terms, step: Step) -> _Sentences:
    row, conclusion = step.rows[0], step.conclusions[0]
    opening = [row_has(terms, row, terms.white, 0), known_in(terms, step)]
    if is_out(conclusion):
        return [*opening, _white_if_elsewhere(terms, conclusion.symbol)]
    if isinstance(conclusion, Has):
        return [*opening, _white_if_more(terms, step)]
    if conclusion.holds:
        return [*opening, _must_be_black(terms, conclusion.symbol)]
    named = {
        "row": terms.rows(row.number),
        "symbol": terms.name_among_marks(conclusion.symbol),
        "places": places_named(places_spoken_of(step, row)),
        "marks": terms.white.many,
    }
    if not terms.rules.repeats:
        shown = tr("{Row} has {symbol} in {places}, and no {marks}.", **named)
        return [shown, _white_if_elsewhere(terms, conclusion.symbol)]
    named["n_marks"] = terms.black.times(row.clue.exact)
    shown = tr("{Row} has {symbol} in {places}, but only {n_marks} and no {marks}.", **named)
    return [shown, _one_white_if_elsewhere(terms, conclusion.symbol)]


def _white_if_elsewhere(terms: Terms, symbol: str) -> str:
    name = terms.name_among_marks(symbol)
    named = {"symbol": name, "a_mark": terms.white.any, "this_row": terms.this_row}
    if terms.gets_marks:
        return tr(
            "If {symbol} were in any other place, it would get {a_mark} in {this_row}.", **named
        )
    return tr("If {symbol} were in any other place, it would be {a_mark} in {this_row}.", **named)


def _one_white_if_elsewhere(terms: Terms, symbol: str) -> str:
    name = terms.name_among_marks(symbol)
    named = {"symbol": name, "pegs": terms.pegs_of(symbol).many, "a_mark": terms.white.any}
    if terms.gets_marks:
        return tr(
            "If {symbol} were in any other place, one of those {pegs} would get {a_mark}.", **named
        )
    return tr(
        "If {symbol} were in any other place, one of those {pegs} would be {a_mark}.", **named
    )


def _white_if_more(terms: Terms, step: Step) -> str:
    named = {
        "condition": _otherwise(terms, step),
        "pegs": terms.pegs_of(step.conclusions[0].symbol).many,
        "a_mark": terms.white.any,
        "this_row": terms.this_row,
    }
    if terms.gets_marks:
        return tr("{Condition}, one of those {pegs} would get {a_mark} in {this_row}.", **named)
    return tr("{Condition}, one of those {pegs} would be {a_mark} in {this_row}.", **named)


def _must_be_black(terms: Terms, symbol: str) -> str:
    name = terms.name_among_marks(symbol)
    named = {"symbol": name, "a_mark": terms.black.any, "this_row": terms.this_row}
    if terms.gets_marks:
        return tr("That means {symbol} must get {a_mark} in {this_row}.", **named)
    return tr("That means {symbol} must be {a_mark} in {this_row}.", **named)


def _outside(terms: Terms, step: Step) -> _Sentences:
    missed = terms.rules.pegs - sum(row.marks for row in step.rows)
    opening = [pegs_missed(terms, step.rows), known_in(terms, step)]
    if missed == 0:
        return opening
    if step.conclusions[0].holds:
        return [*opening, _making_up(terms, step, missed, _THE_MISSING_PEGS)]
    if step.room == 0:
        pegs = all_of(terms.nth_peg(each) for each in step.premises if isinstance(each, Has))
        return [*opening, tr("What is missing must be {missing}, and nothing else.", missing=pegs)]
    symbol = step.conclusions[0].symbol
    too_many = tr(
        "{Condition}, {n_pegs} would be missing.",
        condition=_otherwise(terms, step),
        n_pegs=terms.peg.times(missed + 1),
    )
    return [*opening, _rows_hold(terms, step, symbol), too_many]


def _rows_hold(terms: Terms, step: Step, symbol: str) -> str:
    rows, pegs = terms.rows(*step.row_numbers), terms.pegs_of(symbol)
    number, played = len(step.rows), _played(symbol, step.rows)
    if played == 0:
        return trn(
            "{Rows} has no {pegs}.", "{Rows} have no {pegs}.", number, rows=rows, pegs=pegs.many
        )
    held = pegs.times(played)
    return trn("{Rows} has {n_pegs}.", "{Rows} have {n_pegs}.", number, rows=rows, n_pegs=held)


def _all_found(terms: Terms, step: Step) -> _Sentences:
    known, pegs = known_in(terms, step), terms.peg.times(terms.rules.pegs)
    if step.room == 0:
        return [known, tr("That makes {n_pegs}, the whole code.", n_pegs=pegs)]
    what_if, too_many = _otherwise(terms, step), in_words(terms.rules.pegs + 1)
    return [
        tr("The code has only {n_pegs}.", n_pegs=pegs),
        known,
        tr("{Condition}, that would make {number}.", condition=what_if, number=too_many),
    ]


def _only_colors_left(terms: Terms, step: Step) -> _Sentences:
    pegs = terms.rules.pegs
    if terms.rules.repeats:
        opening = tr("The code has {n_pegs}.", n_pegs=terms.peg.times(pegs))
    else:
        opening = tr("The code has {n_pegs}, all different.", n_pegs=terms.peg.times(pegs))
    return [opening, known_in(terms, step), _making_up(terms, step, pegs, _THE_PEGS)]


def _one_color_left(terms: Terms, step: Step) -> _Sentences:
    claim = step.conclusions[0]
    assert isinstance(claim, At)
    why = tr("Only one {kind} is left for place {number}.", kind=terms.kind.one, number=claim.place)
    return [known_in(terms, step), why]


def _places_left(terms: Terms, step: Step) -> _Sentences:
    left = terms.rules.pegs - sum(isinstance(premise, At) for premise in step.premises)
    known, name = known_in(terms, step), terms.name(step.conclusions[0].symbol)
    if left == 0:
        return [known, tr("That leaves no place for {symbol}.", symbol=name)]
    why = trn(
        "That leaves only one place for {symbol}.",
        "That leaves only {count} places for {symbol}.",
        left,
        count=in_words(left),
        symbol=name,
    )
    return [known, why]


def _color_used_up(terms: Terms, step: Step) -> _Sentences:
    pegs = terms.pegs_of(step.conclusions[0].symbol)
    return [known_in(terms, step), tr("No {peg} is left for another place.", peg=pegs.one)]


def _clash(terms: Terms, step: Step) -> _Sentences:
    no_whites, no_blacks = step.rows
    reason = tr(
        "{Rows} both have {symbol} in {places}. "
        "{Row} has no {marks}, and {other_row} has no {other_marks}. "
        "If {symbol} were in the code, it would be in the right place and the wrong place at once.",
        rows=terms.rows(*step.row_numbers),
        symbol=terms.name(step.conclusions[0].symbol),
        places=places_named(places_spoken_of(step, no_whites)),
        row=terms.rows(no_whites.number),
        marks=terms.white.many,
        other_row=terms.rows(no_blacks.number),
        other_marks=terms.black.many,
    )
    return [reason]


def _compare(terms: Terms, step: Step) -> _Sentences:
    opening = change_between(terms, step)
    if step.room > 0 or step.premises:
        what_if, outcome = _otherwise(terms, step), lost_gain(terms, step)
        why = trc("a what-if", "{Condition}, {outcome}.", condition=what_if, outcome=outcome)
        return [opening, known_in(terms, step), why]
    old, new = (terms.rows(row.number) for row in step.rows)
    _, gain = gain_in(terms, step)
    if step.technique == "compare_blacks":
        must = _MUST_BE_PLACED
    else:
        must = _MUST_GET_A_MARK if terms.gets_marks else _MUST_BE_RIGHT
    pegs = terms.peg.one if gain == 1 else terms.peg.many
    return [opening, str(must.of(gain, peg=pegs, row=new, other_row=old))]


def _otherwise(terms: Terms, step: Step) -> Words:
    """What if the one conclusion were false: "if red were in the code"."""
    return condition(terms, opposite(step.conclusions[0]))


def _making_up(terms: Terms, step: Step, number: int, which: Plural) -> str:
    """Why some pegs of the code, which are not among those of the step's rows, need a symbol."""
    those, kind = terms.peg.counted_in(which, number), terms.kind.one
    if len(step.conclusions) > 1:
        return tr("What is left is just enough for {the_pegs}.", the_pegs=those)
    needed = _only_count(step)
    others = number - (needed.count - _played(needed.symbol, step.rows))
    if others == 0 and step.rows:
        return tr("Only one {kind} is left that can be missing.", kind=kind)
    if others == 0:
        return tr("Only one {kind} is left for {the_pegs}.", kind=kind, the_pegs=those)
    return trn(
        "Apart from {symbol}, there is enough for only one of {the_pegs}.",
        "Apart from {symbol}, there is enough for only {count} of {the_pegs}.",
        others,
        count=in_words(others),
        symbol=terms.name(needed.symbol),
        the_pegs=those,
    )


def _played(symbol: str, rows: Sequence[NumberedRow]) -> int:
    return sum(row.guess.count(symbol) for row in rows)


def _only_count(step: Step) -> Has:
    claim = step.conclusions[0]
    assert isinstance(claim, Has)
    return claim


_REASONS: dict[Technique, Callable[[Terms, Step], _Sentences]] = {
    "read_mark": _read_mark,
    "no_marks": _no_marks,
    "only_whites": _only_whites,
    "one_color": _one_color,
    "clue_used_up": _clue_used_up,
    "rest_must_count": _rest_must_count,
    "black_used_up": _black_used_up,
    "black_left": _black_left,
    "only_blacks": _only_blacks,
    "colors_outside": _outside,
    "add_rows": _outside,
    "all_found": _all_found,
    "only_colors_left": _only_colors_left,
    "one_color_left": _one_color_left,
    "one_place_left": _places_left,
    "no_place_left": _places_left,
    "color_used_up": _color_used_up,
    "clash": _clash,
    "compare_marks": _compare,
    "compare_blacks": _compare,
}

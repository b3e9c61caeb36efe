"""The last step of a case that was supposed: why it cannot be."""

from mastermind_shared.deduction.steps import At, Step
from mastermind_shared.language import tr, trn
from mastermind_shared.view.naming import in_words
from mastermind_shared.view.reasons.observations import (
    change_between,
    known_in,
    lost_gain,
    pegs_missed,
)
from mastermind_shared.view.reasons.terms import Terms


def dead_end(terms: Terms, step: Step) -> str:
    """The step's `room` is below 0 by as many claims as are too many."""
    known = known_in(terms, step)
    if step.technique in ("compare_marks", "compare_blacks"):
        but_then = tr("But then {outcome}.", outcome=lost_gain(terms, step))
        sentences = [change_between(terms, step), known, but_then]
    elif step.technique in ("colors_outside", "add_rows"):
        sentences = [pegs_missed(terms, step.rows), known, _missing(terms, step)]
    elif step.technique == "only_blacks":
        sentences = [known, _a_white(terms, step)]
    elif step.rows:
        sentences = [known, _wrong_clue(terms, step)]
    else:
        sentences = [known, _no_code(terms, step)]
    return " ".join(filter(None, sentences))


def _a_white(terms: Terms, step: Step) -> str:
    named = {
        "symbol": terms.name_among_marks(step.premises[0].symbol),
        "a_mark": terms.white.any,
        "row": terms.rows(step.rows[0].number),
    }
    if terms.gets_marks:
        return tr("Then {symbol} would get {a_mark} in {row}, which has none.", **named)
    return tr("Then {symbol} would be {a_mark} in {row}, which has none.", **named)


def _wrong_clue(terms: Terms, step: Step) -> str:
    row = step.rows[0]
    mark, given = terms.mark, row.marks
    if step.technique in ("black_used_up", "black_left"):
        mark, given = terms.black, row.clue.exact
    named = {"row": terms.rows(row.number), "n_real_marks": mark.times(given)}
    if step.technique in ("clue_used_up", "black_used_up"):
        named["n_marks"] = mark.times(given - step.room)
        return tr("Then {row} would have {n_marks}, but it has only {n_real_marks}.", **named)
    if given + step.room == 0:
        named["marks"] = mark.many
        return tr("Then {row} would have no {marks}, but it has {n_real_marks}.", **named)
    named["n_marks"] = mark.times(given + step.room)
    return tr("Then {row} would have at most {n_marks}, but it has {n_real_marks}.", **named)


def _missing(terms: Terms, step: Step) -> str:
    missed, peg = terms.rules.pegs - sum(row.marks for row in step.rows), terms.peg
    if step.premises[0].holds:
        too_many = missed - step.room
        return trn(
            "Then {n_pegs} would be missing, which is too many.",
            "Then {n_pegs} would be missing, which is too many.",
            too_many,
            n_pegs=peg.times(too_many),
        )
    if missed == 1:
        kind = terms.kind.one
        return tr("Then no {kind} would be left for the missing {peg}.", kind=kind, peg=peg.one)
    return tr("Then not enough would be left for the missing {pegs}.", pegs=peg.many)


def _no_code(terms: Terms, step: Step) -> str:
    pegs, premise = terms.rules.pegs, step.premises[-1]
    if step.technique == "all_found":
        return tr(
            "That would make {n_pegs}, but the code has only {number}.",
            n_pegs=terms.peg.times(pegs - step.room),
            number=in_words(pegs),
        )
    if step.technique == "only_colors_left":
        return tr(
            "Then not enough would be left to fill all {number} places.", number=in_words(pegs)
        )
    if step.technique == "one_color_left":
        assert isinstance(premise, At)
        kind, place = terms.kind.one, premise.place
        return tr("Then no {kind} would be left for place {number}.", kind=kind, number=place)
    if step.technique in ("one_place_left", "no_place_left"):
        name = terms.name(premise.symbol)
        return tr("Then not enough places would be left for {symbol}.", symbol=name)
    return tr("That would be too many {pegs}.", pegs=terms.pegs_of(premise.symbol).many)

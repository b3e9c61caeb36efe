"""Claims in words: as what is so, or as what would be so in a case that is only supposed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind_shared.deduction.steps import At, Claim, Has
from mastermind_shared.deduction.steps.claims import is_in, is_out
from mastermind_shared.language import Phrase, Plural, Words, trc
from mastermind_shared.view.naming import none_of, spelled, symbol_name
from mastermind_shared.view.reasons.terms import Terms, places_named
from mastermind_shared.wording import Series, all_of


class Mood(NamedTuple):
    """Each thing that can be said of a code, as a clause that could stand alone."""

    absent: Phrase
    absent_from_code: Phrase
    present: Plural
    amounts: Phrase
    placed: Phrase
    placed_only: Phrase
    elsewhere: Phrase
    not_placed: Phrase
    cannot_hold: Phrase
    taken: Plural


KNOWN = Mood(
    absent=Phrase("there is no {symbols}", "a clause"),
    absent_from_code=Phrase("there is no {symbols} in the code", "a clause"),
    present=Plural("{symbols} is in the code", "{symbols} are in the code"),
    amounts=Phrase("the code has {amounts}", "a clause"),
    placed=Phrase("{symbol} is in {places}", "a clause"),
    placed_only=Phrase("{symbol} is in {places}, and nowhere else", "a clause"),
    elsewhere=Phrase("{symbol} is in the code, but not in place {numbers}", "a clause"),
    not_placed=Phrase("{symbol} is not in place {numbers}", "a clause"),
    cannot_hold=Phrase("place {number} cannot hold {symbols}", "a clause"),
    taken=Plural("{Places} is taken by {symbol}.", "{Places} are taken by {symbol}."),
)
SUPPOSED = Mood(
    absent=Phrase("there would be no {symbols}", "a clause"),
    absent_from_code=Phrase("there would be no {symbols} in the code", "a clause"),
    present=Plural("{symbols} would be in the code", "{symbols} would be in the code"),
    amounts=Phrase("the code would have {amounts}", "a clause"),
    placed=Phrase("{symbol} would be in {places}", "a clause"),
    placed_only=Phrase("{symbol} would be in {places}, and nowhere else", "a clause"),
    elsewhere=Phrase("{symbol} would be in the code, but not in place {numbers}", "a clause"),
    not_placed=Phrase("{symbol} would not be in place {numbers}", "a clause"),
    cannot_hold=Phrase("place {number} could not hold {symbols}", "a clause"),
    taken=Plural("{Places} would be taken by {symbol}.", "{Places} would be taken by {symbol}."),
)
_AND = Phrase("{first}, and {last}", "joins clauses")
_NOR = Phrase("{first} or {last}", "joins numbers, as in: Red is not in place 1 or 3")


def sentences(terms: Terms, claims: Sequence[Claim], mood: Mood = KNOWN) -> list[str]:
    """Such as "There is no red or blue." and "Green is in place 2."."""
    parts = _parts(terms, claims, mood)
    return [trc("a clause as a sentence", "{Clause}.", clause=part) for part in parts]


def clauses(terms: Terms, claims: Sequence[Claim], mood: Mood = KNOWN) -> Words:
    """A conclusion, said briefly: "there is no red or blue, and green is in place 2"."""
    filled = {each.place for each in _placed(claims)}
    rest = [
        each for each in claims if isinstance(each, Has) or each.holds or each.place not in filled
    ]
    settled = []
    for symbol, places in _places_by_symbol(_placed(claims)).items():
        rest = [each for each in rest if each not in (Has(symbol), Has(symbol, len(places)))]
        if Has(symbol, len(places) + 1, holds=False) in claims:
            rest = [each for each in rest if each.symbol != symbol]
            name, where = terms.name(symbol), places_named(places)
            settled.append(mood.placed_only.with_values(symbol=name, places=where))
    return Series([*_parts(terms, rest, mood), *settled], _AND)


def taken(terms: Terms, claims: Sequence[At], mood: Mood) -> list[str]:
    """Known places as what keeps other colors out: "Places 1 and 4 are taken by green."."""
    return [
        str(mood.taken.of(len(places), places=places_named(places), symbol=terms.name(symbol)))
        for symbol, places in _places_by_symbol(claims).items()
    ]


def condition(terms: Terms, claim: Claim) -> Words:
    """The start of a what-if: "if red were in place 1"."""
    name = terms.name(claim.symbol)
    if isinstance(claim, At):
        there = Phrase("if {symbol} were in place {number}", "a condition")
        not_there = Phrase("if {symbol} were not in place {number}", "a condition")
        return (there if claim.holds else not_there).with_values(symbol=name, number=claim.place)
    if claim.count == 1 and claim.holds:
        return Phrase("if {symbol} were in the code", "a condition", symbol=name)
    if claim.count == 1:
        return Phrase("if {symbol} were not in the code", "a condition", symbol=name)
    pegs = terms.pegs_of(claim.symbol).times(claim.count)
    if claim.holds:
        return Phrase("if the code had {n_pegs}", "a condition", n_pegs=pegs)
    return Phrase("if the code had fewer than {n_pegs}", "a condition", n_pegs=pegs)


def _parts(terms: Terms, claims: Sequence[Claim], mood: Mood) -> list[Words]:
    present = [each for each in claims if isinstance(each, Has) and not is_out(each)]
    not_placed = [each for each in claims if isinstance(each, At) and not each.holds]
    absent = _absent(terms, [each.symbol for each in claims if is_out(each)], mood)
    placed = [
        mood.placed.with_values(symbol=terms.name(symbol), places=places_named(places))
        for symbol, places in _places_by_symbol(_placed(claims)).items()
    ]
    if len(present) == 1 and {Has(each.symbol) for each in not_placed} == set(present):
        name, wrong = terms.name(present[0].symbol), _neither(each.place for each in not_placed)
        return [*absent, *placed, mood.elsewhere.with_values(symbol=name, numbers=wrong)]
    return [*absent, *_present(terms, present, mood), *placed, *_not_in(terms, not_placed, mood)]


def _absent(terms: Terms, symbols: Sequence[str], mood: Mood) -> list[Words]:
    if not symbols:
        return []
    clause = mood.absent_from_code if any(map(terms.sounds_like_a_mark, symbols)) else mood.absent
    return [clause.with_values(symbols=_none_of(terms, symbols))]


def _present(terms: Terms, claims: Sequence[Has], mood: Mood) -> list[Words]:
    just_in, counted = [], []
    for symbol in _in_order(terms, (each.symbol for each in claims)):
        own = [each for each in claims if each.symbol == symbol]
        if all(map(is_in, own)):
            just_in.append(terms.name(symbol))
        else:
            counted.append(_amount(terms, own))
    parts = []
    if just_in:
        parts.append(mood.present.of(len(just_in), symbols=all_of(just_in)))
    if counted:
        parts.append(mood.amounts.with_values(amounts=all_of(counted)))
    return parts


def _amount(terms: Terms, claims: Sequence[Has]) -> Words:
    """Of the one symbol that these claims are about."""
    pegs = terms.pegs_of(claims[0].symbol)
    least = max((each.count for each in claims if each.holds), default=0)
    most = min((each.count - 1 for each in claims if not each.holds), default=terms.rules.pegs)
    if least == most:
        return Phrase("exactly {n_pegs}", "an amount", n_pegs=pegs.times(least))
    if least == 0:
        return Phrase("at most {n_pegs}", "an amount", n_pegs=pegs.times(most))
    if most == terms.rules.pegs:
        return Phrase("at least {n_pegs}", "an amount", n_pegs=pegs.times(least))
    between = Plural("from one to {n_pegs}", "from {count} to {n_pegs}")
    return spelled(between, least, n_pegs=pegs.times(most))


def _not_in(terms: Terms, claims: Sequence[At], mood: Mood) -> list[Words]:
    by_symbol = _places_by_symbol(claims)
    if len(by_symbol) > 1 and len({each.place for each in claims}) == 1:
        names = _none_of(terms, by_symbol)
        return [mood.cannot_hold.with_values(number=claims[0].place, symbols=names)]
    return [
        mood.not_placed.with_values(symbol=terms.name(symbol), numbers=_neither(places))
        for symbol, places in by_symbol.items()
    ]


def _placed(claims: Sequence[Claim]) -> list[At]:
    return [each for each in claims if isinstance(each, At) and each.holds]


def _none_of(terms: Terms, symbols: Iterable[str]) -> Words:
    return none_of(symbol_name(terms.rules, each) for each in _in_order(terms, symbols))


def _in_order(terms: Terms, symbols: Iterable[str]) -> list[str]:
    return sorted(set(symbols), key=terms.rules.symbols.index)


def _neither(places: Iterable[int]) -> Words:
    return Series(sorted(places), _NOR)


def _places_by_symbol(claims: Sequence[At]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for claim in sorted(claims, key=lambda each: each.place):
        places.setdefault(claim.symbol, []).append(claim.place)
    return places

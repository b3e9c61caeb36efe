"""The engine's facts and proofs, against a brute force that shares no code with it."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.deduction.engine import facts_of
from mastermind_shared.deduction.facts import CountFact, PlaceFact
from mastermind_shared.deduction.steps import numbered
from mastermind_shared.deduction.unlisted import unlisted_facts
from mastermind_shared.errors import Contradiction, InvalidCode
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Feedback

SMALL_BOARDS = [
    Rules(pegs=2, colors=2),
    Rules(pegs=3, colors=5),
    Rules(pegs=4, colors=4),
    Rules(pegs=5, colors=3),
    Rules(pegs=4, colors=4, repeats=False),
    Rules.preset("bagels", colors=6),
    Rules.preset("bulls", colors=6),
]


def clue_of(secret, guess):
    exact = sum(mine == theirs for mine, theirs in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Feedback(exact, shared - exact)


def every_code(rules, repeats):
    codes = ["".join(pegs) for pegs in itertools.product(rules.symbols, repeat=rules.pegs)]
    return [code for code in codes if repeats or len(set(code)) == rules.pegs]


def played(secret, *guesses):
    return [(guess, clue_of(secret, guess)) for guess in guesses]


@st.composite
def games(draw):
    rules = draw(st.sampled_from(SMALL_BOARDS))
    secret = draw(st.sampled_from(every_code(rules, rules.repeats)))
    any_guess = st.sampled_from(every_code(rules, rules.guess_repeats))
    return rules, played(secret, *draw(st.lists(any_guess, max_size=6)))


def holds(fact, code):
    if isinstance(fact, CountFact):
        return fact.least <= code.count(fact.symbol) <= fact.most
    return code[fact.place - 1] in fact.symbols


def claim(fact):
    if isinstance(fact, CountFact):
        return fact.symbol, fact.least, fact.most
    return fact.place, fact.symbols


class BruteForce:
    def __init__(self, rules, history):
        self.rules = rules
        self.rows = range(1, len(history) + 1)
        self.secrets = set(every_code(rules, rules.repeats))
        self.fitting = {}
        for row, (guess, clue) in enumerate(history, start=1):
            self.fitting[row] = {code for code in self.secrets if clue_of(code, guess) == clue}

    def left(self, rows):
        return self.secrets.intersection(*(self.fitting[row] for row in rows))

    def proves(self, rows, fact):
        return all(holds(fact, code) for code in self.left(rows))

    def claims(self, rows):
        return self.true_of(self.left(rows)) - self.true_of(self.secrets)

    def true_of(self, codes):
        claims = set()
        for symbol in self.rules.symbols:
            counts = [code.count(symbol) for code in codes]
            claims.add((symbol, min(counts), max(counts)))
        for place in range(self.rules.pegs):
            seen = {code[place] for code in codes}
            claims.add((place + 1, "".join(sorted(seen, key=self.rules.symbols.index))))
        return claims


@settings(max_examples=50, deadline=None)
@given(games())
def test_a_listed_board_gets_every_fact_with_its_shortest_proof(game):
    truth = BruteForce(*game)
    facts = facts_of(*game)
    assert {claim(fact) for fact in facts} == truth.claims(truth.rows)
    for fact in facts:
        assert truth.proves(fact.rows, fact)
        for fewer in itertools.combinations(truth.rows, len(fact.rows) - 1):
            assert not truth.proves(fewer, fact)
    lengths = [len(fact.rows) for fact in facts]
    assert lengths == sorted(lengths)


@settings(max_examples=50, deadline=None)
@given(games())
def test_the_method_for_large_boards_is_sound_and_cites_no_spare_row(game):
    rules, history = game
    truth = BruteForce(rules, history)
    for fact in unlisted_facts(rules, numbered(history)):
        assert truth.proves(fact.rows, fact)
        for fewer in itertools.combinations(fact.rows, len(fact.rows) - 1):
            assert not truth.proves(fewer, fact)


def test_the_largest_board_gets_its_counts_and_places():
    rules = Rules(pegs=10, colors=12)
    secret = "RRYBGPWOCM"
    history = played(secret, "KKKKKKKKKK", "RRRRRRRRRR", "KRKKKKKKKK", secret)
    assert facts_of(rules, history[:2])[:2] == (
        CountFact("K", 0, 0, (1,)),
        CountFact("R", 2, 2, (2,)),
    )
    assert PlaceFact(2, "R", (1, 3)) in facts_of(rules, history[:3])
    facts = facts_of(rules, history)
    assert len(facts) == rules.pegs + rules.colors
    assert all(holds(fact, secret) and len(fact.rows) == 1 for fact in facts)


def test_a_long_game_cites_no_spare_row():
    rules = Rules()
    history = played("WPGB", *every_code(rules, repeats=True)[:693:7])
    truth = BruteForce(rules, history)
    facts = facts_of(rules, history)
    assert {claim(fact) for fact in facts} == truth.claims(truth.rows)
    for fact in facts:
        assert truth.proves(fact.rows, fact)
        for fewer in itertools.combinations(fact.rows, len(fact.rows) - 1):
            assert not truth.proves(fewer, fact)


def test_a_missing_color_comes_before_the_places_that_lose_it():
    facts = facts_of(Rules(), [("YYYY", (0, 0))])
    assert facts[:2] == (CountFact("Y", 0, 0, (1,)), PlaceFact(1, "RBGPW", (1,)))


@pytest.mark.parametrize("rules", [Rules(), Rules(pegs=7, colors=8)])
def test_clues_that_no_code_fits_are_refused(rules):
    guess = "Y" * rules.pegs
    with pytest.raises(Contradiction):
        facts_of(rules, [(guess, (0, 0)), (guess, (1, 0))])


def test_a_guess_that_is_not_allowed_is_refused():
    with pytest.raises(InvalidCode, match="too short"):
        facts_of(Rules(), [("YYY", (0, 0))])

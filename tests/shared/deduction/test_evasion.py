"""The evasive maker, against brute force."""

import random

import pytest

from mastermind import InvalidRules, Rules, suggest
from mastermind_shared.deduction.evasion import evade, require_evadable
from tests.support import brute_force

BOARDS = [
    Rules(pegs=3, colors=5),
    Rules(pegs=4, symbols="AB_", clues="places"),
    Rules(pegs=3, colors=5, repeats=False, clues="places"),
    Rules.preset("bagels", colors=6),
]


@pytest.mark.parametrize("rules", BOARDS, ids=lambda rules: rules.title)
@pytest.mark.parametrize("seed", range(3))
def test_each_clue_keeps_the_most_codes_and_a_win_leaves_no_other(rules, seed):
    dice = random.Random(seed)
    codes = brute_force.secrets_of(rules)
    history = []
    while True:
        guess = dice.choice(codes if len(history) % 2 else brute_force.secrets_of(rules))
        parts = brute_force.parts(rules, codes, guess)
        in_mind = evade(rules, tuple(history), guess)
        history.append((guess, rules.score(in_mind, guess)))
        kept = brute_force.fitting(rules, history)

        assert len(kept) == max(map(len, parts.values()))
        assert in_mind in kept
        if in_mind == guess:
            assert codes == [guess]
            return
        codes = kept


def test_it_holds_knuth_to_his_worst_case():
    rules = Rules()
    history = []
    while not history or history[-1][1].exact < rules.pegs:
        guess = suggest(rules, history, "knuth")
        history.append((guess, rules.score(evade(rules, tuple(history), guess), guess)))
    assert len(history) == 5


def test_a_board_that_cannot_be_listed_is_refused_at_once():
    require_evadable(Rules(pegs=6, colors=8))
    with pytest.raises(InvalidRules, match="classic 8x12 has 429,981,696"):
        require_evadable(Rules(pegs=8, colors=12))

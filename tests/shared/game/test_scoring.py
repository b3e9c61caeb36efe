import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import Feedback, InvalidCode, Rules, score

pairs = st.integers(2, 10).flatmap(
    lambda n: st.tuples(*[st.text("RYBGPW", min_size=n, max_size=n)] * 2)
)


@pytest.mark.parametrize(
    ("rules", "secret", "guess", "clue"),
    [
        ("digits", "1234", "1122", "1 exact, 1 misplaced"),
        ("digits", "1234", "1111", "1 exact, 0 misplaced"),
        ("grid", "black red blue green", "blue red green yellow", "x o\no -"),
        ("classic", "RWGG", "BBRR", "0 black, 1 white"),
        ("classic", "RWGG", "PWBP", "1 black, 0 white"),
        ("classic", "RWGG", "RWPG", "3 black, 0 white"),
        ("bagels", "346", "843", "Green Yellow"),
        ("bagels", "346", "436", "Green Yellow Yellow"),
        ("bagels", "346", "333", "Green"),
        ("bagels", "346", "125", "Red"),
        ("bagels", "043", "034", "Green Yellow Yellow"),
        ("bulls", "1234", "1425", "1 bull, 2 cows"),
        ("bulls", "1234", "1245", "2 bulls, 1 cow"),
        ("super", "RYBGO", "RBYCC", "1 black, 2 white"),
    ],
)
def test_each_rule_set_words_its_clue(rules, secret, guess, clue):
    rules = Rules.preset(rules)
    assert rules.describe(score(rules.parse(secret), rules.parse(guess))) == clue


@pytest.mark.parametrize(("pegs", "clue"), [(2, "x\no"), (5, "x o -\n- -")])
def test_the_grid_clue_has_two_rows_on_any_board(pegs, clue):
    assert Rules.preset("grid", pegs=pegs).describe((1, 1)) == clue


@given(pairs)
def test_scoring_agrees_with_crossing_pegs_off(pair):
    secret, guess = pair
    missed = [(hidden, played) for hidden, played in zip(*pair, strict=True) if hidden != played]
    unclaimed = [hidden for hidden, _ in missed]
    for _, played in missed:
        if played in unclaimed:
            unclaimed.remove(played)
    expected = Feedback(exact=len(secret) - len(missed), partial=len(missed) - len(unclaimed))
    assert score(secret, guess) == score(guess, secret) == expected


def test_codes_of_different_lengths_cannot_be_scored():
    with pytest.raises(InvalidCode):
        score("123", "1234")

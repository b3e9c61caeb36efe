from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.room.results import Result

MISS = Row.of("RRYY", (1, 0))
HIT = Row.of("RWGG", (4, 0))


def test_a_solved_game_scored_by_hand_knows_its_code():
    result = Result.scored_by_hand(number=3, rules=RuleSheet(), rows=(MISS, HIT), solved=True)
    assert (result.player, result.round) == ("The computer", 3)
    assert (result.guesses, result.score, result.code) == (2, 2, "RWGG")


def test_an_unsolved_game_scored_by_hand_costs_one_more_and_has_no_code():
    result = Result.scored_by_hand(number=1, rules=RuleSheet(), rows=(MISS,), solved=False)
    assert (result.guesses, result.score, result.code) == (1, 2, None)

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.matches.accuracy import board_accuracy
from mastermind_shared.protocol.fields import Row
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Result
from tests.support.tables import RuledRoom

MISS = Row.of("RRYY", (1, 0))
HIT = Row.of("RWGG", (4, 0))


def test_a_solved_game_scored_by_hand_knows_its_code():
    result = Result.scored_by_hand(number=3, game=Game(Rules()), rows=(MISS, HIT), solved=True)
    assert (result.player, result.round) == ("The computer", 3)
    assert (result.guesses, result.score, result.code) == (2, 2, "RWGG")


def test_an_unsolved_game_scored_by_hand_costs_one_more_and_has_no_code():
    result = Result.scored_by_hand(number=1, game=Game(Rules()), rows=(MISS,), solved=False)
    assert (result.guesses, result.score, result.code) == (1, 2, None)


def test_a_result_says_why_its_board_closed_and_only_giving_up_costs_accuracy():
    game = RuledRoom("Bo", "Cy", "Di", "Ed", rounds=1).start()
    for seat in (2, 3, 4, 5):
        game.guess(seat, "RRYB")
    game.do(2, "resign", round=1).do(3, "leave").do(1, "remove", seat=4).do(1, "end_round", round=1)
    results = Export.of(game.table).results
    assert {each.player: (each.outcome, board_accuracy(each)) for each in results} == {
        "Bo": ("resigned", 6),
        "Cy": ("left", 6),
        "Di": ("removed", 100),
        "Ed": ("ended", 100),
    }

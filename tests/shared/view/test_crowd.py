"""A player's compact view does not grow with the room."""

from tests.support.tables import RuledRoom


def boards_to_review(game, seat):
    (offer,) = [o for o in game.view(seat, compact=True).offers if o.action.word == "review"]
    return [choice.label for choice in offer.choices]


def test_during_the_next_round_a_crowd_is_offered_only_some_reviews():
    names = [f"Player {letter}" for letter in "ABCDEFGHJKMN"]
    game = RuledRoom(*names).start().guess(2, "RWGG")
    for seat in range(3, 2 + len(names)):
        game.guess(seat, "RRYY", "RWGG")
    assert len(boards_to_review(game, 4)) == len(names)
    game.start()
    assert boards_to_review(game, 4) == ["Player C", "Player A"]
    assert len(boards_to_review(game, 1)) == len(names)

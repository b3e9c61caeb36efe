"""A shared board is the team's, whichever of its members have stopped."""

import pytest

from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.view.room.titles import review_title
from tests.support.tables import RuledRoom


@pytest.mark.parametrize("going", ["resign", "remove"])
def test_one_members_going_is_not_shown_as_the_teams(going):
    game = RuledRoom("Bo", "Cy", mode="coop").start().guess(2, "RRYY")
    if going == "resign":
        game.do(2, "resign", round=1)
    else:
        game.do(1, "remove", seat=2)
    game.wait(1)
    round = game.do(1, "end_round", round=1).table.round
    (shown,) = game.view(None).round.boards
    assert (shown.name, shown.status.text) == ("The team", "unsolved")
    assert PlayedBoard.of(round, round.board(2)).guesses_given_up == 0


def test_the_teams_review_is_not_called_a_teammates():
    game = RuledRoom("Bo", "Cy", mode="coop").start().guess(2, "RWGG")
    round = game.table.round
    assert review_title(round, round.board(2), viewer=3) == "Review"

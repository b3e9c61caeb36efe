import pytest

from mastermind_server.views.pacing import gap_for_players, usual_gap
from mastermind_shared.protocol import events

GUESS = events.GuessScored(round=1, seat=2, turn=1, exact=0, partial=0)
CODE = events.CodeSet(round=1, commitment="")
CHAT = events.ChatSaid(text="hi")


@pytest.mark.parametrize(
    ("event", "players", "for_players", "for_spectators"),
    [
        (GUESS, 8, 0.25, 0.25),
        (GUESS, 20, 2.0, 0.25),
        (GUESS, 100, 3.0, 1.0),
        (None, 8, 0.25, 0.25),
        (None, 30, 3.0, 0.3),
        (CHAT, 30, 0.3, 0.3),
        (CODE, 100, 0.25, 0.25),
    ],
)
def test_only_news_that_can_wait_is_slower_in_a_crowd(event, players, for_players, for_spectators):
    gaps = (gap_for_players(event, players), usual_gap(event, players))
    assert gaps == pytest.approx((for_players, for_spectators))

"""What spectators are shown: bars, the clock, the reveal, the podium and the standings."""

import itertools

import pytest

from mastermind_shared.game.scoring import score
from mastermind_shared.view import actions
from tests.support.findings import AtOnce, NeverReady
from tests.support.tables import RuledRoom

CODES = ["".join(pegs) for pegs in itertools.product("RYBGPW", repeat=4)]


def bars(view):
    return [board.closeness for board in view.round.boards]


def codes_left(guess, secret="RWGG"):
    return sum(score(code, guess) == score(secret, guess) for code in CODES)


def race(**settings):
    """Bo and Cy have the same clue, for guesses that leave different numbers of codes."""
    return RuledRoom("Bo", "Cy", **settings).start().guess(2, "RRRR").guess(3, "RYBP")


def test_a_bar_gives_nothing_away_about_hidden_pegs():
    bo, cy = bars(race().view(None, findings=AtOnce()))
    assert bo == cy
    assert (bo.share, bo.text) == (0.25, "closest row: 1 in place, 0 elsewhere")


def test_playing_one_row_again_and_again_does_not_move_the_bar():
    game = RuledRoom("Bo", "Cy").start().guess(2, "GGGG")
    first, _ = bars(game.view(None))
    game.guess(2, *["GGGG"] * 4, "BBBB")
    assert bars(game.view(None))[0] == bars(game.view(3))[0] == first
    assert first.brief == "2 in place"


def test_a_bar_is_the_true_count_where_pegs_are_shown():
    expected = [f"{codes_left('RRRR')} codes left", f"{codes_left('RYBP')} codes left"]
    assert [bar.text for bar in bars(race(show_pegs=True).view(None))] == expected
    assert [bar.text for bar in bars(race().view(1))] == expected


def test_whoever_is_guessing_is_not_given_the_true_count():
    assert {bar.brief for bar in bars(race(show_pegs=True).view(2))} == {"1 in place"}


@pytest.mark.parametrize("show_pegs", [False, True])
@pytest.mark.parametrize(("breakers", "mode"), [(["Bo", "Cy"], "coop"), (["Bo"], "race")])
def test_a_screen_that_the_players_can_see_gives_no_count(breakers, mode, show_pegs):
    game = RuledRoom(*breakers, mode=mode, show_pegs=show_pegs).start().guess(2, "RRRR")
    assert [bars(game.view(seat))[0].brief for seat in (2, None)] == ["1 in place"] * 2
    assert bars(game.view(1))[0].brief == "500 left"
    assert bars(game.do(1, "end_round", round=1).view(None))[0].brief == "500 left"


def test_a_large_board_is_counted_by_the_analyst():
    game = RuledRoom("Bo", secret="RWGGBBB", rules={"pegs": 7}).start()
    game.guess(2, "YYYYYYY", "PPPPPPP", "WWWWWWW")
    assert bars(game.view(1, findings=NeverReady()))[0].brief == "1 in place"
    assert bars(game.view(1, findings=AtOnce()))[0].text == f"{7 * 3**6:,} codes left"


def test_a_count_too_long_for_a_short_bar_is_left_out_of_it():
    game = RuledRoom("Bo", "Cy", secret="RWGGBBBB", rules={"pegs": 8, "clues": "places"})
    game.start().guess(2, "YYYYYYYY")
    bo, cy = bars(game.view(1, findings=AtOnce()))
    assert (bo.text, bo.brief, cy.brief) == (f"{5**8:,} codes left", "0 in place", "")


def test_the_large_clock_is_ones_own_or_the_shortest_and_stops_for_a_pause():
    game = RuledRoom("Bo", "Cy", clock=30).start()
    game.wait(10)
    game.guess(2, "RRRR")
    clocks = [game.view(seat).round.clock for seat in (None, 2)]
    shown = [(clock.label, clock.seconds_at(game.now)) for clock in clocks]
    assert shown == [("Cy's time", 20), ("Your time", 30)]
    game.do(1, "pause").wait(100)
    view = game.view(None)
    assert (view.round.clock.label, view.round.clock.seconds_at(game.now)) == ("Paused", 20)
    assert {player.status.deadline for player in view.players} == {None}


def test_with_no_limit_the_clock_counts_up():
    game = race()
    game.wait(75)
    assert game.view(None).round.clock.seconds_at(game.now) == 75


def test_a_solver_is_named_and_the_winning_board_is_revealed():
    game = race().guess(3, "RWGG")
    live = game.view(None).round
    assert (live.just_solved, live.reveal) == ("Cy has just solved it, in 2 guesses.", None)
    reveal = game.guess(2, "BBBB", "RWGG").view(None).round.reveal
    assert reveal.title == "Cy's winning board"
    rows = [(row.code, row.clue.text) for row in reveal.rows]
    assert rows == [("RYBP", "1 black, 0 white"), ("RWGG", "4 black, 0 white")]


def test_the_podium_tells_reasoning_from_luck():
    game = RuledRoom("Bo", "Cy", rounds=1).start()
    game.guess(2, "BBBB", "RWGG").guess(3, "RRYB", "RGPP", "RWGG")
    waiting = game.view(None, findings=NeverReady()).podium
    assert (waiting.awards, waiting.pending) == ((), "Grading the boards: 0 of 2...")
    podium = game.view(None, findings=AtOnce()).podium
    places = [(step.place, step.name, step.total) for step in podium.places]
    assert places == [(1, "Bo", "2 guesses"), (2, "Cy", "3 guesses")]
    accurate, lucky = podium.awards
    assert (accurate.title, accurate.name) == ("Most accurate", "Cy")
    assert lucky.text.startswith("Luckiest guess: Bo (RWGG, guess 2 of round 1, saved ")


def test_a_match_that_nobody_solved_has_no_podium():
    game = RuledRoom("Bo", "Cy", rounds=1).start().do(1, "end_round", round=1)
    assert game.table.match_over and game.view(None).podium is None


def test_the_address_is_large_only_while_people_gather():
    game = RuledRoom("Bo")
    assert game.view(None).invitation.prominent
    assert not game.start().view(None).invitation.prominent
    assert not game.guess(2, "RWGG").view(None).invitation.prominent


def test_a_shortened_board_says_so():
    game = RuledRoom(*(f"P{number}" for number in range(13))).start().guess(2, *["BBBB"] * 5)
    boards = game.view(None, compact=True).round.boards
    assert [board.rows_left_out for board in boards[:2]] == [2, 0]


def test_nobody_leads_for_having_broken_fewer_codes():
    game = RuledRoom("Bo", "Cy", rotate=True).start()
    game.guess(2, "BBBB", "YYYY", "RWGG").guess(3, "BBBB", "RWGG").start()
    view = game.guess(1, "BBBB", "YYYY", "RWGG").guess(3, "BBBB", "RWGG").view(None)
    assert [standing.text for standing in view.standings] == [
        "1. Cy: 4 guesses for 2 codes",
        "2. Ada: 3 guesses for 1 code",
        "2. Bo: 3 guesses for 1 code",
    ]
    assert [standing.figure for standing in view.standings] == ["2.0", "3.0", "3.0"]
    assert view.standings_caption == "Ranked by guesses per code: lower is better"


def test_a_latecomer_is_told_when_they_play_and_can_be_dealt_in():
    game = RuledRoom("Bo", rotate=True).start()
    game.seat("Cy")
    late = "You play from the next match, or sooner if Ada deals you in."
    assert game.view(3).question.status == late
    (deal,) = (offer for offer in game.view(1).offers if offer.action is actions.DEAL)
    game.send(1, deal.choices[0].command)
    assert game.view(3).question.status == "You play from the next round."


def test_whoever_joins_in_the_last_round_plays_the_next_match():
    game = RuledRoom("Bo", rounds=1).start()
    game.seat("Cy")
    assert game.view(3).question.status == "You play from the next match."


def test_a_big_screen_shows_asides_only_after_the_reveal():
    game = race().do(None, "chat", text="no blue")
    assert game.view(None).chat == ()
    assert [line.text for line in game.view(None, on_server=True).chat] == ["no blue"]
    game.do(1, "end_round", round=1)
    assert [line.text for line in game.view(None).chat] == ["no blue"]

"""Presenting boards, latecomers, proposed rows, standings and earlier matches."""

import pytest

from mastermind_shared.errors import Refusal
from mastermind_shared.matches.log import matches_in
from mastermind_shared.room.standings import scorecards, standings
from mastermind_shared.room.turns import Plays, when_plays
from tests.support.tables import RuledRoom, fold


def solve(game, **misses):
    """Play a round in which each breaker, by name, first misses so many times."""
    for board in game.start().table.round.boards:
        game.guess(board.seat, *["RRYY"] * misses.get(board.name, 0), "RWGG")
    return game


def test_a_board_of_any_ended_round_is_presented_step_by_step_until_a_round_starts():
    game = solve(solve(RuledRoom("Bo", rounds=3), Bo=2))
    shown = game.do(1, "present", seat=2).table.presentation
    assert (shown.round, shown.seat, shown.step) == (2, 2, 1)
    game.do(1, "present", seat=2, round=1, step=3)
    assert fold(game.entries, None).presentation.step == 3
    assert game.start().table.presentation is None


@pytest.mark.parametrize(
    ("by", "fields", "code"),
    [
        (2, {"seat": 2}, "not_owner"),
        (1, {"seat": 2, "round": 2}, "no_round"),
        (1, {"seat": 1}, "not_breaker"),
        (1, {"seat": 2, "step": 2}, "bad_step"),
    ],
)
def test_only_the_owner_presents_and_only_rows_that_were_revealed(by, fields, code):
    game = solve(RuledRoom("Bo", rounds=3)).start().guess(2, "RRYY")
    with pytest.raises(Refusal) as refusal:
        game.do(by, "present", **fields)
    assert refusal.value.code == code


def test_a_latecomer_sits_out_a_rotating_match_unless_dealt_in():
    game = RuledRoom("Bo", rotate=True).start()
    game.seat("Cy")
    game.seat("Di")
    assert when_plays(game.table, 3) is Plays.NEXT_MATCH
    assert when_plays(game.do(1, "deal_in", seat=3).table, 3) is Plays.NEXT_ROUND
    game.guess(2, "RWGG").start()
    assert (game.table.round.targets[0].maker, list(game.table.round.breakers)) == (2, [1, 3])
    with pytest.raises(Refusal, match="Nobody is waiting"):  # This is the last round.
        game.do(1, "deal_in", seat=4)


@pytest.mark.parametrize(("rounds", "plays"), [(1, Plays.NEXT_MATCH), (2, Plays.NEXT_ROUND)])
def test_a_latecomer_to_a_fixed_makers_match_plays_if_a_round_is_left(rounds, plays):
    game = RuledRoom("Bo", rounds=rounds).start()
    game.seat("Cy")
    assert [when_plays(game.table, seat) for seat in (2, 3, None)] == [
        Plays.NOW,
        plays,
        Plays.NOT_AT_ALL,
    ]


def test_a_waiting_teammate_proposes_a_row_which_lapses_with_the_turn():
    game = RuledRoom("Bo", "Cy", mode="coop").start()
    game.do(3, "propose", round=1, turn=1, code="r r y y")
    assert fold(game.entries, 2).round.boards[0].proposed == {3: "RRYY"}
    with pytest.raises(Refusal, match="your turn"):
        game.do(2, "propose", round=1, turn=1, code="RRYY")
    assert game.guess(2, "RRYY").table.round.boards[0].proposed == {}


def test_midway_through_a_rotating_match_nobody_leads_for_having_broken_fewer_codes():
    game = solve(solve(RuledRoom("Bo", "Cy", rotate=True), Bo=3, Cy=2), Ada=3, Cy=2)
    assert {card.seat: len(card.scores) for card in scorecards(game.table)} == {1: 1, 2: 1, 3: 2}
    midway = [(line.name, line.guesses, line.place) for line in standings(game.table)]
    assert midway == [("Cy", 6, 1), ("Ada", 4, 2), ("Bo", 4, 2)]
    final = [(line.name, line.guesses, line.place) for line in standings(solve(game, Bo=1).table)]
    assert final == [("Ada", 5, 1), ("Bo", 6, 2), ("Cy", 6, 2)]


def test_a_finished_match_stays_findable_in_the_log():
    game = solve(solve(RuledRoom("Bo", rounds=1), Bo=2))
    (first,) = game.table.past_matches
    then = matches_in(entry.event() for entry in game.entries)[first.number - 1]
    assert (first.number, len(then.played), standings(then)[0].guesses) == (1, first.rounds, 3)


def test_the_table_holds_each_change_with_what_it_replaced():
    (news,) = RuledRoom("Bo").do(1, "configure", mode="coop").table.news
    assert (news.settings.mode, news.event.settings.mode) == ("race", "coop")

"""A duel and a match of teams in the player's history, and in the files that `review` reads."""

from types import SimpleNamespace

import pytest

from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.matches.folder import path_of, save_match
from mastermind_client.saved.matches.listing import saved_matches
from mastermind_client.saved.past_games import boards_of, past_games
from mastermind_shared.game.rules import Rules
from mastermind_shared.room.export import Export
from tests.support.history import fail, open_index
from tests.support.matches import (
    MISSES,
    SECRET,
    duel,
    play_duel,
    play_teams,
    teams_game,
    write_export,
)
from tests.support.tables import RuledRoom, fold


def record(game, seat):
    """As the seat's terminal does, after each event."""
    session = SimpleNamespace(table=fold([], seat), seat=seat, listeners=[])
    keep_history(session, fail, room="KQTZ")
    for count in range(1, len(game.entries) + 1):
        before, session.table = session.table, fold(game.entries[:count], seat)
        session.listeners[0](None, before)
    return open_index().entries


def opponents(entry):
    return [(each.name, each.outcome) for each in entry.opponents]


@pytest.mark.parametrize(("guesses", "outcome"), [(2, "won"), (3, "drawn"), (4, "lost")])
async def test_a_duel_is_one_game_against_one_opponent(guesses, outcome):
    (entry,) = record(play_duel(duel(), guesses, 3), seat=1)
    assert (entry.role, opponents(entry)) == ("breaker", [("Bo", outcome)])


async def test_the_second_duellist_keeps_the_code_that_they_were_after():
    (entry,) = record(play_duel(duel(), 2, 3), seat=2)
    assert open_index().open(entry).result.code == "GGWR"


async def test_a_computer_in_a_duel_is_one_opponent():
    game = RuledRoom(role="breaker", settings={"mode": "duel"}).do(1, "add_computer")
    (entry,) = record(play_duel(game, 3, 2), seat=1)
    assert opponents(entry) == [(game.table.name(2), "lost")]


async def test_a_duel_that_ended_with_only_one_code_set_is_no_game():
    game = duel().do(1, "start").do(2, "set_code", round=1, code=SECRET).do(1, "end_round", round=1)
    assert record(game, seat=1) == []


def round_in_which_bo_resigns():
    """Dee goes on to win it for Team Red, against Cy."""
    game = teams_game("Bo", "Cy", "Dee").start().guess(2, MISSES[0]).do(2, "resign", round=1)
    game.now += 10
    return game.guess(3, *MISSES[:2], SECRET).guess(4, SECRET)


async def test_a_member_plays_the_maker_and_the_other_teams_with_their_team_s_result():
    (entry,) = record(round_in_which_bo_resigns(), seat=2)
    assert opponents(entry) == [("Ada", "won"), ("Cy", "won")]


async def test_a_maker_keeps_the_whole_board_of_the_winning_team():
    (entry,) = record(round_in_which_bo_resigns(), seat=1)
    assert (entry.role, entry.player, entry.guesses) == ("maker", "Team Red", 2)


async def test_a_team_s_board_is_listed_once_and_found_by_its_name_or_a_member_s(tmp_path):
    game = play_teams(teams_game("Bo", "Team Red", "Dee"), red=2, blue=3)
    path = write_export(game, tmp_path / "match.json")

    def found(name, file=path):
        return [(each.player, each.guesses) for each in past_games(file, Rules(), name, None, fail)]

    assert found(None) == [("Team Red", 2), ("Team Blue", 3)]
    assert found("dee") == found("team red") == [("Team Red", 2)]

    save_match(path_of(game.table), Export.of(game.table))
    (match,) = saved_matches(fail)
    assert match.rounds == {1: [board.player for board in boards_of(match)]}
    record(game, seat=2)
    assert found("Bo", file=None) == [("Bo", 2)]

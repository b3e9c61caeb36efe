import csv
import json
from datetime import date

from msgspec import UNSET

from mastermind_shared.deduction.grading import grade_board
from mastermind_shared.matches.log import matches_in
from mastermind_shared.matches.performances import performances
from mastermind_shared.protocol.fields import MOST_ROUNDS
from mastermind_shared.room.export import Export
from mastermind_shared.room.played_board import PlayedBoard
from tests.support.matches import events_of, exported, new_game, play_round


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def accuracy(game, seat):
    round = game.table.round
    return grade_board(PlayedBoard.of(round, round.part(seat))).accuracy


def test_the_sheet_of_players_shows_reasoning_apart_from_luck():
    game = play_round(new_game("=Bo", "Cy", rounds=1), 4, 2)
    day = date.fromtimestamp(game.now).isoformat()
    assert rows_of(exported(game.table, "csv", players=True)) == [
        ["player", "date", "rank", "total", "accuracy"],
        ["Cy", day, "1", "2", str(accuracy(game, 3))],
        ["'=Bo", day, "2", "4", str(accuracy(game, 2))],
    ]


def test_the_sheet_of_boards_keeps_its_columns():
    game = play_round(new_game("Bo"), 2)
    assert rows_of(exported(game.table, "csv")) == [
        ["player", "round", "guesses", "solved", "seconds", "hints", "score", "code"],
        ["Bo", "1", "2", "true", "10.0", "0", "2", "RWGG"],
    ]


def test_a_pause_is_not_among_a_players_seconds():
    game = new_game("Bo", "Cy").start()
    game.wait(5)
    game.guess(2, "RWGG").do(1, "pause").wait(100)
    game.do(1, "resume").wait(2)
    export = Export.of(game.guess(3, "RWGG").table)
    assert [result.seconds for result in export.results] == [5, 7]


def test_json_has_the_accuracy_of_every_board_with_a_guess():
    game = new_game("Bo", "Cy").start().guess(2, "RRYY", "RWGG").do(3, "resign", round=1)
    data = json.loads(exported(game.table, "json"))
    assert [result["accuracy"] for result in data["results"]] == [accuracy(game, 2), None]
    assert data["version"] == 2


def test_until_it_is_graded_a_player_has_no_accuracy():
    export = Export.of(play_round(new_game("Bo"), 2).table)
    assert export.results[0].accuracy is UNSET
    assert performances(export)[0].accuracies == ()


def test_midway_through_a_rotation_a_lower_total_need_not_lead():
    game = play_round(new_game("Bo", "Cy", rotate=True), 5, 3)
    play_round(game, 4, 3)
    lines = performances(Export.of(game.table))
    assert [(line.name, line.rank, line.total) for line in lines] == [
        ("Cy", 1, 6),
        ("Ada", 2, 4),
        ("Bo", 3, 5),
    ]


def test_a_log_holds_every_match_and_a_run_of_single_rounds_is_one():
    game = new_game("Bo")
    for _ in range(MOST_ROUNDS + 1):
        play_round(game, 1)
    game.do(1, "configure", settings={"rounds": 2})
    for _ in range(3):
        play_round(game, 1)
    game.start()
    assert [len(match.played) for match in matches_in(events_of(game))] == [MOST_ROUNDS + 1, 2, 1]

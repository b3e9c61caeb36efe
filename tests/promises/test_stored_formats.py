"""A sample of every stored format, as its release wrote it. The samples never change."""

import json
import os
import shutil
from pathlib import Path

import pytest

from mastermind_client.network.session import RoomSession
from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.learning import Bookmark, load_bookmark
from mastermind_client.saved.matches.kept_accuracy import with_accuracy
from mastermind_client.saved.matches.reading import read_match
from mastermind_client.saved.seats import SavedSeats
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_shared.matches.performances import performances
from mastermind_shared.protocol.commands import Guess, Join
from mastermind_shared.room.audit import audit
from tests.support.history import fail, open_index
from tests.support.programs import run


@pytest.fixture(autouse=True)
def samples(home):
    shutil.copytree(Path(__file__).parent / "version-1", home)


async def test_a_saved_seat_resumes_a_stored_room(make_stage, home):
    stage = await make_stage(sockets=False, database=SqliteStore(home / "serve-1.db"))
    session = RoomSession(stage.dial)
    with SavedSeats() as seats, SavedCards("Bo", fail) as cards:
        assert await seats.resume(session, cards, lambda seat: seat.name == "Bo")
    await session.request(Guess(2, 2, "PPYY"))
    await session.close()
    first, second = session.table.played[0], session.table.round
    assert (first.target_of(2).secret, first.winners, audit(first)) == ("RWGG", (2,), None)
    assert second.part(2).history == [("RRYY", (2, 0)), ("PPYY", (4, 0))]


async def test_a_database_whose_seats_were_taken_again_and_handed_back(make_stage, home):
    database = shutil.copy(Path(__file__).parent / "version-2" / "serve-1.db", home / "serve-2.db")
    stage = await make_stage(sockets=False, database=SqliteStore(database))
    bo = await stage.session(Join("BGRF", token="NYf5AReeOMoA6xoF-wQqYm1jkUJavQsn"))
    cy = await stage.session(Join("BGRF", token="YDgpt4_F5axCU7pgvbJMdNQuxHHdL9jv"))
    assert (bo.seat, cy.seat) == (2, 3)
    assert [player.name for player in cy.table.players.values()] == ["Ada", "Cy", "Bo"]
    assert cy.table.played[0].winners == (3,)


def test_history():
    stats = json.loads(run("stats", "--json"))
    assert (stats["games"], stats["guesses"], stats["wins"]) == (1, 2, 1)


def test_the_index(home):
    (game,) = (home / "games").iterdir()
    game.write_bytes(game.read_bytes().rstrip() + b"\n")  # Git may have changed the line's end.
    os.utime(game, (1798191229, 1798191229))
    (entry,) = open_index().entries
    assert (entry.player, entry.guesses, entry.hints, entry.accuracy) == ("Ada", 2, 1, 84)


def test_an_export(home):
    assert "The code was WPWG" in run("replay", home / "export.json")


def test_a_place_in_the_lessons():
    assert load_bookmark() == Bookmark(lesson=4, exercise=2, finished=False)


def test_an_unfinished_game():
    assert "You win in 2 guesses" in run("solo", "--continue", input="RYPY\n")


def test_choices():
    output = run(input="solo\n")
    assert "Rules: bulls" in output and "Name: Ada" in output


def test_a_saved_match(home):
    (path,) = (home / "matches").iterdir()
    lines = [(line.name, line.total, line.accuracies) for line in performances(read_match(path))]
    assert lines == [("Ada", 4, (97,)), ("Cy", 5, (90,)), ("Bo", 6, (59,))]


def test_replay_lists_a_saved_match_by_round_and_name():
    output = run("replay")
    assert "Match in DNKH" in output and "  Round 1: Ada, Cy, Bo\n" in output


def test_kept_accuracy():
    def nothing_to_work_out(boards):
        assert boards == []
        return boards

    export = read_match(Path(__file__).parent / "released-match" / "part.json")
    (match,) = with_accuracy([export], progress=nothing_to_work_out, warn=fail)
    assert [result.accuracy for result in match.results] == [85, 91, 57]


@pytest.fixture
def second_version(home):
    shutil.rmtree(home)
    shutil.copytree(Path(__file__).parent / "version-2", home)


def test_games_played_in_other_ways(second_version):
    assert [entry.variants.title(entry.sheet) for entry in open_index().entries] == [
        "classic 3x5, symbols ABCD_, clues by place, hard",
        "classic, evasive",
        "classic, rival best",
    ]


def test_an_export_of_another_way_to_play(second_version, home):
    (result,) = read_match(home / "export.json").results
    ((guess, clue),) = result.history
    assert (guess, clue.marks, result.code, result.hard) == ("AB_", "o--", "DAD", True)


def test_an_unfinished_game_played_in_another_way(second_version):
    output = run("solo", "--continue", input="BBB\nDAD\n")
    assert "BBB contradicts guess 1" in output and "You win in 2 guesses" in output

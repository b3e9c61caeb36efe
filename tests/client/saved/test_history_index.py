import asyncio
import json
from types import SimpleNamespace

import pytest

from mastermind_client.saved.history.accuracy import grade, ungraded
from mastermind_client.saved.history.games import games_folder
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.past_games import past_games
from mastermind_shared.deduction.grading import grade_board
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Row
from mastermind_shared.stats.opponents import Opponent, opponents_in
from tests.support.history import SECRET, fail, open_index, save
from tests.support.tables import RuledRoom


def guesses():
    return [entry.guesses for entry in open_index().entries]


def test_games_that_are_added_changed_or_removed_are_noticed():
    save(SECRET)
    save("RRYY", SECRET)
    assert guesses() == [1, 2]
    save("RRYY", "BBGG", SECRET)
    assert guesses() == [1, 2, 3]
    first, _, third = sorted(games_folder().iterdir())
    third.replace(first)
    assert guesses() == [3, 2]


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b'{"entries":[[1]]}', b'{"version":1'])
def test_a_damaged_index_is_made_again(home, damage):
    save("RRYY", SECRET)
    open_index()
    whole = (home / "index.json").read_bytes()
    (home / "index.json").write_bytes(damage)
    assert guesses() == [2]
    assert (home / "index.json").read_bytes() == whole


def test_a_newer_index_is_left_as_it_is(home):
    save(SECRET)
    (home / "index.json").write_text('{"version":2}')
    assert guesses() == [1]
    assert (home / "index.json").read_text() == '{"version":2}'


def test_an_index_that_cannot_be_written_is_done_without(home):
    save(SECRET)
    (home / "index.json").mkdir()
    assert guesses() == [1]


def test_a_listed_game_opens_whole():
    save("RRYY", SECRET)
    save()
    (listed,) = past_games(None, Rules(), player=None, round=None, warn=fail)
    assert (listed.guesses, listed.solved) == (2, True)
    assert listed.open().board.history == [("RRYY", (1, 0)), (SECRET, (4, 0))]


def test_grading_is_kept_and_passes_over_a_game_with_impossible_clues():
    save("RRYY", SECRET)
    save(rows=(Row.of("RRRR", (0, 0)), Row.of("RRRR", (2, 0))))
    index = open_index()
    grade(index, ungraded(index.entries))
    sound, impossible = open_index().entries
    assert sound.accuracy == grade_board(index.open(sound).board).accuracy
    assert (impossible.graded, impossible.accuracy) == (True, None)


def test_a_game_that_the_clock_played_alone_has_no_accuracy():
    save(rows=(Row(seat=1, code=None, exact=0, partial=0, missed=True),) * Rules().guesses)
    index = open_index()
    grade(index, ungraded(index.entries))
    assert [(entry.graded, entry.accuracy) for entry in open_index().entries] == [(True, None)]


def test_the_first_graders_figure_is_kept_only_where_it_still_holds(home):
    save("RRYB", SECRET)
    save("RRYB")
    save("RRYB", room="KQTZ")
    open_index()
    stored = json.loads((home / "index.json").read_text())
    for entry in stored["entries"]:
        entry[-5:] = [True, 42, []]  # Graded, its accuracy and its slips, and no later field.
    (home / "index.json").write_text(json.dumps(stored))
    index = open_index()
    assert [entry.accuracy for entry in index.entries] == [42, None, None]
    grade(index, ungraded(index.entries))
    solved, given_up, cause_unknown = open_index().entries
    assert (solved.accuracy, given_up.accuracy, cause_unknown.accuracy) == (42, 6, None)
    assert ungraded(open_index().entries) == []


async def test_a_game_is_graded_when_it_ends_and_an_older_one_with_it():
    save("RRYY", SECRET)
    game = RuledRoom(role="breaker").start().guess(1, "RRYB", SECRET)
    keep_history(SimpleNamespace(table=game.table, seat=1, listeners=[]), warn=fail)
    index_file = games_folder().with_name("index.json")
    async with asyncio.timeout(30):
        while not index_file.exists() or ungraded(open_index().entries):
            await asyncio.sleep(0.02)
    ended, older = open_index().entries
    assert ended.accuracy == 100 and older.accuracy < 100
    assert ended.opponents == (Opponent("The computer", "won"),)


def outcomes(game, seat):
    return {each.name: each.outcome for each in opponents_in(game.table.round, seat)}


def test_a_racer_meets_the_maker_and_the_other_racers():
    game = RuledRoom("Bo", "Cy", "Di", "Ed").start()
    game.guess(2, "RRYY", SECRET).guess(3, SECRET).guess(4, "BBBB", SECRET)
    game.do(5, "resign", round=1)
    assert outcomes(game, 2) == {"Ada": "won", "Cy": "lost", "Di": "drawn", "Ed": "won"}
    assert outcomes(game, 1) == {"Bo": "lost", "Cy": "lost", "Di": "lost", "Ed": "won"}


def test_teammates_are_not_opponents():
    game = RuledRoom("Bo", "Cy", settings={"mode": "coop"}).start().guess(2, SECRET)
    assert outcomes(game, 3) == {"Ada": "won"}

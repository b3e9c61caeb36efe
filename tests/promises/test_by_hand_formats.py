"""Boards scored by hand go on from the first version of their stored state. It never changes."""

from pathlib import Path

import msgspec

from mastermind_server.people.activities.kept import StoredActivity

SAMPLE = Path(__file__).parent / "by-hand-1.jsonl"


def stored(line):
    text = SAMPLE.read_bytes().splitlines()[line]
    return msgspec.json.decode(text, type=StoredActivity).activity


def test_a_correction_goes_on_from_between_its_two_counts():
    board, _ = stored(0).step("1")
    assert board.is_tapped and board.game.hard
    assert [tuple(row.feedback) for row in board.rows] == [(3, 1)]


def test_the_computers_second_game_goes_on_and_remembers_its_first():
    board = stored(1)
    assert (board.level, board.number, board.last_rows[-1].code) == ("normal", 2, "GRY")
    assert board.step("x x x")[0].rows[1].code == board.view().board.pending

"""A mode only groups seats and picks targets, so any play on any of them goes by one rule."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.errors import Refusal
from mastermind_shared.game.scoring import score
from mastermind_shared.room.audit import audit
from tests.support.tables import RuledRoom, fold

SECRET = "RWGG"
CODES = [SECRET, "BBRR", "PPWY", "YGYG"]


GUESTS = {"teams": ["Bo", "Cy", "Di"], "duel": ["Bo"]}
MOVES = ["set_code", "propose", "skip", "hint", "hurry", "resign", "leave", "wait", "away"]
steps = st.lists(
    st.tuples(
        st.integers(0, 3),
        st.sampled_from([*MOVES, "set_code", *["guess"] * 8]),
        st.sampled_from(CODES),
    ),
    min_size=8,
    max_size=30,
)


@pytest.mark.parametrize("mode", GUESTS)
@pytest.mark.parametrize("examples", [5, pytest.param(400, marks=pytest.mark.thorough)])
def test_any_play_is_permitted_scored_and_shown_by_the_boards_and_leaks_nothing(mode, examples):
    @settings(max_examples=examples)
    @given(steps, st.sampled_from([None, 30]))
    def play(steps, clock):
        fields = {"rules": {"guesses": 3}, "hints": True, "clock": clock}
        room = RuledRoom(*GUESTS[mode], role="breaker", secret=SECRET, mode=mode, **fields)
        room.do(1, "start")
        seats = list(room.table.players)
        for index, move, code in steps:
            take_step(room, seats[index % len(seats)], move, code)
        if room.table.live:
            assert set(room.table.live.awaited) & set(room.table.players)
            for seat in (None, *seats):
                check_nothing_leaks(room, seat)
            room.do(room.table.owner, "end_round", round=1)
        check_the_result(room, seats)

    play()


def take_step(room, seat, move, code):
    round = room.table.round
    if move == "away" and not room.away.pop(seat, None):
        room.away[seat] = room.now
    room.wait(31 if move == "wait" else 0)
    may_guess = room.table.round.codes_set and seat in room.table.round.awaited
    try:
        room.do(seat, move, round=1, turn=round.board(seat).turn, code=code)
    except Refusal:
        assert not (move == "guess" and may_guess)
    else:
        assert move != "guess" or may_guess


def check_nothing_leaks(room, seat):
    """A seat is sent and shown only its own code, and its board's pegs or, in a duel, both's."""
    round, events = room.table.round, [entry.event() for entry in room.entries]
    known = {target.secret for target in round.targets if target.is_made_by(seat)}
    for event in events:
        board = round.board_of(getattr(event, "seat", None))
        if board and (seat in board.members or round.is_duel):
            known.add(getattr(event, "code", None))
    told = [entry.seen_by(seat) for entry in room.entries]
    told += [msgspec.json.encode(room.view(seat, focus=board.seat)) for board in round.boards]
    assert {code for code in CODES if code.encode() in b"".join(told)} <= known


def check_the_result(room, seats):
    round = room.table.round
    assert audit(round) is None
    if not round.counts:
        return
    points = {}
    for board in round.boards:
        secret = round.targets[board.target].secret
        assert all(score(secret, guess) == clue for guess, clue in board.history)
        solved = any(guess == secret for guess, _ in board.history)
        points |= dict.fromkeys(board.members, len(board.rows) if solved else 4)
    assert all(points[seat] == min(points.values()) < 4 for seat in round.winners)
    assert bool(round.winners) == (min(points.values()) < 4)
    for seat in (None, *seats):
        assert fold(room.entries, seat).round.boards == round.boards
        assert fold(room.entries, seat).round.targets == round.targets
        shown = {line.name: line.guesses for line in room.view(seat).standings}
        assert shown == {board.name: points[board.seat] for board in round.boards}


def test_a_shared_board_is_stored_once_and_revealed_for_each_seat_as_far_as_it_played():
    room = RuledRoom("Bo", "Cy", mode="coop", secret=SECRET).start().guess(2, "BBRR")
    room.do(2, "resign", round=1).guess(3, "PPWY", SECRET)
    (board,) = room.table.round.boards
    assert (list(board.members), len(board.rows)) == ([2, 3], 3)
    revealed = msgspec.json.decode(room.entries[-1].public)["boards"]
    assert [(each["seat"], each["solved"], len(each["rows"])) for each in revealed] == [
        (2, False, 1),
        (3, True, 3),
    ]
    assert all(list(each) == ["seat", "solved", "rows"] for each in revealed)


def test_a_team_of_one_is_still_a_team_whose_score_holds_for_a_latecomer():
    room = RuledRoom("Bo", mode="coop", secret=SECRET).start().guess(2, SECRET)
    assert room.view(None).round.boards[0].name == "The team"
    room.seat("Cy")
    room.start().guess(2, SECRET)
    assert [line.guesses for line in room.view(None).standings] == [2, 2]

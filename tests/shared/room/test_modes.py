"""A mode only groups seats and picks targets, so two made-up ones work with no other change."""

import contextlib
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_shared.errors import Refusal
from mastermind_shared.game.scoring import score
from mastermind_shared.room.audit import audit
from mastermind_shared.room.export import Export
from mastermind_shared.room.modes import MODES, new_board, new_target
from tests.support.tables import RuledRoom, fold

SECRET = "RWGG"
CODES = [SECRET, "BBRR", "PPWY", "YGYG"]


def two_teams(table, start):
    red = new_board(table, start.breakers[0::2], team="Red")
    blue = new_board(table, start.breakers[1::2], team="Blue")
    return [new_target(table, start.maker)], [red, blue]


def two_targets(table, start):
    one, other = start.breakers
    boards = [new_board(table, [one], target=0), new_board(table, [other], target=1)]
    return [new_target(table, other), new_target(table, one)], boards


GUESTS = {two_teams: ["Bo", "Cy", "Di"], two_targets: ["Bo"]}


@contextlib.contextmanager
def room_playing(mode, **fields):
    with patch.dict(MODES, race=mode):
        room = RuledRoom(*GUESTS[mode], role="breaker", secret=SECRET, **fields)
        yield room.do(1, "start")


def refusal_of(room, seat, type, **fields):
    with pytest.raises(Refusal) as refusal:
        room.do(seat, type, round=1, **fields)
    return refusal.value.code


def test_each_team_takes_its_own_turns_and_scores_as_one():
    with room_playing(two_teams) as room:
        assert room.table.round.awaited == [1, 2]
        assert refusal_of(room, 3, "guess", turn=1, code=SECRET) == "not_your_turn"
        room.do(3, "propose", round=1, turn=1, code="BBRR")
        assert [len(room.view(seat).round.proposals) for seat in (1, 2, None)] == [1, 0, 0]
        room.guess(1, "BBRR").do(1, "resign", round=1).guess(3, SECRET)
        room.guess(2, "PPWY").guess(4, "YGYG").guess(2, SECRET)
        view = room.view(4)
    assert room.table.round.winners == (3,)
    assert [(board.name, board.team) for board in view.round.boards] == [
        ("Red", (1, 3)),
        ("Blue", (2, 4)),
    ]
    assert {line.seat: line.guesses for line in view.standings} == {1: 2, 3: 2, 2: 3, 4: 3}


def test_two_makers_set_their_codes_in_either_order_and_each_breaks_the_others():
    with room_playing(two_targets) as room:
        assert [room.view(seat).question.kind for seat in (1, 2)] == ["code", "code"]
        room.do(1, "set_code", round=1, code="BBRR")
        assert refusal_of(room, 2, "guess", turn=1, code=SECRET) == "code_not_set"
        room.do(2, "set_code", round=1, code="PPWY").guess(2, "YGYG")
        watched = room.view(1, focus=2).round
        assert (watched.code.pegs, watched.board_of(2).rows[0].code) == ("BBRR", "YGYG")
        assert room.view(1).round.code.pegs is None
        room.guess(1, "BBRR", "PPWY").guess(2, "BBRR")
    assert room.table.round.winners == (1, 2)
    assert [result.code for result in Export.of(room.table).results] == ["PPWY", "BBRR"]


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
        with room_playing(mode, rules={"guesses": 3}, hints=True, clock=clock) as room:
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
    """A seat is sent and shown only its own code, its board's pegs, and the guesses at its code."""
    round, events = room.table.round, [entry.event() for entry in room.entries]
    known = {target.secret for target in round.targets if target.is_made_by(seat)}
    for event in events:
        board = round.board_of(getattr(event, "seat", None))
        if board and (seat in board.members or round.targets[board.target].is_made_by(seat)):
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
        assert {line.seat: line.guesses for line in room.view(seat).standings} == points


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

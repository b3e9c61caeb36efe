"""Properties of the referee under any order of commands."""

import contextlib
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_server import referee
from mastermind_shared.errors import Refusal
from mastermind_shared.room.audit import audit
from tests.support.tables import RuledRoom, command, fold, someone

MOVES = ["start", "set_code", "guess", "guess", "guess", "resign", "hurry", "skip", "swap", "leave"]
steps = st.tuples(
    st.integers(1, 3),
    st.sampled_from([*MOVES, "wait", "away"]),
    st.sampled_from(["RWGG", "BBRR", "?"]),
)
rooms = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["race", "coop"]),
        "clock": st.sampled_from([None, 30]),
        "rounds": st.sampled_from([None, 2]),
        "rotate": st.booleans(),
    }
)


@settings(max_examples=300)
@given(rooms, st.lists(steps, min_size=10, max_size=60))
def test_every_round_is_honest_awaits_somebody_and_folds_alike_for_all(room, steps):
    game = RuledRoom("Bo", "Cy", rules={"guesses": 3}, **room).do(1, "start")
    for seat, move, code in steps:
        round = game.table.round
        turn = round.board(seat).turn if seat in round.breakers else 1
        if move == "away" and not game.away.pop(seat, None):
            game.away[seat] = game.now
        game.wait(31 if move == "wait" else 0)
        with contextlib.suppress(Refusal):
            game.do(seat, move, round=round.number, turn=turn, code=code)
        round = game.table.round
        assert round.over or set(round.awaited) & set(game.table.players)
    for seat in (None, 1, 2, 3):
        seen = fold(game.entries, seat)
        assert seen.played == game.table.played
        assert not any(map(audit, seen.played))
        assert not seen.live or not seen.live.targets[0].secret or seen.live.is_maker(seat)


NIGHT = ["pause", "resume", "propose", "end_round", "deal_in", "present", "ban", "join", "wait"]
night_steps = st.tuples(
    st.integers(1, 4),
    st.sampled_from([*MOVES, *NIGHT, "pause", "away"]),
    st.sampled_from(["RWGG", "BBRR", "RWGB"]),
)


@settings(max_examples=80)
@given(rooms, st.lists(night_steps, min_size=30, max_size=60))
def test_no_row_is_played_in_a_pause(room, steps):
    rules = {"guesses": 3, "clues": "places"}
    game = RuledRoom("Bo", "Cy", rules=rules, hard=True, **room).start()
    for seat, move, code in steps:
        before = game.table.round
        turn = before.board(seat).turn if seat in before.breakers else 1
        if move == "away" and not game.away.pop(seat, None):
            game.away[seat] = game.now
        with contextlib.suppress(Refusal):
            if move == "wait":
                game.wait(31)
            elif move == "join":
                game.seat("Di")
            else:
                fields = {"round": before.number, "turn": turn, "code": code}
                sent = command(move, seat=seat, name="Cy", **fields)
                by = game.table.owner if move in ("pause", "deal_in", "present", "ban") else seat
                game.rule(partial(referee.decide, sender=someone(seat=by), command=sent))
        after = game.table.round
        if before.paused and after.paused:
            assert all(after.part(seat).rows == before.part(seat).rows for seat in before.breakers)
        assert after.over or set(after.awaited) & set(game.table.players)
    for seat in (None, 1, 2, 3):
        seen = fold(game.entries, seat)
        assert seen.played == game.table.played
        assert not any(map(audit, seen.played))

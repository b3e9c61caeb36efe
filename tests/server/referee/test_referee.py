"""Properties of the referee under any order of commands."""

import contextlib
import math
import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_server import referee
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.events import GuessMissed
from mastermind_shared.room.audit import audit
from mastermind_shared.room.turns import computers_to_move
from tests.support.seeds import seeds
from tests.support.tables import RuledRoom, command, fold, someone

MOVES = ["start", "set_code", "guess", "guess", "guess", "resign", "hurry", "skip", "swap", "leave"]
steps = st.tuples(
    st.integers(1, 3),
    st.sampled_from([*MOVES, "wait", "away"]),
    st.sampled_from(["RWGG", "BBRR", "?"]),
)
rooms = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["race", "coop", "duel", "teams"]),
        "clock": st.sampled_from([None, 30]),
        "rounds": st.sampled_from([None, 2]),
        "rotate": st.booleans(),
    }
).filter(lambda room: room["mode"] in ("race", "coop") or not room["rotate"])


@settings(max_examples=150)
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
        for target in seen.live.targets if seen.live else ():
            assert not target.secret or target.is_made_by(seat)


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


CLOCK = 30
OWNERS_MOVES = ["start", "start", "allow", "allow", "add_computer", "shuffle", "move", "remove"]
ANYONES_MOVES = [*MOVES, "set_code", "hint", "propose", "set_role", "pause", "resume", "resume"]


class UnevenRoom(RuledRoom):
    """People with extras play beside computers. It keeps its own list of who is allowed what."""

    def __init__(self, dice, mode):
        role = dice.choice(["maker", "breaker", "spectator"])
        clock = dice.choice([None, CLOCK])
        self.dice, self.turns_of_clock, self.has_hints = dice, {}, set()
        super().__init__(
            "Bo", "Cy", role=role, mode=mode, clock=clock, rounds=dice.choice([None, 3])
        )

    def rule(self, ruling=lambda draft: None):
        before, told = self.table.live, len(self.entries)
        super().rule(ruling)
        for entry in self.entries[told:]:
            event = entry.event()
            if isinstance(event, GuessMissed):
                assert not before.member(event.seat).computer
                taken = event.at - before.board(event.seat).since
                assert taken >= CLOCK * self.turns_of_clock.get(event.seat, 1)

    def step(self):
        dice, round = self.dice, self.table.round
        seat = dice.choice(list(self.table.players))
        kind = dice.choice([*OWNERS_MOVES, *ANYONES_MOVES, "wait", "wait", "away", "join"])
        if kind == "wait":
            self.wait(dice.choice([16, 31, 61]))
        elif kind == "join":
            self.seat("Di")
        elif kind == "away":
            if not self.away.pop(seat, None) and not self.table.players[seat].computer:
                self.away[seat] = self.now
        elif kind in OWNERS_MOVES:
            extra = dice.choice(["double_time", "no_clock", "hints", "nothing"])
            self.do(
                self.table.owner, kind, seat=seat, extra=extra, team=dice.choice(["red", "blue"])
            )
            if kind == "allow":
                self.note(seat, extra)
        elif round and not self.table.players[seat].computer and len(self.table.people) > 1:
            turn = round.board(seat).turn if seat in round.breakers else 1
            role = dice.choice(["breaker", "spectator"])
            self.do(seat, kind, round=round.number, turn=turn, code="BBRR", role=role)
            assert kind != "hint" or seat in self.has_hints
        self.away = {seat: since for seat, since in self.away.items() if seat in self.table.players}

    def note(self, seat, extra):
        if extra == "hints":
            self.has_hints.add(seat)
            return
        self.turns_of_clock[seat] = {"double_time": 2, "no_clock": math.inf, "nothing": 1}[extra]
        if extra == "nothing":
            self.has_hints.discard(seat)

    def finish_alone(self, seat):
        """One person plays and hurries, as do the computers. The others are idle or away."""
        self.away.pop(seat, None)
        for _ in range(500):
            round = self.table.live
            if round is None:
                return
            movers = computers_to_move(round) + [seat] * (
                seat in round.awaited and not round.paused
            )
            if not movers:
                with contextlib.suppress(Refusal):
                    self.do(seat, "resume" if round.paused else "hurry")
                self.wait(301)
            elif round.codes_set:
                self.guess(movers[0], "RRYY")
            else:
                self.do(seat, "set_code", round=round.number, code="RWGG")
        pytest.fail(f"The round has stalled for seat {seat}: {self.table.live}")


@pytest.mark.parametrize("seed", seeds(usual=2, thorough=100))
@pytest.mark.parametrize("mode", ["race", "coop", "duel", "teams"])
def test_extras_hold_and_any_one_player_can_bring_a_round_to_its_end(mode, seed):
    dice = random.Random(seed)
    game = UnevenRoom(dice, mode)
    for _ in range(10):
        for _ in range(dice.randrange(40)):
            with contextlib.suppress(Refusal):
                game.step()
        round = game.table.live
        players = [each.seat for each in game.table.people if round and round.includes(each.seat)]
        if players:
            game.finish_alone(dice.choice(players))
    assert not any(map(audit, game.table.played))

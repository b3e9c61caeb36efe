"""Whatever people do, bans, mutes, names, seats, extras and secrets stay with the person."""

from contextlib import suppress

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from mastermind_server import referee
from mastermind_server.referee import seating
from mastermind_server.referee.draft import State
from mastermind_server.referee.running import moderation
from mastermind_shared.errors import Refusal
from mastermind_shared.room.standings import scorecards
from tests.support.tables import RuledRoom, command, fold, someone

PERSON = st.sampled_from(["p", "q", "r", "s"])
WAYS = [{}, {"rotate": True}, {"mode": "duel"}, {"teams": 2}]


def client_of(person):
    return someone(person, address="10.0.0.2", brought_card=True)


class People(RuleBasedStateMachine):
    """Every name that a person uses begins with their mark, such as "Mark-p"."""

    def __init__(self):
        super().__init__()
        self.banned, self.muted = set(), set()
        self.seats = {}
        self.with_hints = set()

    @initialize(led=st.booleans(), rounds=st.sampled_from([None, 2]), way=st.sampled_from(WAYS))
    def open(self, led, rounds, way):
        role = "spectator" if led else "maker"
        self.game = RuledRoom(role=role, settings={"rounds": rounds, **way})
        for person in "pqr":
            self.join(person)

    def name_for(self, person):
        return f"Mark-{person} {self.game.table.seq}"

    def seat_of(self, person):
        return next((s for s in self.game.table.players if self.seats.get(s) == person), None)

    def send(self, seat, type, /, **fields):
        with suppress(Refusal):
            return self.game.do(seat, type, **fields)

    def owner_names(self, person, type, **fields):
        visitor = self.game.state.vault.visitor(person)
        return visitor and self.send(1, type, name=visitor.name, **fields)

    @rule(person=PERSON)
    def join(self, person):
        game, client, name = self.game, client_of(person), self.name_for(person)
        if self.seat_of(person):
            return
        left = [p for p in game.table.departed.values() if self.seats[p.seat] == person]
        try:
            if left:
                game.rule(lambda draft: seating.seat_again(draft, left[0], name, "hash", client))
            else:
                game.seat(name, client=client)
                self.seats[game.table.last_seat] = person
        except Refusal as refusal:
            assert refusal.code == "banned"
        assert (self.seat_of(person) is None) == (person in self.banned)

    @rule(person=PERSON)
    def leave(self, person):
        self.send(self.seat_of(person), "leave")

    @rule(person=PERSON, as_watcher=st.booleans())
    def chat(self, person, as_watcher):
        game, client, name = self.game, client_of(person), self.name_for(person)
        seat = None if as_watcher else self.seat_of(person)
        round = game.table.live
        knowing = set()
        if round:
            knowing = {*round.makers, *(s for s in round.breakers if round.part(s).solved)}
        knows = any(self.seats.get(each) == person for each in knowing)
        said = command("chat", text="hi")
        try:
            if seat is None:
                moderation.require_not_banned(game.state, name, client)
            sender = replace(client, seat=seat, name=name)
            game.rule(lambda draft: referee.decide(draft, sender, said))
        except Refusal:
            assert person in self.banned | self.muted or (knows and seat is None)
            return
        assert person not in self.banned | self.muted
        readers = {s for s in (None, *self.seats) if b'"hi"' in game.entries[-1].seen_by(s)}
        if round and round.settings.teams and seat in round.breakers:
            assert readers == set(round.board(seat).members)
        elif knows and not (round.is_maker(seat) and (round.is_duel or len(round.breakers) == 1)):
            assert readers <= (knowing | {seat}) - {None}

    @rule(person=PERSON)
    def allow_or_take_away(self, person):
        extra = "nothing" if person in self.with_hints else "hints"
        if self.send(1, "allow", seat=self.seat_of(person) or 0, extra=extra):
            self.with_hints ^= {person}

    @rule(person=PERSON, type=st.sampled_from(["ban", "mute"]))
    def bar_or_lift(self, person, type):
        barred = self.banned if type == "ban" else self.muted
        if self.owner_names(person, f"un{type}" if person in barred else type):
            barred ^= {person}
        else:
            assert person in self.banned - barred or not self.game.state.vault.visitor(person)

    @rule(person=PERSON)
    def rename(self, person):
        self.owner_names(person, "rename", to=self.name_for(person) + "!")

    @rule(person=PERSON, code=st.sampled_from(["RWGG", "RRYY"]))
    def play(self, person, code):
        with suppress(Refusal):
            self.game.start()
        round, seat = self.game.table.live, self.seat_of(person)
        if round and seat in round.guessing:
            self.send(seat, "guess", round=round.number, turn=round.board(seat).turn, code=code)

    @rule()
    def end_the_round(self):
        if self.game.table.live:
            self.game.do(1, "end_round", round=self.game.table.live.number)

    @invariant()
    def each_person_has_one_line_and_a_banned_name_is_nowhere(self):
        cards = [] if self.game.table.settings.teams else scorecards(self.game.table)
        people = [{self.seats.get(s) for s in card.seats} for card in cards]
        assert all(len(each) == 1 for each in people)
        assert len(people) == len(set().union(*people))
        for seat in (None, 1) if self.banned else ():
            table = repr(fold(self.game.entries, seat))
            assert not any(f"Mark-{person}" in table for person in self.banned)

    @invariant()
    def extras_stay_with_the_person(self):
        for seat in self.game.table.players.keys() & self.seats.keys():
            assert bool(self.game.table.extras_of(seat)) == (self.seats[seat] in self.with_hints)

    def teardown(self):
        """The log alone gives the same room, as after a restart."""
        state = State()
        for entry in self.game.entries if hasattr(self, "game") else ():
            state = state.after(entry.event(), entry.seal)
        assert not state.table.seq or state == self.game.state


@pytest.mark.parametrize("examples", [15, pytest.param(600, marks=pytest.mark.thorough)])
def test_all_that_is_done_to_a_person_stays_with_them(examples):
    run_state_machine_as_test(
        People,
        settings=settings(max_examples=examples, stateful_step_count=40, phases=[Phase.generate]),
    )

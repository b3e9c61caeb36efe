"""Whatever is done in a room, its screens, podium, sheets and league agree with a scorekeeper."""

import csv
import io
import json
import re
from contextlib import suppress
from functools import partial
from itertools import filterfalse

import msgspec
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from mastermind_server.referee import seating
from mastermind_shared.errors import Refusal
from mastermind_shared.matches.league.table import league_of
from mastermind_shared.matches.log import matches_in
from mastermind_shared.matches.summary import summary_of
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.room.export import Export
from tests.support.matches import events_of, exported
from tests.support.scorekeeper import TEAM_NAMES, Scorekeeper
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom, someone

LIMIT = 3
NEWCOMERS = ("Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit")
MODES = {
    "single rounds": {},
    "match": {"rounds": 3},
    "rotating match": {"rotate": True, "rounds": 3},
}
BOARDS = {
    "race": {"mode": "race"},
    "coop": {"mode": "coop"},
    "duel": {"mode": "duel"},
    "two teams": {"mode": "teams", "teams": 2},
    "three teams": {"mode": "teams", "teams": 3},
}
ROOMS = [
    (mode, board)
    for mode in MODES
    for board in BOARDS
    if mode != "rotating match" or board in ("race", "coop")
]
ANY = st.integers(0, 11)


def one_of(items, index):
    items = sorted(items)
    return items[index % len(items)] if items else None


def read_csv(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


class Room(RuleBasedStateMachine):
    """A command that the referee refuses changes nothing, so any may be tried at any time."""

    def __init__(self, room_settings):
        super().__init__()
        self.room_settings = room_settings
        self.keeper = Scorekeeper(limit=LIMIT)
        self.heard = 0
        self.newcomers = iter(NEWCOMERS)
        self.checked = None
        self.copies = []

    @initialize(role=st.sampled_from(["maker", "breaker", "spectator"]), clock=st.booleans())
    def open(self, role, clock):
        chosen = {**self.room_settings, "hints": True, "clock": 30 if clock else None}
        self.game = RuledRoom("Bo", "Cy", role=role, rules={"guesses": LIMIT}, settings=chosen)
        if self.room_settings["mode"] == "teams":
            self.game.seat("Al")
            self.game.seat("Max")

    def send(self, seat, type, /, **fields):
        self.game.now += 1
        with suppress(Refusal):
            return self.game.do(seat, type, **fields)

    def owner_sends(self, type, **fields):
        return self.send(self.game.table.owner, type, **fields)

    def someone(self, index):
        return one_of([player.seat for player in self.game.table.people], index) or 0

    @property
    def number(self):
        return self.game.table.round.number if self.game.table.round else 0

    def move(self, index, code):
        round = self.game.table.live
        seat = one_of(round.awaited, index) if round else None
        if seat in self.game.table.players and not round.codes_set:
            self.send(seat, "set_code", round=round.number, code="RWGG")
        elif seat is not None:
            self.send(seat, "guess", round=round.number, turn=round.board(seat).turn, code=code)

    @rule(moves=st.lists(st.tuples(ANY, st.sampled_from(["RWGG", "RRYY"])), min_size=1, max_size=9))
    def play(self, moves):
        self.owner_sends("resume")
        self.owner_sends("start")
        for index, code in moves:
            self.move(index, code)

    @rule(misses=st.lists(st.integers(0, LIMIT), min_size=4, max_size=4))
    def play_a_whole_round(self, misses):
        self.owner_sends("resume")
        self.owner_sends("start")
        while (round := self.game.table.live) and not round.paused:
            seat = min(round.awaited)
            turn = round.board(seat).turn if seat in round.breakers else 0
            self.move(0, "RWGG" if turn > misses[seat % 4] else "RRYY")

    @rule(type=st.sampled_from(["start", "swap", "pause", "resume", "add_computer"]))
    def run_the_room(self, type):
        self.owner_sends(type)

    @rule(board=st.sampled_from(list(BOARDS)), end_the_round=st.booleans())
    def change_the_mode(self, board, end_the_round):
        if end_the_round:
            self.end_the_round()
        self.owner_sends("configure", settings=BOARDS[board])

    @precondition(lambda self: self.game.table.settings.teams)
    @rule(who=ANY, to=st.sampled_from([None, *TEAM_NAMES]))
    def change_the_teams(self, who, to):
        self.end_the_round()
        seat = one_of([player.seat for player in self.game.table.breakers], who) or 0
        if to is None:
            self.owner_sends("shuffle")
        elif self.owner_sends("move", seat=seat, team=to):
            self.listen()
            assert seat in self.keeper.teams[TEAM_NAMES.index(to)]

    @rule(who=ANY, extra=st.sampled_from(["double_time", "no_clock", "hints", "nothing"]))
    def allow(self, who, extra):
        self.owner_sends("allow", seat=self.someone(who), extra=extra)

    @rule()
    def swap(self):
        self.owner_sends("end_round", round=self.number)
        self.owner_sends("swap")

    @rule()
    def end_the_match(self):
        self.keeper.is_ending_match = True
        self.owner_sends("end_match")
        self.listen()
        self.keeper.is_ending_match = False

    @rule()
    def end_the_round(self):
        self.owner_sends("end_round", round=self.number)

    @rule(who=ANY, type=st.sampled_from(["resign", "hint", "skip", "hurry"]))
    def act(self, who, type):
        self.send(self.someone(who), type, round=self.number)

    @rule(who=ANY, role=st.sampled_from(["maker", "breaker", "spectator"]))
    def change_role(self, who, role):
        self.send(self.someone(who), "set_role", role=role)

    @rule(who=ANY, how=st.sampled_from(["leave", "remove", "ban"]))
    def go(self, who, how):
        seat = self.someone(who)
        if len(self.game.table.people) < 2:
            return
        if how == "leave":
            self.send(seat, "leave")
        else:
            self.owner_sends(how, seat=seat, name=self.game.table.name(seat))
        if seat not in self.game.table.players:
            self.game.away.pop(seat, None)

    @rule(who=ANY)
    def come_back(self, who):
        """With the old token during a match. Between single rounds, under the old name."""
        game = self.game
        with suppress(Refusal):
            if player := game.table.departed.get(one_of(game.table.departed, who)):
                self.owner_sends("unban", name=player.name)
                game.rule(lambda draft: seating.seat_again(draft, player, None, "again", someone()))
            elif game.table.match is None:
                self.listen()
                here = {player.name for player in game.table.players.values()}
                gone = set(self.keeper.person_in.values()) - here
                if name := one_of(filterfalse(is_removed, gone), who):
                    game.seat(name)

    @rule(who=ANY)
    def leave_and_come_back(self, who):
        self.go(who, "leave")
        self.come_back(who)

    @precondition(lambda self: self.game.table.settings.mode == "duel")
    @rule(who=ANY, to=ANY)
    def give_up_a_place(self, who, to):
        self.end_the_round()
        self.send(one_of(self.keeper.breakers, who), "set_role", role="spectator")
        self.send(self.someone(to), "set_role", role="breaker")

    @precondition(lambda self: self.keeper.teams)
    @rule(which=ANY)
    def desert_a_team(self, which):
        self.end_the_round()
        for seat in one_of(self.keeper.teams, which):
            self.send(seat, "set_role", role="spectator")

    @rule(who=ANY)
    def rename(self, who):
        name = self.game.table.name(self.someone(who))
        self.owner_sends("rename", name=name, to=f"New {self.game.table.seq}")

    @rule(deal_in=st.booleans())
    def arrive(self, deal_in):
        if name := next(self.newcomers, None):
            self.game.seat(name)
            if deal_in:
                self.owner_sends("deal_in", seat=self.game.table.last_seat)

    @rule(who=ANY, to=ANY)
    def hand_a_seat(self, who, to):
        seat, later = sorted([self.someone(who), self.someone(to)])
        self.listen()
        self.game.away[seat] = self.game.now
        if self.owner_sends("hand_seat", seat=seat, to=later):
            self.keeper.same_person(self.keeper.person_in[seat], self.keeper.person_in[later])
        del self.game.away[seat]

    @rule(who=ANY, seconds=st.sampled_from([14, 31, 200]))
    def sleep_through(self, who, seconds):
        seat = self.someone(who)
        self.game.away[seat] = self.game.now
        self.game.wait(15)
        self.game.wait(seconds)
        del self.game.away[seat]

    def listen(self):
        for entry in self.game.entries[self.heard :]:
            self.keeper.hear(event := json.loads(entry.seen_by(None)))
            if event["type"] == "match_ended":
                told = {
                    line["name"]: (line["place"], line["guesses"]) for line in event["standings"]
                }
                assert told == {name: line[:2] for name, line in self.keeper.lines().items()}
        self.heard = len(self.game.entries)

    @invariant()
    def everything_agrees(self):
        self.listen()
        if self.keeper.settings["mode"] == "duel":
            assert len(self.keeper.breakers) <= 2 and "maker" not in self.keeper.roles.values()
        lines = self.keeper.lines()
        news = (lines, self.keeper.match_over, self.number, self.game.table.players)
        if news != self.checked:
            self.checked = news
            self.check_screens(lines)
            if lines and not self.keeper.is_by_team:
                self.check_files(lines)

    def check_screens(self, lines):
        table = self.game.table
        if table.led and table.owner is None:
            return  # Only its leader sees the whole of a led room's standings.
        scene = self.game.scene(table.owner if table.led else None)
        view = scene.view
        shown = [(line.name, line.place, line.guesses) for line in view.standings]
        assert sorted(shown) == sorted((name, *line[:2]) for name, line in lines.items())
        for standing in view.standings:
            assert ("guess" in standing.total) == (lines[standing.name].unsolved == 0)
        if view.round and view.round.featured is None:
            ranked = {line.seat for line in view.round.ranking}
            assert ranked == {board.seat for board in table.round.boards}
        assert not re.search(r"seat \d", text_of(room_view(scene)))
        if self.keeper.match_over:
            self.check_podium(view, lines)
        else:
            assert not view.match_result and view.podium is None

    def check_podium(self, view, lines):
        (result,) = view.match_result
        assert ("nobody wins" in result.text) == (not self.keeper.winners())
        steps = {}
        for name, line in lines.items():
            if line.place <= 3 and line.solved_any:
                steps.setdefault(line.place, set()).add(name)
        places = view.podium.places if view.podium else ()
        assert {step.place for step in places} == steps.keys()
        for step in places:
            names = set(re.split(", | and ", step.name))
            assert names == steps[step.place] or len(steps[step.place]) > 4

    def check_files(self, lines):
        table = matches_in(events_of(self.game))[-1]
        players = read_csv(exported(table, "csv", players=True))
        rows = [(row["player"], int(row["rank"]), int(row["total"])) for row in players]
        assert sorted(rows) == sorted((name, *line[:2]) for name, line in lines.items())

        boards = read_csv(exported(table, "csv"))
        assert len({(row["player"], row["round"]) for row in boards}) == len(boards)
        for name, scores in self.keeper.scores().items():
            assert [int(row["score"]) for row in boards if row["player"] == name] == scores

        export = msgspec.json.decode(exported(table, "json"), type=Export)
        if self.copies and self.copies[-1][0] is not self.keeper.rounds:
            self.copies.clear()
        self.copies.append((self.keeper.rounds, export))
        members = league_of(summary_of(copy) for _, copy in self.copies).members
        assert sorted(member.name for member in members) == sorted(lines)
        assert {member.matches for member in members} == {1}
        winners = self.keeper.winners()
        is_draw = self.keeper.rounds[0].mode == "duel" and len(winners) > 1
        assert {member.name for member in members if member.wins} == (set() if is_draw else winners)


@pytest.mark.parametrize("examples", [3, pytest.param(150, marks=pytest.mark.thorough)])
@pytest.mark.parametrize(("mode", "board"), ROOMS)
def test_screens_podium_sheets_and_league_agree_with_a_scorekeeper(
    mode, board, examples, monkeypatch
):
    monkeypatch.setattr(
        "tests.support.matches.graded", lambda export: export
    )  # It takes the longest.
    run_state_machine_as_test(  # Shrinking a failure would take minutes.
        lambda: Room({**MODES[mode], **BOARDS[board]}),
        settings=settings(max_examples=examples, stateful_step_count=30, phases=[Phase.generate]),
    )


def a_duellist_comes_back(room):
    room.play_a_whole_round(misses=[0, 0, 1, 0])
    room.leave_and_come_back(who=1)
    room.play_a_whole_round(misses=[0, 0, 1, 0])


def a_team_empties_before_any_code(room):
    room.run_the_room("start")
    room.listen()
    room.desert_a_team(which=0)
    room.play_a_whole_round(misses=[0, 0, 1, 0])


def the_sides_keep_changing(room):
    for change in (
        partial(room.arrive, deal_in=False),
        partial(room.give_up_a_place, who=0, to=2),
        partial(room.change_the_mode, "three teams", end_the_round=True),
        partial(room.change_the_mode, "race", end_the_round=True),
    ):
        room.play_a_whole_round(misses=[0, 0, 1, 0])
        room.everything_agrees()
        change()
    room.play_a_whole_round(misses=[0, 0, 1, 0])


@pytest.mark.parametrize(
    ("mode", "board", "story"),
    [
        ("single rounds", "duel", a_duellist_comes_back),
        ("match", "two teams", a_team_empties_before_any_code),
        ("single rounds", "two teams", the_sides_keep_changing),
        ("single rounds", "duel", the_sides_keep_changing),
        ("match", "duel", the_sides_keep_changing),
    ],
)
def test_they_agree_after_steps_that_chance_seldom_takes(mode, board, story):
    room = Room({**MODES[mode], **BOARDS[board]})
    room.open(role="maker", clock=False)
    story(room)
    room.everything_agrees()

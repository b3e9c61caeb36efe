"""People keep their team, and their wish to play, whatever goes on around them."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from mastermind_server.referee import seating
from mastermind_shared.errors import Refusal
from mastermind_shared.room.teams import team_of, teams_of
from tests.support.tables import RuledRoom, someone

PUPILS = ("Bo", "Cy", "Di", "Ed")
SEATS = st.integers(2, 7)


def come_back(room, seat):
    if player := room.table.departed.get(seat):
        room.rule(lambda draft: seating.seat_again(draft, player, None, "again", someone()))


@given(st.lists(st.tuples(st.sampled_from(["leave", "back", "join", "next"]), SEATS), max_size=25))
def test_nobody_changes_team_during_a_match_by_coming_and_going(steps):
    room = RuledRoom(*PUPILS, role="spectator", teams=2, rounds=30).start()
    first_team = {seat: team_of(teams_of(room.table), seat) for seat in room.table.round.breakers}
    for step, seat in steps:
        with suppress(Refusal):
            if step == "leave" and seat in room.table.players:
                room.do(seat, "leave")
            elif step == "back":
                come_back(room, seat)
            elif step == "join":
                room.seat("Flo")
            elif step == "next":
                if room.table.live:
                    room.do(1, "end_round", round=room.table.live.number)
                room.start()
        for player in room.table.breakers:
            team = team_of(teams_of(room.table), player.seat)
            assert first_team.setdefault(player.seat, team) == team


MODES = st.tuples(st.just("mode"), st.sampled_from(["duel", "race", "coop", "teams"]))
ROLES = st.sampled_from(["breaker", "spectator"])


@given(st.lists(MODES | st.tuples(st.just("join") | SEATS, ROLES), max_size=20))
def test_outside_a_duel_exactly_those_play_who_want_to(steps):
    room = RuledRoom(*PUPILS, role="spectator")
    wishes = {seat: player.role for seat, player in room.table.players.items()}
    for step, choice in steps:
        if step == "mode":
            room.do(1, "configure", mode=choice)
        elif step == "join":
            room.seat("Flo", choice)
            wishes[room.table.last_seat] = choice
        elif step in wishes and room.table.role_of(step) != choice:
            with suppress(Refusal):
                room.do(step, "set_role", role=choice)
                wishes[step] = choice
        if room.table.settings.mode != "duel":
            assert {seat: player.role for seat, player in room.table.players.items()} == wishes

"""More time, no clock or hints for one player."""

import pytest

from tests.support.refusals import refusal_of
from tests.support.tables import RuledRoom, someone


def missed(room):
    return [len(board.rows) for board in room.table.round.boards]


def allow(room, seat, *extras):
    for extra in extras:
        room.do(1, "allow", seat=seat, extra=extra)
    return room


def test_each_clock_runs_for_as_long_as_its_player_is_allowed():
    room = allow(allow(RuledRoom("Bo", "Cy", "Di", clock=30), 3, "double_time"), 4, "no_clock")
    room.start().wait(30)
    assert missed(room) == [1, 0, 0]
    room.wait(30)
    assert missed(room) == [2, 1, 0]
    view = room.view(4)
    assert (view.my_clock, view.round.clocked, view.round.clock.label) == (
        None,
        False,
        "Time played",
    )


def test_taking_time_away_during_a_turn_costs_no_guess():
    room = allow(RuledRoom("Bo", clock=30), 2, "no_clock").start()
    room.wait(500)
    allow(room, 2, "nothing").wait(29)
    assert missed(room) == [0]
    room.wait(1)
    assert missed(room) == [1]


def test_more_time_in_a_pause_gives_a_whole_turn_after_it():
    room = RuledRoom("Bo", clock=30).start()
    room.wait(20)
    room.do(1, "pause").wait(100)
    allow(room, 2, "double_time").wait(100)
    assert room.do(1, "resume").table.round.deadline(2) == room.now + 60


def test_hints_are_for_that_player_alone():
    room = allow(RuledRoom("Bo", "Cy").start(), 2, "hints").do(2, "hint", round=1)
    assert room.table.round.board(2).hints == 1
    assert refusal_of(room, 3, "hint", round=1).code == "hints_off"


def test_everyone_is_told_and_can_see_it():
    room = allow(RuledRoom("Bo", "Cy", role="spectator"), 2, "hints", "double_time", "no_clock")
    for seat in (1, 2, 3, None):
        view = room.view(seat)
        assert view.announcements[-1].text == "Bo plays with no clock. Bo may ask for hints."
        assert [player.extras for player in view.players] == ["", "no clock, hints allowed", ""]


@pytest.mark.parametrize("extra", ["double_time", "no_clock"])
def test_more_time_is_not_undone_by_hurrying(extra):
    room = allow(RuledRoom("Bo", "Cy").start().do(1, "hurry"), 2, extra)
    assert list(room.table.round.countdowns) == [3]
    assert "only after 10 minutes" in str(refusal_of(room, 1, "hurry"))
    room.wait(600)
    assert list(room.do(1, "hurry").table.round.countdowns) == [2]


def test_it_stays_with_a_person_who_comes_back():
    room, card = RuledRoom(), someone("Bo's card", brought_card=True)
    room.seat("Bo", client=card)
    allow(room, 2, "hints").do(2, "leave").seat("Bo", client=card)
    assert room.start().table.round.may_have_hints(3)


def test_only_the_owner_gives_it_and_only_to_a_person():
    room = RuledRoom("Bo").do(1, "add_computer")
    assert refusal_of(room, 2, "allow", seat=2, extra="hints").code == "not_owner"
    for seat in (3, 9):
        assert refusal_of(room, 1, "allow", seat=seat, extra="hints").code == "unknown_seat"
    refusal = refusal_of(room, 1, "allow", seat=3, extra="hints")
    assert str(refusal).endswith("needs no time or hints. Choose a person.")


def test_a_maker_with_more_time_is_not_hurried_either():
    room = RuledRoom(role="breaker")
    room.seat("Bo", "maker")
    allow(room, 2, "no_clock").do(1, "start")
    assert "only after 10 minutes" in str(refusal_of(room, 1, "hurry"))


def test_an_owner_cannot_shake_off_a_countdown_with_it():
    room = RuledRoom("Bo").do(1, "start").do(2, "hurry")
    assert list(allow(room, 1, "no_clock").table.round.countdowns) == [1]


def test_an_owner_cannot_put_off_being_hurried_by_changing_their_own_time():
    room = allow(RuledRoom("Bo", role="breaker", clock=30), 1, "no_clock").start().guess(2, "RWGG")
    room.wait(590)
    allow(room, 1, "double_time", "no_clock").wait(10)
    assert room.do(2, "hurry").table.round.countdowns[1].reason == "idle"


def test_a_pause_stops_a_clock_that_began_afresh():
    room = RuledRoom("Bo", clock=30).start()
    room.wait(20)
    allow(room, 2, "double_time").wait(10)
    assert room.do(1, "pause").table.round.time_left_at_pause(2) == 50
    room.wait(100)
    assert room.do(1, "resume").table.round.deadline(2) == room.now + 50


def test_it_goes_with_a_newcomer_into_the_seat_that_they_are_handed():
    room = allow(RuledRoom("Bo", "Bob"), 3, "no_clock")
    room.away[2] = room.now
    assert room.do(1, "hand_seat", seat=2, to=3).table.extras_of(2) == ("no_clock",)

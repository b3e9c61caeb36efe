"""What a big screen is told of the time, of the latest solver and of the door."""

import pytest

from mastermind_shared.room import capacity
from tests.support.tables import RuledRoom


def clock_of(game, **choices):
    clock = game.view(None, **choices).round.clock
    return clock and (clock.label, clock.seconds_at(game.now))


def deadlines(view):
    times = [player.status.deadline for player in view.players]
    for board in view.round.boards:
        times += [board.status.deadline, board.clock_deadline, board.countdown_deadline]
    return set(times) - {None}


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_the_time_played_leaves_out_every_pause(mode):
    game = RuledRoom("Bo", "Cy", "Dee", mode=mode).start().do(2, "resign", round=1)
    for played in (20, 40):
        game.wait(20)
        game.do(1, "pause").wait(300)
        assert clock_of(game) == ("Paused", played)
        game.do(1, "resume")
        assert clock_of(game) == ("Time played", played)


def test_no_clock_runs_until_the_code_is_set():
    game = RuledRoom("Bo", "Cy", clock=30).do(1, "start")
    game.do(1, "pause").wait(100)
    game.do(1, "resume").wait(100)
    assert (clock_of(game), deadlines(game.view(None))) == (None, set())
    game.do(1, "set_code", round=1, code="RWGG")
    assert clock_of(game) == ("Time for this guess", 30)


def test_the_clock_stands_still_while_the_referees_does():
    game = RuledRoom("Bo", "Cy", role="spectator", clock=30).start()
    game.away = dict.fromkeys((2, 3), game.now)
    game.wait(10)
    assert clock_of(game) == ("Time for this guess", 20)
    game.away[1] = game.now
    game.wait(100)
    assert [board.rows for board in game.table.round.boards] == [(), ()]
    assert (clock_of(game), deadlines(game.view(None))) == (("Everyone is away", 30), set())


@pytest.mark.parametrize("clock", [None, 30])
def test_with_no_link_no_time_is_shown(clock):
    game = RuledRoom("Bo", "Cy", clock=clock).start()
    game.wait(61)
    game.do(1, "hurry")
    assert clock_of(game) and deadlines(game.view(None))
    assert clock_of(game, connected=False) is None
    assert deadlines(game.view(None, connected=False)) == set()


@pytest.mark.parametrize("seat", [None, 1, 4])
def test_the_news_of_a_solver_goes_by_itself_and_the_next_solver_has_their_own(seat):
    game = RuledRoom("Bo", "Cy", "Dee").start()
    for solver, name in ((2, "Bo"), (3, "Cy")):
        view = game.guess(solver, "RWGG").view(seat)
        assert view.round.just_solved.startswith(f"{name} has just solved it")
        assert view.expires == game.now + 10
        game.wait(10)
        assert game.view(seat).round.just_solved == ""


def test_nobody_is_invited_to_a_room_that_would_refuse_them(monkeypatch):
    def invites(game):
        view = game.view(None)
        return view.door.closed, view.invitation.advertised, view.invitation.prominent

    assert invites(RuledRoom("Bo")) == ("", True, True)
    locked = RuledRoom("Bo").do(1, "configure", settings={"locked": True})
    assert invites(locked) == ("Room KQTZ is locked. You can still watch it.", False, False)
    monkeypatch.setattr(capacity, "SEATS", 2)
    full = "Room KQTZ is full: it has 2 seats. You can watch it."
    assert invites(RuledRoom("Bo")) == (full, False, False)


@pytest.mark.parametrize("mode", ["race", "coop"])
def test_arrivals_are_named_until_they_play_or_leave(mode):
    game = RuledRoom("Bo", "Cy", rounds=1, mode=mode).start()
    game.seat("Dee")
    game.do(1, "end_round", round=1)
    game.seat("Eli")
    game.seat("Flo")
    game.seat("Gran", "spectator")
    assert game.view(None).door.arrivals == ("Flo", "Eli", "Dee")
    assert game.do(5, "leave").view(None).door.arrivals == ("Flo", "Dee")
    assert game.start().view(None).door.arrivals == ()

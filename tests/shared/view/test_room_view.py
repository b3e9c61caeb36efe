import json

import msgspec

from mastermind_shared.view.actions import HURRY
from mastermind_shared.view.pencil import Pencil
from mastermind_shared.view.room.viewpoint import Phase
from tests.support.tables import RuledRoom


def as_json(view):
    return json.loads(msgspec.json.encode(view))


def test_a_view_is_plain_data_with_its_wording():
    game = RuledRoom("Bo", "Cy", clock=30).start().guess(2, "BBRR").guess(3, "RWPG")
    view = as_json(game.view(2))
    mine, rival = view["round"]["boards"]
    assert (view["question"]["label"], view["round"]["featured"]) == ("Guess #2:", 2)
    assert (mine["rows"][0]["code"], mine["rows"][0]["clue"]["text"]) == (
        "BBRR",
        "0 black, 1 white",
    )
    assert (rival["rows"][0]["code"], rival["rows"][0]["clue"]["marks"]) == (None, "●●●·")
    assert {"type": "resign", "round": 1} in [offer["command"] for offer in view["offers"]]


def test_two_secrets_with_the_same_clues_give_everyone_but_the_maker_the_same_view():
    games = [
        RuledRoom("Bo", "Cy", secret=code).start().guess(2, "RRYY") for code in ("BGPW", "WWGG")
    ]
    for seat in (None, 2, 3):
        assert games[0].view(seat) == games[1].view(seat)
    assert [game.view(1).round.code.pegs for game in games] == ["BGPW", "WWGG"]


def test_a_status_ticks_only_while_a_clock_runs():
    game = RuledRoom("Bo", clock=30).start()
    maker, breaker = (player.status for player in game.view(None).players)
    assert (maker.at(game.now + 5), breaker.at(game.now + 5)) == ("maker", "guess 1, 0:25")


def test_the_phase_decides_between_play_again_and_the_next_question():
    game = RuledRoom("Bo").start().guess(2, "RWGG")
    assert game.view(1, phase=Phase.DECIDING).question.kind == "again"
    assert game.view(1, phase=Phase.READY).question.kind == "start"
    overtaken = game.start().view(2, phase=Phase.OVERTAKEN).question
    assert (overtaken.kind, overtaken.takes_late_answer) == ("guess", True)


def test_pencil_marks_follow_the_last_guess():
    pencil = Pencil().toggle_places("1 3", pegs=4).toggle_symbols("white red", "RYBGPW")
    view = RuledRoom("Bo").start().guess(2, "BYGP").view(2, pencil=pencil)
    assert (view.held, view.crossed) == ("B_G_", "RW")


def test_a_view_expires_when_a_waiting_player_may_hurry():
    game = RuledRoom("Bo", "Cy").start().guess(2, "RWGG")
    assert (game.view(2).expires, HURRY in game.view(2).actions) == (game.now + 60, False)
    game.wait(60)
    assert (game.view(2).expires, HURRY in game.view(2).actions) == (None, True)

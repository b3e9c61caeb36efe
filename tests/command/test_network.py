"""Network games in line mode."""

import json

from tests.support.programs import LOOPBACK, run


def test_a_round_then_a_swap(programs):
    ada = programs.piped("host", *LOOPBACK, "--name", "Ada")
    bo = programs.piped("join", ada.address, "--name", "Bo")
    ada.shows("Press Enter to start")
    ada.type("\nrwgg")
    bo.type("bbrr")
    bo.shows("Guess #1: bbrr\n0 black, 1 white")
    watcher = programs.piped("watch", ada.address)
    watcher.shows("BBRR  0 black, 1 white")
    bo.type("rwgg\ny\npppp")
    watcher.shows("Bo wins in 2 guesses. The code was RWGG.\n[✓+] fair")
    bo.shows("You got it!")
    ada.type("swap\npppp")
    ada.shows("You got it!")
    assert "rwgg" not in ada.output


def test_a_person_makes_against_a_computer_breaker():
    output = run("host", *LOOPBACK, "--computer", "best", "--pegs", 2, "--colors", 2, input="ry\n")
    assert "Computer (best) wins in" in output


def test_join_offers_to_open_a_room_and_host_on_opens_another(programs):
    _, address = programs.serve()
    assert run("rooms", address) == "No rooms.\n"
    bo = programs.piped("join", address, "--name", "Bo")
    bo.shows("Open one?")
    bo.type("y")
    ada = programs.piped("host", "--on", address, "--rules", "bulls", "--name", "Ada")
    rooms = {bo.address[-4:]: "Bo", ada.address[-4:]: "Ada"}
    listed = json.loads(run("rooms", address, "--json"))
    assert {room["room"]: room["owner"] for room in listed} == rooms
    cy = programs.piped("join", address, "--name", "Cy")
    cy.type(ada.address[-4:])
    ada.shows("Cy joined")


def test_a_host_who_quits_can_keep_serving_until_the_others_leave(programs):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.piped("join", ada.address)
    bo.shows("Waiting for")
    ada.type("rwgg\nquit")
    ada.shows("Keep serving?")
    ada.type("y")
    bo.shows("You now own the room")
    bo.type("rwgg\nn")
    assert (bo.status(), ada.status()) == (0, 0)
    assert "You got it!" in bo.output


def test_a_spectator_can_take_a_seat(programs):
    ada = programs.piped("host", *LOOPBACK)
    cy = programs.piped("watch", ada.address, "--name", "Cy")
    cy.type("play")
    ada.type("rwgg")
    cy.shows("Guess #1:")
    cy.type("rwgg")
    cy.shows("You got it!")

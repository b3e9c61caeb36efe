"""Leaving a game, by choice or by accident, and finding it again."""

import pytest

from mastermind import Rules
from mastermind.arguments.parser import parse_arguments
from mastermind.commands.host import _command_to_resume
from mastermind_shared.game.secret_codes import seeded_secrets
from tests.support.programs import LOOPBACK, run


def test_leaving_a_match_asks_first_and_a_return_continues_the_standing(programs):
    ada = programs.piped("host", *LOOPBACK, "--rounds", 2)
    bo = programs.piped("join", ada.address, "--name", "bob")
    ada.type("rwgg")
    bo.type("rwgg\nn\nn\nn\ny")
    assert bo.status() == 0
    assert (bo.output.count("Next round? (y/n)"), bo.output.count("Leave the match?")) == (2, 2)
    bo = programs.piped("join", ada.address, "--name", "bob")
    bo.shows("You are bob\\.")
    ada.type("y\nrrrr")
    bo.type("y\nrrrr")
    ada.shows("round 2 of 2:\n1. bob: 2 guesses\nbob wins the match")
    bo.shows("Play again?")


@pytest.mark.thorough
def test_a_player_whose_ban_is_lifted_continues_the_standing(programs):
    ada = programs.piped("host", *LOOPBACK, "--rounds", 2)
    cy = programs.piped("join", ada.address, "--name", "Cy")
    ada.type("rwgg")
    cy.type("rwgg")
    ada.shows("Next round")
    ada.type("ban Cy")
    assert cy.status() == 1
    assert "banned" in run("join", ada.address, "--name", "Cy", status=1)
    ada.type("unban Cy")
    ada.shows("A ban has been lifted")
    assert "by address" not in ada.text  # The host is on that machine too.
    cy = programs.piped("join", ada.address, "--name", "Cy")
    cy.shows("You are Cy\\.")
    ada.type("y\nrrrr")
    cy.type("y\nrrrr")
    ada.shows("1. Cy: 2 guesses")


def test_a_player_who_comes_back_to_a_closed_board_is_told_when_they_play(programs):
    ada = programs.piped("host", *LOOPBACK, "--rounds", 2)
    programs.piped("join", ada.address, "--name", "Bo").shows("You are Bo")
    cy = programs.piped("join", ada.address, "--name", "Cy")
    ada.shows("Cy joined")
    ada.type("rwgg")
    cy.shows("Guess #1")
    cy.type("quit\ny")
    assert cy.status() == 0
    programs.piped("join", ada.address, "--name", "Cy").shows("You play from the next round")


def test_a_host_with_no_guests_is_asked_before_ending_a_match():
    typed = "rwgg\n/quit\nn\n/quit\ny\n"
    output = run("host", *LOOPBACK, "--computer", "best", "--rounds", 2, input=typed)
    assert output.count("Leaving ends it for good.") == 2


def test_a_guest_is_told_what_to_run_and_finds_the_seat_at_the_hosts_new_address(programs):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.piped("join", ada.address, "--name", "Bo")
    ada.type("rwgg")
    bo.type("bbrr")
    bo.shows("0 black, 1 white")
    ada.kill()
    bo.shows(f"mastermind join NEW-ADDRESS/{ada.address[-4:]}")
    bo.type("quit")
    assert bo.status() == 0
    ada = programs.piped("host", *LOOPBACK)
    ada.type("y")
    programs.piped("join", ada.address, "--name", "Bo").shows("(?s)You are Bo\\..*BBRR.*Guess #2")


def test_continue_offers_the_hosted_room_the_joined_room_and_the_solo_game(programs):
    run("solo", "--rules", "bulls", "--secret", "1234", input="5678\n")
    ada = programs.piped("host", *LOOPBACK, "--name", "Ada")
    bo = programs.piped("join", ada.address, "--name", "Bo")
    ada.type("rwgg")
    bo.shows("Guess #1")
    for program in (ada, bo):
        program.kill()
    menu = programs.piped()
    menu.type("continue\n2\ny")
    menu.shows(
        r"1\. Room \w+: on 127.*as Bo\n2\. Room \w+: which you were hosting.*\n3\. Solo: bulls"
    )
    assert menu.address == ada.address
    assert "You got it!" in run(input="continue\n1\nrwgg\n")


def test_continue_hosts_with_every_flag_of_the_server_and_none_of_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = (
        "--bind=127.0.0.1 --no-announce --no-web --allow-host=a.test --allow-host=b.test {} "
        "--max-rooms=1 --max-connections=9 --max-per-address=0 --max-rate=5"
    )
    typed = f"host --name=Ada --port=0 --hard {server.format('--cert=c.pem --key=k.pem')}"
    before, after = (words.split() for words in server.split("{}"))
    files = [f"--cert={tmp_path / 'c.pem'}", f"--key={tmp_path / 'k.pem'}"]
    command = _command_to_resume(parse_arguments(typed.split()), port=8000)
    assert command == ("host", "--name=Ada", "--port=8000", *before, *files, *after)


def test_the_dailys_result_to_share_shows_at_once_and_again_in_the_menu(programs):
    daily = programs.terminal("daily", "--date", "2027-01-31")
    daily.shows("Guess #1")
    daily.type(seeded_secrets("daily 2027-01-31")(Rules(), 1))
    daily.shows("(?s)You got it.*Mastermind daily 2027-01-31, classic: 1/10 ●●●●")
    menu = programs.terminal()
    menu.shows("Daily")
    menu.type("daily")
    menu.shows("Guess #1")
    menu.type("resign")
    menu.shows("classic: X/10")
    menu.type("ok")
    menu.shows("(?s)Continue.*classic: X/10")

"""Duels and teams from the command line."""

import re

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind_shared.errors import UsageError
from tests.support.programs import LOOPBACK, run


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--teams 3 --mode race", "--mode race has no teams"),
        ("--teams 3 --mode=duel", "--mode duel has no teams"),
        ("--mode duel --rotate", "Leave out --rotate"),
        ("--mode teams --rotate", "Leave out --rotate"),
        ("--teams 2 --rotate", "Leave out --rotate"),
        ("--teams 1", "2 to 12"),
        ("--teams 13", "2 to 12"),
    ],
)
def test_what_cannot_be_played_is_refused_before_a_server_starts(flags, complaint):
    with pytest.raises(UsageError, match=complaint):
        parse_arguments(["host", *flags.split()])


def test_a_piped_duel_waits_for_its_second_player_and_survives_their_crash(programs):
    ada = programs.piped("host", *LOOPBACK, "--mode", "duel", "--name", "Ada")
    ada.type("start\nrwgg\nbbbb\nyyyy")
    ada.shows("A duel needs two players")
    bo = programs.piped("join", ada.address, "--name", "Bo")
    bo.type("yyyy\nrrrr")
    bo.shows("Guess #2:")
    bo.kill()
    output = run("join", ada.address, "--name", "Bo", input="bbbb\nrwgg\nn\n")
    assert re.search(r"(?s)RRRR  1 black.*Ada wins in 2 guesses\. The code was RWGG\.", output)
    assert "Play again?" in output and "Total games = 1\nTotal guesses = 3" in output
    ada.shows("(?s)You got it!.*You win in 2 guesses")


@pytest.mark.thorough
@pytest.mark.parametrize("flags", ["--mode duel", "--teams 2 --role breaker"])
def test_a_piped_host_plays_the_computer_to_the_end(flags):
    words = [*flags.split(), "--computer", "easy", "--guesses", 1, "--rounds", 1]
    secret = "rwgg\n" if "duel" in flags else ""
    output = run("host", *LOOPBACK, *words, input=f"start\n{secret}bbbb\nn\n")
    assert "Play again?" in output and "Total guesses = 1" in output

"""A code without repeats, whose guesses may have them."""

import json

import pytest

from mastermind import Rules
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind.arguments.unused import unused_flags_notice
from mastermind_client.terminal.flows.room.settings import read_changes
from mastermind_shared.errors import InvalidInput
from mastermind_shared.protocol.fields import Settings
from mastermind_shared.view.settings import settings_table
from tests.support.programs import run

IN_GUESSES_ONLY = Rules(repeats=False, guess_repeats=True)


def test_the_flag_goes_wherever_no_repeats_does():
    for subcommand in SUBCOMMANDS.values():
        flags = {flag.name for flag in subcommand.flags}
        assert ("--guess-repeats" in flags) == ("--no-repeats" in flags)
    arguments = parse_arguments(["solo", "--no-repeats", "--guess-repeats"])
    assert (arguments.rules, unused_flags_notice(arguments)) == (IN_GUESSES_ONLY, "")


def test_alone_it_is_told_to_have_no_effect():
    assert "Without --no-repeats" in unused_flags_notice(
        parse_arguments(["solo", "--guess-repeats"])
    )


def test_a_written_game_in_windows_1252_is_reviewed_with_it():
    game = "1123 +––\r\n".encode("cp1252")
    review = json.loads(run("review", "--rules", "bulls", "--guess-repeats", "--json", input=game))
    assert review["rules"] == "bulls, repeats in guesses only"
    (row,) = review["guesses"]
    assert (row["guess"], row["exact"], row["partial"], row["before"]) == ("1123", 1, 2, 5040)


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        (Rules(), "repeats off guess-repeats on", IN_GUESSES_ONLY),
        (Rules(repeats=False), "guess_repeats on", IN_GUESSES_ONLY),
        (IN_GUESSES_ONLY, "guess-repeats off", Rules(repeats=False)),
        (IN_GUESSES_ONLY, "pegs 5", Rules(pegs=5, repeats=False, guess_repeats=True)),
    ],
)
def test_the_owner_can_set_it(before, typed, after):
    assert read_changes(typed, before).rules.rules() == after


def test_it_cannot_be_turned_off_while_the_code_may_repeat():
    with pytest.raises(InvalidInput, match="Turn repeats off first"):
        read_changes("guess-repeats off", Rules())


def test_the_table_of_settings_shows_it():
    shown = {row.label: row.text for row in settings_table(IN_GUESSES_ONLY, Settings())}
    assert (shown["Repeats"], shown["Guess repeats"]) == ("off", "on")

import pytest

from mastermind.arguments.game_flags import BOARD
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.subcommands import SUBCOMMANDS
from mastermind.arguments.unused import saved_rules_notice, unused_flags_notice
from mastermind_shared.game.rules import Rules
from tests.support.programs import run


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("solo --role maker --secret RWGG", "--secret has"),
        ("solo --role=maker --strict --count", "--strict and --count have"),
        ("solo --continue --pegs 5 --colours=8", "--pegs and --colors have"),
        ("solo --computer easy", "--computer has"),
        ("solo --secret RWGG --seed x", "--seed has"),
        ("host --on 127.0.0.1 --port 9", "--port has"),
        ("host --trust ca.pem", "--trust has"),
        ("host --mode coop --show-pegs", "--show-pegs has"),
        ("host --mode duel --show-pegs", "--show-pegs has"),
        ("host --mode duel --role maker", "--role has"),
        ("host --no-web --allow-host den.test", "--allow-host has"),
        ("serve --no-web --open", "--open has"),
        ("join --timeout 3", "--timeout has"),
        ("solo --role maker --rival easy", "--rival has"),
        ("solo --continue --symbols RYBG --hard", "--symbols and --hard have"),
        ("arena --new bot.py --games 5", "--games has"),
    ],
)
def test_a_flag_that_can_do_nothing_is_named(command, named):
    assert unused_flags_notice(parse_arguments(command.split())).startswith(f"{named} no effect")


@pytest.mark.parametrize(
    "command",
    ["solo --role both --secret RWGG --computer easy", "solo --continue --count", "host --port 9"],
)
def test_flags_that_work_get_no_notice(command):
    assert unused_flags_notice(parse_arguments(command.split())) == ""


def test_the_notice_is_shown_and_the_game_goes_on():
    output = run("solo", "--role", "maker", "--secret", "RWGG")
    assert output.startswith("--secret has no effect") and "My guess is" in output


@pytest.mark.parametrize(
    "command", [name for name, each in SUBCOMMANDS.items() if BOARD[0] in each.flags]
)
def test_symbols_and_clues_work_wherever_rules_does(command):
    words = [command, "--symbols", "rybgpo", "--clues", "places"]
    if command == "arena":
        words.append("knuth")
    if command == "local":
        words += ["Ada", "Bo"]
    assert parse_arguments(words).rules == Rules(symbols="RYBGPO", clues="places")


def test_a_saved_game_that_overrides_the_board_flags_says_so():
    arguments = parse_arguments(["review", "--pegs", "5", "--clues=places", "--details"])
    assert saved_rules_notice(arguments, "bulls") == (
        "--pegs and --clues have no effect on the game. A saved game keeps its own rules (bulls)."
    )
    assert saved_rules_notice(arguments, arguments.rules.title) == ""
    assert saved_rules_notice(parse_arguments(["review"]), "bulls") == ""

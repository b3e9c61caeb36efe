"""The other ways to play alone, in line mode."""

import json
import re

from mastermind import Rules, score
from tests.support.programs import run


def test_an_evasive_game_says_so_first_is_continued_and_ends_on_a_code_that_fits():
    begun = run("solo", "--evasive", input="RRYY\nBBGG\n")
    assert begun.index("never settles") < begun.index("Guess #1:")
    ended = run("solo", "--continue", input="resign\nn\n")
    code = re.search(r"The code was (\w+)", ended)[1]
    for guess in ("RRYY", "BBGG"):
        assert f"{guess}\n{Rules().describe(score(code, guess))}" in begun


def test_a_rival_plays_each_turn_after_the_player_and_before_their_next():
    output = run("solo", "--rival", "best", "--secret", "RWGG", input="RRYY\nBBBB\nRWGG\nn\n")
    turns = re.findall(r"Guess #\d|turn \d", output)
    assert turns[:6] == ["Guess #1", "turn 1", "Guess #2", "turn 2", "Guess #3", "turn 3"]
    assert "You win in 3 guesses." in output


def test_a_rival_that_plays_by_chance_has_the_same_board_when_the_game_is_continued():
    begun = run("solo", "--rival", "easy", "--seed", "7", input="RRYY\nBBBB\n")
    clues = re.findall(r"turn \d: (\d black, \d white)", begun)
    assert re.findall(r"\?{4} +(.*)", run("solo", "--continue")) == clues != []


def test_assist_takes_marks_on_a_board_of_letters_and_holds_to_hard_mode():
    flags = ("--hard", "--clues", "places", "--symbols", "ABCDEF")
    output = run("assist", *flags, input="ABCD x---\nBBBB\nAEEF\nxxxx\nn\n")
    assert "27 codes fit" in output and "BBBB contradicts guess 1" in output
    assert "You got it! That took 2 guesses." in output


def test_other_symbols_give_no_second_try_at_the_daily_code():
    daily = ("daily", "--date", "2026-12-25")
    run(*daily, input="resign\n")
    assert "this game is practice" in run(*daily, "--symbols", "RYBGPO", input="resign\n")


def test_a_file_is_reviewed_as_a_hard_game_only_if_it_was_one():
    fitting = run("review", "--hard", "--json", input="RRYY 1 0\nRBBG 0 1\n")
    assert json.loads(fitting)["par"] == 5660 / 1296
    refusal = run("review", "--hard", input="RRYY 1 0\nBBGG 0 1\n", status=1)
    assert "Guess 2 breaks hard mode. BBGG contradicts guess 1" in refusal


def test_only_the_computer_is_an_evasive_maker_when_the_roles_alternate(home):
    output = run("solo", "--role", "both", "--evasive", input="resign\ny\n4\nn\n")
    assert "never settles" not in output.partition("Think of a code")[2]
    saved = [json.loads(path.read_text()) for path in (home / "games").glob("*.json")]
    evasive = {game["role"]: game["result"].get("evasive", False) for game in saved}
    assert evasive == {"breaker": True, "maker": False}

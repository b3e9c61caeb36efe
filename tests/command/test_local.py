"""`mastermind local`: a few people at one terminal."""

import json
import re

import pytest

from tests.support.programs import run

UP = "\x1b[A"


def test_piped_input_plays_with_no_hand_over_and_the_score_runs_on(home):
    lines = "rwgg bbrr rwgg yyyy rrrr bbbb y pppp pppp wwww wwww n"
    output = run("local", "Ada", "Bo", "--guesses", 2, input="\n".join(lines.split()))
    first, second, _ = output.split("Play again?")
    assert "Ada, your secret code: ****\nThe code is set.\nBo's turn.\nGuess #1: bbrr" in first
    assert "You got it! Bo wins in 2 guesses. The code was RWGG." in first
    assert "Bo wins. The code was YYYY." in first
    assert (
        "1. Bo: 3 guesses\n2. Ada: 4 points\nEveryone has made a code. Overall, Bo wins" in second
    )
    assert not re.search("Pass it|Next round|You win|--continue", output)

    league = json.loads(run("league", "--json"))
    assert [player["name"] for player in league["players"]] == ["Bo", "Ada"]
    assert not list(home.glob("games/*")) and not list(home.glob("local/*"))


def test_three_people_share_the_board_from_the_makers_left():
    lines = "rwgg\nbbrr\nrrrr\nrwgg\nyyyy\nresign\nyyyy\n"
    output = run("local", "Ada", "Bo", "Cy", input=lines)
    assert re.findall(r"(\w+)'s turn", output) == ["Bo", "Cy", "Bo", "Cy", "Ada"]
    assert "Bo and Cy win in 3 guesses" in output and "Cy resigned." in output
    assert "Play again?" not in output


def test_a_killed_game_is_continued_from_the_menu_as_the_same_match(programs, home):
    game = programs.piped("local", "Ada", "Bo", "--rules", "digits")
    game.type("1122\n1122\n3456\n3333")
    game.shows("Guess #2:")
    game.kill()

    before, _, after = run(input="continue\n3456\nn\nquit\n").partition("Guess #2:")
    assert "1. Bo: 1 guess" in before and "3333  1 exact" in before
    assert " 3456" not in before
    assert "1. Bo: 1 guess\n2. Ada: 2 guesses" in after
    (match,) = home.glob("matches/*.json")
    assert [line["guesses"] for line in json.loads(match.read_text())["standings"]] == [1, 2]
    assert "There is no unfinished game" in run("local", "--continue", status=1)


def test_the_menu_asks_who_plays():
    output = run(input="6\nAda\n\nada\n-Bo\n\nstart\nrwgg\n")
    assert "A name cannot be empty" in output and 'The name "ada" is taken' in output
    assert "Ada makes the code for -Bo" in output


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("Ada", "2 to 6 players, not 1"),
        ("A B C D E F G", "2 to 6 players, not 7"),
        ("Ada, and", "2 to 6 players, not 1"),
        ("Ada ADA", 'The name "ADA" is taken'),
        ("Ada Bo --continue", "Give no names"),
    ],
)
def test_players_who_cannot_play_are_refused(words, complaint):
    assert complaint in run("local", *words.split(), status=2)


@pytest.mark.parametrize("look", [(), ("--plain",)])
def test_the_code_never_reaches_the_terminal_before_the_reveal(programs, look):
    terminal = programs.terminal("local", "Ada", "Bo", "--symbols", "JQXZ", *look)
    terminal.shows("Pass it to Ada")
    terminal.type("qzjxq")  # Without waiting to be asked, and with a peg too many.
    terminal.shows("That is too long")
    terminal.type("\x15qzjx")
    terminal.shows("Pass it to Bo")
    terminal.type("qzjx")  # Typed twice, as a password is. It must not become Bo's guess.
    terminal.shows("Guess #1:")
    terminal.press(UP)
    terminal.type("board")
    terminal.shows("The game so far")
    assert not re.search(r"(?i)q\W*z\W*j\W*x", re.sub(r"\x1b\[[\d;?]*\w", "", terminal.output))


@pytest.mark.thorough
def test_hints_for_one_player_are_kept_when_the_game_is_continued():
    lines = "rwgg\nallow Bo no clock\nallow Bo hints\nbbrr\n"
    output = run("local", "Ada", "Bo", input=lines)
    assert "one of these: Hints, Nothing extra" in output and "Bo may ask for hints." in output
    output = run("local", "--continue", input="hint\nrwgg\nyyyy\nhint\n")
    assert "Ada and Bo (hints allowed)" in output and "Bo (1 hint) wins in 2 guesses" in output
    assert output.count('You cannot use "hint"') == 1

"""Mouse, notes, the bell, and terminals that can do less."""

import re

import pytest

from tests.support.programs import LOOPBACK, run

UP, CTRL_L, CTRL_X = "\x1b[A", "\x0c", "\x18"


def solo(programs, *flags, **options):
    terminal = programs.terminal("solo", "--secret", "RWGG", *flags, **options)
    terminal.shows("Guess #1:")
    return terminal


def test_a_game_can_be_played_by_mouse(programs):
    game = solo(programs)
    for color in ("red", "white", "blue"):
        game.click(color)
    game.click(r"(?<=1 ▸  R   W   )B")
    for typed in ("rw", "rwg"):
        game.shows(f"Guess #1: {typed} ")
        game.click("green")
    game.click("Enter guess")
    game.shows("You got it!")


def test_recall_hold_and_cross_off(programs):
    game = solo(programs)
    game.type("rwbb")
    game.shows("Guess #2:")
    game.press(UP)
    game.shows("Guess #2: rwbb")
    game.type(f"\x15{CTRL_X}b")
    game.shows("×B× blue")
    game.type(f"{CTRL_L}1")
    game.shows(r"2 ▸ +\[R\] +_")
    game.click(r"(?<=1    R   )W")
    game.press("g")
    game.shows(r"\[R\] \[W\]  G   _")
    game.type("g")
    game.shows("You win in 2")


def test_line_mode_holds_and_crosses_off_too():
    output = run(
        "solo", "--secret", "RWGG", input="rwbb\nhold 5\nhold 12\ncross blue\nboard\ng\ngg\n"
    )
    assert re.search(
        "(?s)places from 1 to 4.*Holding R W _ _.*Crossed off: B blue.*You win in 2", output
    )


def test_the_typed_guess_survives_any_resize(programs):
    game = solo(programs)
    game.press("rw")
    for size in ((20, 6), (200, 60), (3, 2), (40, 12)):
        game.resize(*size)
        game.pump()
    game.type("gg")
    game.shows("You got it!")


@pytest.mark.parametrize("flags, env", [(["--ascii"], {}), ([], {"LC_ALL": "C"})])
def test_without_unicode(programs, flags, env):
    game = solo(programs, *flags, env=env)
    game.type("rryg\rrwgg")
    game.shows("Play again")
    game.type("review")
    game.shows("Accuracy")
    game.type("details")
    game.shows("Par is")
    assert game.output.isascii()


def test_no_color_means_no_color(programs):
    game = solo(programs, "--colorblind", env={"NO_COLOR": "1"})
    game.type("rryg")
    game.shows("R +R +Y +G +● ●")
    assert not re.search(r"\x1b\[[\d;]*\b(3\d|4\d|9\d|10\d)\b[\d;]*m", game.output)


@pytest.mark.parametrize(("flags", "bells"), [([], 1), (["--no-bell"], 0), (["--plain"], 1)])
def test_a_bell_rings_when_the_turn_comes(programs, flags, bells):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.terminal("join", ada.address, *flags)
    bo.shows("Waiting for")
    ada.type("rwgg")
    bo.shows("Guess #1:")
    bo.type("rrrr")
    bo.shows("Guess #2:")
    assert bo.output.count("\a") == bells


def test_in_line_mode_news_waits_for_a_half_typed_line(programs):
    ada = programs.piped("host", *LOOPBACK, "--name", "Ada", "--rules", "grid")
    bo = programs.terminal("join", ada.address, "--plain")
    ada.type("krbg")
    bo.shows("Guess #1:")
    bo.press("br")
    bo.shows("Guess #1: br")
    ada.type("say hello")
    ada.shows("Ada: hello")
    bo.type("gy")
    bo.shows(r"(?s)Guess #1: brgy *\nAda: hello.*x o *\no - *\n1 exact, 2 misplaced")


def test_the_menu_remembers_the_name_and_last_choices_but_no_secret():
    run(
        input="more\nsolo options\nrules\nbulls\nname\nZoë\nmore\nsecret\n0123\nstart\nquit\nquit\n"
    )
    output = run(input="more\nsolo options\nback\nback\nhost\ncustom\nback\nback\nquit\n")
    assert output.count("Name: Zoë") == 2 and "Rules: bulls" in output and "0123" not in output


def test_a_saved_setting_holds_for_every_command():
    run(input="more\nsettings\nascii\nsave\nquit\n")
    assert run("daily", input="rryb\nresign\n").isascii()


def test_shell_completion_knows_the_flags():
    assert "--no-repeats" in run("--completion", "bash")


def test_the_prompt_is_whole_again_after_a_long_entry(programs):
    game = solo(programs, size=(40, 12))
    game.press("red white green green green blue purple")
    game.shows("purple")
    game.press("\x15")
    game.shows("Guess #1:")


def test_the_resign_key_asks_first(programs):
    game = solo(programs)
    game.press("rw\x07")
    game.shows("Resign:")
    game.press("\x1b")
    game.shows("Guess #1: rw")
    game.type("\x07")
    game.shows("The code was")


@pytest.mark.thorough
def test_a_notice_ends_with_its_round_and_an_early_end_is_explained(programs):
    ada = programs.piped("host", *LOOPBACK)
    bo = programs.terminal("join", ada.address)
    bo.shows("Waiting for")
    ada.type("mute\nrwgg")
    bo.shows("Guess #1:")
    bo.press("\t")
    bo.shows("has muted the chat")
    ada.type("end")
    bo.shows("(?s)owner ended the round.*Play again")
    assert "has muted the chat" not in bo.text

import json

import pytest

from mastermind import Rules, score
from mastermind_shared.game.rules import PRESETS
from tests.support.programs import run
from tests.support.reviews import read_transcript


def read_back(output, rules):
    return read_transcript(output.encode(), rules, warn=pytest.fail)


@pytest.mark.parametrize("name", PRESETS)
def test_a_session_its_board_and_its_review_are_read_back(name):
    rules = Rules.preset(name)
    secret = rules.symbols[: rules.pegs]
    guesses = [rules.symbols[-rules.pegs :], secret[::-1], secret]
    game = [(guess, score(secret, guess)) for guess in guesses]
    typed = [guesses[0].lower(), "zz", "hint", guesses[1], secret, "board"]
    typed += ["review", "details", "n"]
    options = ("--rules", name, "--secret", secret, "--name", "Ana")
    session = run("solo", *options, input="\n".join(typed))
    board = session[session.index("The game so far:") : session.index("review\n")]
    review = session[session.index("Review") : session.index("details\n")]
    details = session[session.rindex("Review") : session.index("Total games")]
    for printed in (session, board, review, details):
        assert read_back(printed, rules) == game


def test_a_makers_session_is_read_back_with_its_corrections():
    session = run("solo", "--role", "maker", input="3 1\n2\n0\nfix 1\n1 white\n1\n4\nn\n")
    first, win = read_back(session, Rules())
    assert (first, win[1]) == (("RRYB", (1, 1)), (4, 0))


def test_assist_takes_a_guess_with_its_clue():
    session = run("assist", input="1122 1 0\nbww\nrbgg → ○\nxo\nboard\n")
    assert "too short" in session
    assert " 1. RRYY  1 black, 0 white\n 2. RBGG  0 black, 1 white\n 3." in session
    assert [clue for _, clue in read_back(session, Rules())] == [(1, 0), (0, 1), (1, 1)]


def test_a_prompt_says_how_it_took_a_doubtful_clue():
    output = run("solo", "--role", "maker", "--rules", "digits", input="--\nboard\n")
    assert 'Took "--" as 0 exact, 2 partial.' in output
    assert "0 exact, 2 misplaced" in output


def test_a_warning_stays_out_of_the_json():
    game = "Zug;Weiß;Schwarz\nRRYY;2;0\n"
    warning, review = run("review", "-", "--json", input=game).split("\n", 1)
    assert '"Schwarz" as the exact' in warning
    assert json.loads(review)["guesses"][0]["remaining"] == 96


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ('{"guess": "1122"}\n{"guess": "1344"}\n', "JSON Lines"),
        ('[{"guess": "1122"}]', "a JSON list"),
        ('{"guesses": []}', "JSON of another kind"),
    ],
)
def test_a_form_that_cannot_be_read_is_named(text, form):
    output = run("review", "-", input=text, status=1)
    assert form in output
    assert '"1122 1 0"' in output


def test_a_huge_export_is_refused(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.write(b'{"version": 1, ')
        file.truncate(90 * 2**20)
    assert "up to 64 MB" in run("review", tmp_path / "huge.json", status=1)


def test_a_huge_piped_line_costs_no_turn():
    output = run("solo", "--secret", "RWGG", input=f"rryy{' ' * 300_000}b\nrwgg\nn\n")
    assert "too long: it may have 20,000 characters" in output
    assert "Total guesses = 1" in output


def test_the_screen_says_how_it_took_a_doubtful_clue(programs):
    game = programs.terminal("solo", "--role", "maker")
    game.shows("How many black")
    game.type("red")
    game.shows('(?s)My guess is RGGP.*Took "red" as 1 exact, 0 partial')


def test_a_replay_prints_each_row_once_though_a_reason_cites_an_earlier_one(tmp_path):
    (tmp_path / "game.txt").write_text("RRYB 0 0\nRRYG 1 0\n")
    output = run("replay", tmp_path / "game.txt")
    assert "Guess 1 has no marks." in output and output.count("1. RRYB") == 1


@pytest.mark.parametrize(("rules", "secret"), [("classic", "RWPY"), ("digits", "1653")])
@pytest.mark.thorough
def test_a_game_with_hints_reads_back_as_its_guesses(rules, secret, tmp_path):
    guesses = {"classic": ["BBGP", "RRWB", "PRBP"], "digits": ["3345", "1163", "5135"]}[rules]
    typed = "".join(f"{guess}\n" + "hint\n" * 8 for guess in guesses) + f"{secret}\nreview\nn\n"
    (tmp_path / "log.txt").write_text(
        run("solo", "--rules", rules, "--secret", secret, input=typed)
    )
    data = json.loads(run("review", tmp_path / "log.txt", "--rules", rules, "--json"))
    assert [each["guess"] for each in data["guesses"]] == [*guesses, secret]

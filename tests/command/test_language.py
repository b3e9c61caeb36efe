"""Which language a command speaks, and what stays the same in all of them."""

from types import SimpleNamespace

import pytest

from mastermind.arguments.parser import build_parser, parse_arguments
from mastermind.cli import main
from mastermind.commands import menu
from mastermind.launch import language
from mastermind.launch.forms import FlagForm
from mastermind_client.saved.menu_forms import PREFERENCES, load_forms, save_form
from mastermind_shared.errors import InvalidInput, UsageError
from mastermind_shared.language import ENGLISH, set_usual_language, speaking
from tests.support.consoles import console_running
from tests.support.made_up import english_in
from tests.support.made_up import made_up as in_made_up
from tests.support.programs import run

LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
SMALL_BOARD = ("--pegs", "2", "--colors", "3")
TWO_ROUNDS = "RRGG\n\nRRGG\n\nRRGG\n\nRRGG\n"
UI = SimpleNamespace(warn=pytest.fail)


@pytest.fixture
def at_a_terminal(made_up, monkeypatch):
    monkeypatch.setattr(language, "is_terminal", lambda descriptor: True)
    for variable in LOCALE_VARIABLES:
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def printed(made_up, capsys):
    """Runs a command in this process, and gives its standard output."""

    def output_of(*words):
        set_usual_language(ENGLISH)
        assert main([str(word) for word in words]) == 0
        return capsys.readouterr().out

    return output_of


@pytest.fixture
def transcript(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("RRGG 1 0\nRYYY 2 0\nRYWW 4 0\n")
    return path


def spoken_by(command):
    return language.command_language(parse_arguments(command.split())).code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "xx_XX.UTF-8"}, "xx"),
        ({"LANG": "xx_XX.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "xx", "LC_ALL": ""}, "xx"),
        ({"LANGUAGE": "tlh:xx:en", "LC_ALL": "en_US"}, "xx"),
        ({"LANGUAGE": "en:xx"}, "en"),
        ({"LANG": "tlh_QO"}, "en"),
    ],
)
def test_a_terminal_follows_the_locale(at_a_terminal, monkeypatch, variables, code):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert spoken_by("solo") == code


def test_windows_has_a_language_of_its_own(at_a_terminal, monkeypatch):
    german = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0407)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=german), raising=False)
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="win32"))
    assert language._system_locales() == ["de_DE"]


def test_the_flag_comes_before_the_settings_and_they_before_the_locale(at_a_terminal, monkeypatch):
    monkeypatch.setenv("LANG", "en_US")
    save_form(PREFERENCES, {"--language": "xx"})
    assert spoken_by("stats") == "xx"
    assert spoken_by("stats --language en") == spoken_by("--language en stats") == "en"


def test_settings_that_cannot_be_used_leave_it_to_the_locale(at_a_terminal, monkeypatch, home):
    monkeypatch.setenv("LANG", "xx")
    save_form(PREFERENCES, {"--language": "tlh"})
    assert spoken_by("solo") == "xx"
    (home / "choices.json").write_text("{")
    assert spoken_by("solo") == "xx"


def test_only_the_flag_changes_piped_play(made_up):
    save_form(PREFERENCES, {"--language": "xx"})
    game = ("solo", "--secret", "RRGG", "--name", "A")
    assert "You got it!" in run(*game, input="RRGG\n", env={"LANGUAGE": "xx"})
    assert in_made_up("You got it!") in run(*game, "--language", "xx", input="RRGG\n")


def test_an_unknown_language_is_refused_with_the_list(made_up):
    with pytest.raises(UsageError, match=r"'tlh' is not one of the languages: en, .*xx"):
        parse_arguments(["--language", "tlh"])


def test_help_and_usage_errors_stay_in_english(made_up, capsys):
    help = build_parser().format_help()
    with speaking(made_up):
        assert build_parser().format_help() == help
    assert main(["--language", "xx", "host", "--rounds", "0"]) == 2
    assert "'0' is not a number from 1" in capsys.readouterr().err


def test_what_programs_read_is_the_same_in_every_language(printed, transcript):
    run("solo", "--seed", "a", "--guesses", "1", input="RRGG\n")
    for command in (
        ("stats", "--json"),
        ("league", "--json"),
        ("club", "--json"),
        ("review", transcript, "--json"),
        ("puzzle", "--seed", "a", "--json"),
        ("solve", *SMALL_BOARD, "--json"),
        ("arena", "knuth", *SMALL_BOARD),
    ):
        printed(*command)  # The first time, stats has a game to grade.
        assert printed("--language", "xx", *command) == printed(*command)


def test_a_leagues_sheet_is_the_same_and_its_page_is_not(printed, tmp_path):
    run("local", "A", "B", input=TWO_ROUNDS)
    for code in ("en", "xx"):
        files = ("--csv", tmp_path / f"{code}.csv", "--html", tmp_path / f"{code}.html")
        assert '"matches": 1' in printed("league", "--json", *files, "--language", code)
        printed("league", "--csv", tmp_path / f"{code}.csv", "--language", code)
    assert (tmp_path / "xx.csv").read_bytes() == (tmp_path / "en.csv").read_bytes()
    assert in_made_up("Player") in (tmp_path / "xx.html").read_text("utf-8")


def test_reports_have_no_english(printed, transcript, home):
    run("local", "A", "B", input=TWO_ROUNDS)
    run("daily", "--guesses", "1", "--name", "A", input="RRGG\n")
    for command in (
        ["stats"],
        ["league"],
        ["club"],
        ["review", transcript],
        ["solve", *SMALL_BOARD],
    ):
        text = printed(*command, "--language", "xx").replace(str(home), "")
        assert english_in(text, allowed=["best"]) == []


@pytest.mark.parametrize("name", ["solo", "host", "join", "watch", "puzzle", "assist", PREFERENCES])
def test_forms_have_no_english(made_up, name):
    with speaking(made_up):
        form = FlagForm(UI, name, "A")
        for field in form.fields():
            if field.key != "--language":  # Each is shown under its own name.
                texts = [field.label, field.help, field.shown, field.how_to_type, str(field.page)]
                assert english_in(" ".join([form.title, *texts, *field.choices.values()])) == []


@pytest.mark.parametrize("key", ["--port", "--pegs", "--clock", "--on", "--card"])
async def test_a_form_refuses_a_value_by_its_label_in_the_players_language(made_up, key):
    with speaking(made_up), pytest.raises(InvalidInput) as refusal:
        await FlagForm(UI, "host", "A").change(key, "?")
    assert english_in(str(refusal.value)) == []


async def test_a_language_from_settings_takes_effect_at_once_and_is_remembered(made_up):
    async with console_running("screen", lambda ui: menu.play(ui, parse_arguments([]))) as console:
        for shown, typed in [
            ("Quit", "more"),
            ("Settings", "settings"),
            ("as the system", "language"),
        ]:
            await console.shows(shown)
            console.press(f"{typed}\r")
        console.press(f"{in_made_up('English')}\rsave\r")
        await console.shows(in_made_up("Solo options"))
    assert load_forms()[PREFERENCES] == {"--language": "xx"}


def test_a_server_refuses_in_the_language_of_whoever_asks(made_up, programs):
    _server, address = programs.serve("--no-announce")
    join = ("join", f"{address}/BCDF")
    assert english_in(run(*join, "--language", "xx", status=1), allowed=["mastermind"]) == []
    assert english_in(run(*join, status=1))

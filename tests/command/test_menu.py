"""The menu: a game or a room in two keys, and the forms behind them."""

import json
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from mastermind.arguments.parser import parse_arguments
from mastermind.commands import host, join, menu, solo
from mastermind.launch.forms import FlagForm
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.view.catalog import rule_set
from mastermind_shared.view.recipes import recipes
from tests.support.consoles import FRONT_ENDS, console_running
from tests.support.programs import LOOPBACK
from tests.support.rooms import eventually

RELEASED_CHOICES = Path(__file__).parents[1] / "promises" / "version-1" / "choices.json"
ENTER = "\r"
TO_SOLO_OPTIONS = [("Quit", "more"), ("Solo options", "solo options")]


@pytest.fixture
def started(monkeypatch):
    """The arguments of each command that the menu starts. None is run, so nothing searches."""
    commands = []

    async def note(ui, arguments):
        commands.append(arguments)

    for module in (solo, host, join):
        monkeypatch.setattr(module, "play", note)
    return commands


def menu_in(front_end):
    return console_running(front_end, lambda ui: menu.play(ui, parse_arguments([])))


async def walk(console, *steps):
    """Each step is what to wait for, and then what to type."""
    for shown, typed in steps:
        await console.shows(shown)
        console.press(typed + ENTER)


def store(home, **forms):
    home.mkdir(exist_ok=True)
    (home / "choices.json").write_text(json.dumps({"version": 1, "forms": forms}))


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_solo_plays_at_once_with_what_an_earlier_release_stored(front_end, home, started):
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED_CHOICES, home)
    async with menu_in(front_end) as console:
        await walk(console, ("the computer: bulls", "solo"))
        await console.shows("Rules: bulls. Name: Ada.")
    assert (started[0].rules, started[0].player) == (Rules.preset("bulls"), "Ada")


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_join_searches_at_once_and_seats_no_bot_of_last_time(front_end, home, started):
    store(home, join={"--bot": "knuth"})
    async with menu_in(front_end) as console:
        await walk(console, ("Find a friend's room", "join"))
        await eventually(lambda: started)
    assert (started[0].command, started[0].address, started[0].bot) == ("join", None, None)


@pytest.mark.parametrize("recipe", [recipe for recipe in recipes() if not recipe.opens_form])
async def test_a_recipe_opens_its_room_on_the_network_of_last_time(recipe, home, started):
    store(home, host={"--bind": "127.0.0.1", "--mode": "coop"})
    async with menu_in("screen") as console:
        await walk(console, ("Quit", "host"), ("--bind=127.0.0.1", recipe.label))
        if recipe.rule_sets:
            await walk(console, (recipe.rule_sets.question, "1"))
        await eventually(lambda: started)
    chosen = vars(started[0])
    assert {name: chosen[name] for name in recipe.settings} == recipe.settings
    assert (chosen["role"], chosen["bind"]) == (recipe.role, "127.0.0.1")
    assert chosen["mode"] == recipe.settings.get("mode", "race")
    assert chosen["rules"] == Rules()


@pytest.mark.parametrize("front_end", FRONT_ENDS)
async def test_the_family_recipe_offers_the_junior_board(front_end, started):
    async with menu_in(front_end) as console:
        await walk(console, ("Quit", "host"), ("Two people", "family"))
        await walk(console, ("For small children: 3 pegs from 4 colors", "junior"))
        await eventually(lambda: started)
    assert (started[0].rules, started[0].hints) == (Rules.preset("junior"), True)


@pytest.mark.parametrize(
    ("changes", "title"),
    [
        ("rules=junior", "junior"),
        ("rules=junior clues=counts", "junior, clues by counts"),
        ("clues=places clues=counts rules=junior", "junior"),
        ("rules=junior clues=counts clues=places rules=classic", "classic"),
    ],
)
async def test_clues_in_a_form_follow_the_rule_set_unless_they_differ_from_it(changes, title):
    form = FlagForm(SimpleNamespace(warn=print), "solo", "Ada")
    for change in changes.split():
        await form.change(*f"--{change}".split("="))
    rules = form.last_arguments().rules
    assert rules.title == title
    assert {field.key: field.value for field in form.fields()}["--clues"] == rules.clues


async def test_the_network_has_its_own_page_and_each_page_fits_the_window(started):
    async with menu_in("screen") as console:
        await walk(console, ("Quit", "host"), ("Two people", "custom"))
        await console.shows("Hard mode")
        assert " More " in console.text and "Bind" not in console.text
        console.press("more" + ENTER)
        await console.shows("Unlisted")
        assert "more ↓" not in console.text
        await walk(console, ("Unlisted", "back"), ("Hard mode", "network"))
        await console.shows("Bind")
        assert re.search(r"Port +7326", console.text) and "more ↓" not in console.text
        await walk(console, ("Port", "port"), ("Port:", "8000"), ("8000", "start"))
        await eventually(lambda: started)
    assert started[0].port == 8000


@pytest.mark.parametrize("rules", ["classic", "bulls"])
async def test_the_rarer_solo_settings_fit_the_window(rules, home):
    store(home, solo={"--rules": rules})
    async with menu_in("screen") as console:
        await walk(console, *TO_SOLO_OPTIONS, ("Hard mode", "more"))
        await console.shows("Guesses")
        assert "Secret" in console.text and "…" not in console.text


def test_the_rarer_settings_of_an_open_room_fit_the_window(programs):
    ada = programs.terminal("host", *LOOPBACK, "--rules", "bulls")
    ada.shows("F2 settings")
    ada.type("settings")
    ada.shows("Hard mode")
    ada.type("more")
    ada.shows("(?s)Guesses.*Unlisted.*find it")
    assert "…" not in ada.text


async def test_defaults_show_their_values_and_follow_the_rule_set():
    async with menu_in("screen") as console:
        await walk(console, *TO_SOLO_OPTIONS, ("Hard mode", "more"))
        await console.shows("Guesses")
        assert re.search(r"(?s)Pegs +4 .*Symbols +RYBGPW .*Guesses +10 ", console.text)
        await walk(console, ("Guesses", "back"), ("Hard mode", "rules"))
        await console.shows("bagels")
        assert all(rule_set(name).summary[:30] in console.text for name in PRESETS)
        await walk(console, ("bagels", "super"), ("Hard mode", "more"))
        await console.shows("RYBGPWOC")
        assert re.search(r"(?s)Pegs +5 .*Colors +8 .*Guesses +12 ", console.text)


async def test_each_way_to_play_is_described_chosen_and_remembered(started):
    async with menu_in("screen") as console:
        await walk(console, *TO_SOLO_OPTIONS)
        for labels in (("Hard mode", "Evasive", "Rival"), ("Symbols", "Clues")):
            await console.shows(labels[0])
            for label in labels:
                assert re.search(rf"{label} +\w+ +\w[^…\n]{{20,}}│", console.text), label
            console.press(f"more{ENTER}" if "Rival" in labels else f"clues{ENTER}symbols{ENTER}")
        await walk(console, ("Symbols:", "rybgpo"), ("Guesses", "back"), ("Hard mode", "hard"))
        await walk(console, ("Hard mode", "rival"), ("latest clues", "easy"))
        await walk(console, ("Hard mode", "start"), ("Join options", "back"), ("Quit", "solo"))
        await eventually(lambda: len(started) == 2)
    for game in started:
        assert game.rules == Rules(symbols="RYBGPO", clues="places")
        assert (game.hard, game.rival) == (True, "easy")


async def test_stored_choices_that_cannot_be_played_open_the_form(home, started):
    store(home, solo={"--pegs": "11"})
    async with menu_in("screen") as console:
        await walk(console, ("Quit", "solo"), ("cannot be played", "more"), ("Guesses", "pegs"))
        await walk(console, ("Pegs:", "5"), ("Guesses", "start"))
        await eventually(lambda: started)
    assert started[0].rules.pegs == 5


async def test_the_later_of_two_choices_that_clash_wins(home, started):
    store(home, solo={"--symbols": "abc_", "--rival": "easy"})
    async with menu_in("screen") as console:
        await walk(console, *TO_SOLO_OPTIONS, ("abc_", "evasive"), ("abc_", "more"))
        await walk(console, ("Guesses", "colors"), ("Colors:", "8"), ("RYBGPWOC", "start"))
        await eventually(lambda: started)
    assert (started[0].rules, started[0].evasive, started[0].rival) == (Rules(colors=8), True, None)


async def test_the_few_items_stay_put_and_a_beginner_starts_at_the_lessons(home):
    seen = []
    for selected in ("▸ 5 Learn", "▸ 1 Solo"):
        async with menu_in("screen") as console:
            await console.shows(selected)
            seen.append(re.findall(r"│ . ?\d (\w+)", console.text))
        shutil.copytree(RELEASED_CHOICES.parent / "games", home / "games", dirs_exist_ok=True)
    items = ["Solo", "Daily", "Host", "Join", "Learn", "Pass", "Continue", "More", "Quit"]
    assert seen == 2 * [items]


async def test_a_form_shows_a_few_settings_and_tells_of_changes_to_the_rest(home):
    store(home, host={"--pegs": "5", "--no-repeats": "yes", "--hints": "yes"})
    async with menu_in("screen") as console:
        await walk(console, ("Quit", "host"), ("Two people", "custom"))
        await console.shows("Changed: pegs 5, repeats off and hints")
        shown = re.findall(r"│ . ?\d+ (\w+)", console.text)
        assert " ".join(shown) == "Start Role Rules Rounds Hard How Clock Name More Network"
        assert re.search("Rules +classic +The board game: 4 pegs from 6 colors", console.text)


async def test_a_switch_that_the_rules_decide_says_so(home):
    store(home, solo={"--rules": "bulls"})
    async with menu_in("line") as console:
        await walk(console, *TO_SOLO_OPTIONS, ("Hard mode", "more"), ("Repeats: off", "repeats"))
        await console.shows("With these rules, Repeats stays as it is.")


async def test_a_rule_set_whose_guesses_may_repeat_can_be_played_without(home, started):
    store(home, solo={"--rules": "bagels"})
    async with menu_in("line") as console:
        await walk(console, *TO_SOLO_OPTIONS, ("Hard mode", "more"), ("Repeats: off", "repeats"))
        await walk(console, ("Guess repeats: off", "start"))
        await eventually(lambda: started)
    assert started[0].rules == Rules.preset("bagels", repeats=False)


async def test_the_number_of_teams_is_shown_and_used_only_with_teams(home, started):
    store(home, host={"--mode": "teams", "--teams": "5"})
    async with menu_in("line") as console:
        await walk(console, ("Quit", "host"), ("Two people", "custom"), ("Teams: 5", "how"))
        await walk(console, ("Duel, with a code each", "duel"), ("How to play: duel", "start"))
        await eventually(lambda: started)
    assert started[0].settings == {"mode": "duel"}

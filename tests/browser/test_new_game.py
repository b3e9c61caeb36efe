"""The forms for a new game: they show what will be played, and lose nothing that was typed."""

import re

import pytest

from tests.support.tabs import expect

LONG_NAME = "Bartholomew the Extremely Long"


@pytest.fixture
def ada(devices):
    ada = devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    return ada


def toggle(tab, fold):
    tab.touch(tab.page.get_by_text(fold, exact=True))


def turn_to_solo(tab):
    tab.press("Close")
    tab.press("Choose the game")


def fill(tab, **fields):
    for label, value in fields.items():
        tab.field(label).fill(str(value))
        tab.field(label).blur()


def choose_recipe(tab, name):
    tab.page.get_by_role("radio", name=re.compile(f"^{name} ")).check()


def opened_room(tab):
    tab.press("Open a room")
    expect(tab.button("Menu")).to_be_visible()
    return tab.view


@pytest.mark.parametrize("place", ["the front page", "a door"])
def test_a_refused_name_does_not_block_playing_the_computer(ada, peers, place):
    if place == "a door":
        ada.page.goto(f"/{peers.create().room}")
    ada.field("Name").fill(LONG_NAME)
    ada.press("Play" if place == "a door" else "Open a room")
    ada.shows("too long")
    ada.page.goto("/")
    ada.press("Play the computer")
    ada.has_board(draft="")


@pytest.mark.parametrize("form", ["Choose the game", "Rules and settings", "a room's settings"])
def test_a_form_shows_a_few_settings_and_the_rest_on_request(ada, form):
    if form == "a room's settings":
        opened_room(ada)
        ada.use("settings")
    elif form == "Choose the game":
        turn_to_solo(ada)
    else:
        toggle(ada, form)
    expect(ada.page.get_by_role("checkbox", name="Hard mode")).to_be_visible()
    rule_set = ada.field("Rules").locator("option[value=bagels]")
    expect(rule_set).to_have_text(re.compile("^bagels · 3 different digits, "))
    strict = ada.page.get_by_role("checkbox", name="Strict")
    expect(ada.field("Pegs").or_(strict)).to_have_count(0)
    ada.show_more()
    expect(ada.field("Pegs").or_(strict)).to_have_count(2)


def test_an_empty_field_shows_the_number_of_guesses_that_will_be_played(ada):
    toggle(ada, "Rules and settings")
    ada.show_more()
    expect(ada.field("Guesses")).to_have_attribute("placeholder", "10")
    fill(ada, Pegs=5, Symbols="ABCDEFGH")
    expect(ada.field("Guesses")).to_have_attribute("placeholder", "auto")
    fill(ada, Colors=8)
    expect(ada.field("Guesses")).to_have_attribute("placeholder", "13")
    assert opened_room(ada)["rules"]["guesses"] == 13


@pytest.mark.parametrize(
    "rules",
    [
        {"pegs": 5, "colors": 8, "guesses": 10},
        {"pegs": 5, "symbols": "ABCDEF", "guesses": 10},
        {"repeats": False, "guess_repeats": True},
        {"preset": "bagels", "guess_repeats": False},
    ],
)
def test_saving_one_rule_leaves_the_others_as_they_were(devices, peers, rules):
    founder = peers.create("Di", rules=rules)
    ada = devices.laptop(f"/{founder.room}").enter("Ada")
    founder.do("leave")
    before = ada.view["sheet"]
    ada.use("settings")
    ada.show_more()
    ada.field("Clues").select_option("places")
    ada.press("Save")
    ada.until(lambda: ada.view["sheet"], before | {"clues": "places"})


def test_a_switch_that_is_put_back_changes_nothing(ada):
    toggle(ada, "Rules and settings")
    ada.field("Rules").select_option("bagels")
    ada.show_more()
    repeats = ada.page.get_by_role("checkbox", name=re.compile("^Repeats A code"))
    repeats.check()
    repeats.uncheck()
    assert opened_room(ada)["rules"]["title"] == "bagels"


@pytest.mark.parametrize(
    ("fold", "button"), [("Rules and settings", "Open a room"), ("More", "Play the computer")]
)
def test_a_wrong_number_in_a_folded_form_is_shown_and_explained(ada, fold, button):
    if button == "Play the computer":
        turn_to_solo(ada)
    else:
        toggle(ada, fold)
    ada.show_more()
    fill(ada, Pegs=50)
    toggle(ada, fold)
    ada.press(button)
    expect(ada.page.get_by_role("alert")).to_have_text("Pegs must be a whole number from 2 to 10.")
    expect(ada.field("Pegs")).to_be_focused()
    fill(ada, Pegs=5)
    ada.press(button)
    ada.until(lambda: ada.view and ada.view["rules"]["pegs"], 5)


def test_the_first_tap_after_a_number_is_corrected_lands(devices):
    bo = devices.phone("/")
    bo.press("Choose the game")
    bo.show_more()
    bo.field("Pegs").fill("50")
    bo.press("Play the computer")
    expect(bo.page.get_by_role("alert")).to_be_visible()
    bo.field("Pegs").fill("5")
    repeats = bo.page.get_by_role("checkbox", name=re.compile("^Repeats"))
    bo.touch(repeats)
    expect(repeats).not_to_be_checked()
    expect(bo.field("Pegs")).to_have_value("5")


def test_a_recipe_or_a_rule_set_keeps_what_was_typed(ada):
    choose_recipe(ada, "Custom")
    ada.show_more()
    fill(ada, Rounds=7, Guesses=8)
    ada.field("Your role").select_option("breaker")
    choose_recipe(ada, "Two people")
    choose_recipe(ada, "Class")
    ada.field("Rules").select_option("digits")
    expect(ada.field("Rounds")).to_have_value("7")
    view = opened_room(ada)
    settings = view["settings"]
    assert (settings["rounds"], settings["clock"], settings["rotate"]) == (7, 90, False)
    assert (view["sheet"]["preset"], view["sheet"]["guesses"]) == ("digits", 8)
    assert view["players"][0]["role"] == "breaker"


def test_the_family_recipe_offers_the_junior_board(ada, check):
    junior = ada.page.get_by_role("radio", name=re.compile("^Junior"))
    junior.check()
    check(ada, "the recipes")
    choose_recipe(ada, "Class")
    expect(junior).to_have_count(0)
    choose_recipe(ada, "Family")
    expect(ada.page.get_by_role("radio", name=re.compile("^Classic"))).to_be_checked()
    junior.check()
    toggle(ada, "Rules and settings")
    ada.show_more()
    expect(ada.field("Clues")).to_have_value("places")
    assert opened_room(ada)["rules"]["title"] == "junior"
    ada.use("start")
    ada.guess("RYB")
    ada.has_board("RYB")
    expect(ada.rows.first.locator(".mark")).to_have_count(3)
    check(ada, "a junior board")


def test_a_form_that_is_closed_while_the_link_is_down_opens_no_room(devices):
    stall = """
        window.RealSocket = WebSocket;
        window.WebSocket = class { readyState = RealSocket.CONNECTING; close() {} };"""
    bo = devices.phone("/", script=stall, fake_clock=True)
    bo.button("Choose the game").tap()  # `press` would wait for the list of rooms.
    expect(bo.dialog).to_be_visible()
    bo.press("Play the computer")
    bo.press("Close")
    expect(bo.button("Play the computer")).to_be_enabled()
    bo.page.evaluate("window.WebSocket = RealSocket; null")
    bo.page.clock.run_for(6_000)
    bo.shows(re.compile("Open rooms|No room"))
    assert "create" not in "".join(bo.sent)

"""Making a guess: by thumb on a small phone, by keyboard, and by ear."""

import pytest

from mastermind_shared.game.palette import COLOR_NAMES
from tests.support.tabs import expect

SMALLEST_TARGET = 40
"""Pixels each way, for a thumb."""

_NOTE_MOTION = """
    window.motions = [];
    addEventListener("animationstart", (event) => motions.push(event.animationName));
    addEventListener("transitionrun", (event) => motions.push(event.propertyName));
"""


@pytest.mark.parametrize(
    ("rules", "secret", "guess"),
    [
        ("classic", "RWGG", "GGWR"),
        ({"pegs": 10, "colors": 12, "guesses": 30}, "RYBGPWOCML", "KTLMCOWPGB"),
        ("bulls", "1234", "0943"),
        ("bagels", "123", "321"),
    ],
    ids=["classic", "10x12", "bulls", "bagels"],
)
def test_a_board_fits_a_small_phone(devices, peers, rules, secret, guess):
    ada = peers.create(rules=rules)
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start(secret)
    bo.guess(guess)
    bo.has_board(guess, draft="")
    assert bo.sideways_scrollers() == []
    for row in bo.rows.all():
        expect(row.get_by_role("img")).to_be_in_viewport(ratio=0.99)

    symbols = ada.hears("room_created")["rules"]["symbols"]
    for name in ["Guess", *(COLOR_NAMES.get(symbol, symbol) for symbol in symbols)]:
        expect(bo.button(name)).to_be_in_viewport(ratio=0.99)
        box = bo.button(name).bounding_box()
        assert min(box["width"], box["height"]) >= SMALLEST_TARGET, name

    bo.guess(secret)
    bo.shows("You got it!")
    assert bo.sideways_scrollers() == []


def test_the_row_being_made_stays_in_sight_on_a_long_board(devices, peers):
    ada = peers.create(rules={"guesses": 30})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    for turn in range(15):
        bo.has_board(*["YYYY"] * turn, draft="")
        bo.page.keyboard.type("yyyy\n")
    bo.has_board(*["YYYY"] * 15, draft="")
    expect(bo.rows.last).to_be_in_viewport(ratio=0.9)


def test_quick_taps_do_not_zoom(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    expect(bo.button("red")).to_have_css("touch-action", "manipulation")


def test_a_keyboard_types_a_guess_as_in_the_terminal(devices, peers):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}")
    expect(bo.field("Name")).to_be_focused()
    bo.page.keyboard.type("Bo\n")
    ada.hears("player_joined", name="Bo")
    ada.start("RWGG")
    bo.has_board(draft="")
    bo.page.keyboard.type("Bxy\n")
    bo.has_board(draft="BY")
    bo.page.keyboard.press("Backspace")
    bo.pick("R")
    bo.page.keyboard.type("rr\n")
    bo.has_board("BRRR", draft="")
    bo.page.keyboard.type("rwgg\n")
    bo.shows("You got it!")


def test_typing_in_the_chat_places_no_peg(devices, peers):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    bo.pick("P")
    bo.field("Message").press_sequentially("grr, wrong\n")
    ada.hears("chat", text="grr, wrong")
    bo.has_board(draft="P")


def test_a_refused_guess_says_why_and_stays_to_be_corrected(devices, peers):
    ada = peers.create(rules="bulls")
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("1234")
    bo.guess("1233")
    expect(bo.page.get_by_role("status")).to_contain_text("repeat")
    bo.has_board(draft="1233")
    bo.press("Delete")
    bo.guess("4")
    bo.shows("You got it!")


def test_a_screen_reader_hears_each_clue(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    spoken = bo.page.locator("#announcer")
    clues = [
        ("BBRR", "0 black, 1 white"),
        ("BBRR", "0 black, 1 white"),
        ("RGGW", "2 black, 2 white"),
    ]
    for turn, (guess, clue) in enumerate(clues, start=1):
        bo.guess(guess)
        expect(spoken).to_contain_text(f"Guess {turn}:")
        expect(spoken).to_contain_text(clue)
    bo.guess("RWGG")
    expect(spoken).to_contain_text("You got it!")


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_whoever_asks_for_less_motion(devices, peers, preference, moves):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}", reduced_motion=preference, script=_NOTE_MOTION).enter("Bo")
    ada.start("RWGG")
    bo.guess("RWGG")
    bo.shows("You got it!")
    bo.press("Menu")
    bo.let_it_draw()
    assert bool(bo.page.evaluate("motions")) == moves


def test_the_keys_of_bagels_have_the_colors_that_its_clues_name(devices, peers):
    ada = peers.create(rules={"preset": "bagels"})
    bo = devices.phone(f"/{ada.room}")
    bo.enter("Bo")
    ada.start("012")
    for code, words in (("023", "Green Yellow"), ("345", "Red")):
        bo.guess(code)
        expect(bo.rows.filter(has_text=words)).to_have_count(1)
    colors = {"exact": "rgb(0, 107, 36)", "partial": "rgb(255, 233, 61)", "none": "rgb(192, 0, 24)"}
    for kind, color in colors.items():
        expect(bo.rows.locator(f".key.{kind}")).to_have_css("background-color", color)
        in_legend = bo.page.locator(f".legend .key.{kind}")
        assert color in in_legend.evaluate("(key) => getComputedStyle(key).background")

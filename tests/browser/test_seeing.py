"""Telling pegs apart: codes in sentences, and the choice of colors and shapes."""

import io
from itertools import combinations

import numpy as np
import pytest

from mastermind_shared.game.palette import COLOR_NAMES
from tests.support.results_page import bring_card, play_match
from tests.support.tabs import Image, expect

pytestmark = pytest.mark.timeout(300)

COLORS, SHAPES = "Colors for color blindness", "A shape on each peg"
USUAL_RED, OTHER_RED = "rgb(214, 34, 46)", "rgb(215, 95, 0)"

_LOOK = """(peg) => [
    getComputedStyle(peg).backgroundColor,
    getComputedStyle(peg, "::before").content !== "none",
]"""
_NOTE_FIRST_LOOK = f"""new MutationObserver(() => {{
    const peg = document.querySelector('.peg[data-symbol="R"]');
    window.firstLook ??= peg && ({_LOOK})(peg);
}}).observe(document, {{ subtree: true, childList: true }})"""
_AS_SMALL_AS_ANY_AND_ALL_WHITE = """(rows) => rows.forEach((row) => {
    row.style.fontSize = "9px";
    row.firstElementChild.style.cssText = "--color: #fff; --letter: #000";
})"""


def red_looks(tab, color, has_shape):
    red = tab.page.locator('.peg[data-symbol="R"]').first
    tab.until(lambda: red.evaluate(_LOOK), [color, has_shape])


def open_sheet(tab):
    tab.press("Menu")
    tab.press("Colors and shapes")


def kept_style(peers, card):
    reader = peers.create("Reader")
    reader.do("show_card", card=card)
    style = reader.hears("card").get("peg_style")
    reader.disconnect()
    return style


def test_codes_in_sentences_are_pegs_and_names_and_chat_are_not(devices, peers, check):
    ada = peers.create("BOBO", rules={"symbols": "RYBGO_"}, settings={"hard": True})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RG_O")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    bo.guess("BBBB")
    expect(bo.errors).to_match_aria_snapshot("""
        - paragraph:
          - img "blue, blue, blue, blue"
          - text: "contradicts guess 1: if it were the code,"
          - img "red, red, yellow, yellow"
    """)
    check(bo, "a notice with codes")

    ada.do("chat", text="Try RRYY")
    ada.do("end_round", round=1)
    for tab in (bo, tv):
        result = tab.page.locator(".result")
        expect(result).to_contain_text("BOBO")
        expect(result.get_by_role("img")).to_have_accessible_name("red, green, empty, orange")
        expect(tab.page.locator("#announcer")).to_contain_text("was red, green, empty, orange.")
    bo.show_chat()
    expect(bo.chat).to_contain_text("Try RRYY")
    expect(bo.chat.get_by_role("img")).to_have_count(0)


def test_the_longest_code_fits_a_sentence_on_the_narrowest_phone(devices, peers):
    ada = peers.create(rules={"pegs": 10, "colors": 12})
    bo = devices.phone(f"/{ada.room}", viewport={"width": 240, "height": 480}).enter("Bo")
    ada.start("RYBGPWOCML")
    ada.do("end_round", round=1)
    result = bo.page.locator(".result")
    expect(result.locator(".peg")).to_have_count(10)
    assert result.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert bo.sideways_scrollers() == []


def test_the_choice_follows_the_card_until_not_me(devices, peers, wifi, check):
    devices.allow_error("WebSocket connection to")
    card = play_match(peers)
    phone = devices.phone("/", port=wifi.port, script=_NOTE_FIRST_LOOK)
    bring_card(phone, card)
    ada = peers.create()
    phone.page.goto(f"/{ada.room}")
    phone.enter("Bo")
    ada.start("RWGG")
    red_looks(phone, USUAL_RED, False)
    open_sheet(phone)
    wifi.go_silent()
    phone.field(COLORS).check()
    red_looks(phone, OTHER_RED, False)
    phone.field(SHAPES).press("Space")
    check(phone, "colors and shapes")
    wifi.come_back()
    phone.until(lambda: kept_style(peers, card), {"colorblind": True, "shapes": True})
    phone.page.reload()
    phone.until(lambda: phone.page.evaluate("window.firstLook"), [OTHER_RED, True])
    check(phone, "a board with shapes")

    laptop = devices.laptop("/")
    bring_card(laptop, card)
    other_tab = laptop.duplicate("/")
    red_looks(other_tab, OTHER_RED, True)
    open_sheet(phone)
    phone.field(COLORS).uncheck()
    phone.until(lambda: kept_style(peers, card), {"colorblind": False, "shapes": True})
    laptop.page.goto("/")
    red_looks(laptop, USUAL_RED, True)
    for button in ("My card", "Not me", "Forget the card"):
        laptop.press(button)
    red_looks(laptop, USUAL_RED, False)
    red_looks(other_tab, USUAL_RED, False)
    assert kept_style(peers, card) == {"colorblind": False, "shapes": True}


def test_a_choice_made_with_no_card_goes_with_the_first_one(devices, peers):
    bo = devices.phone("/")
    bo.press("Colors and shapes")
    bo.field(SHAPES).check()
    bo.press("Close")
    ada = peers.create(rules={"symbols": "ABCR", "clues": "places"})
    bo.page.goto(f"/{ada.room}")
    red_looks(bo, USUAL_RED, True)
    bo.enter("Bo")
    bo.until(lambda: kept_style(peers, bo.card), {"colorblind": False, "shapes": True})
    ada.start("ABCR")
    bo.is_asked("guess")
    assert bo.button("R").locator(".peg").evaluate(_LOOK)[1] is False  # This R is a letter.


def test_a_mark_by_place_keeps_its_sign_on_a_shape(devices, peers):
    ada = peers.create(rules="junior")
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RYB")
    bo.guess("RGG")
    open_sheet(bo)
    bo.field(SHAPES).check()
    tick = bo.rows.locator(".mark.exact")
    expect(tick).to_have_css("-webkit-text-fill-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("forcing", ["dark mode", "high contrast"])
def test_the_smallest_shapes_differ_without_their_colors(devices, peers, forcing):
    bo = devices.laptop(f"/{peers.create().room}").enter("Bo")
    open_sheet(bo)
    bo.field(SHAPES).check()
    samples = bo.dialog.get_by_role("listitem")
    expect(samples).to_have_text([f"{symbol}{name}" for symbol, name in COLOR_NAMES.items()])
    if forcing == "dark mode":
        devtools = bo.page.context.new_cdp_session(bo.page)
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    else:
        bo.page.emulate_media(forced_colors="active")
    samples.locator(".pegs").evaluate_all(_AS_SMALL_AS_ANY_AND_ALL_WHITE)
    screen = Image.open(io.BytesIO(bo.page.screenshot(caret="initial"))).convert("L")
    inks = {}
    for symbol, peg in zip(COLOR_NAMES, samples.locator(".peg").all(), strict=True):
        box = peg.bounding_box()
        left, top = round(box["x"]), round(box["y"])
        inks[symbol] = np.asarray(screen.crop((left + 3, top + 3, left + 15, top + 15))) < 128
    shared = {
        one + other: (inks[one] & inks[other]).sum() / (inks[one] | inks[other]).sum()
        for one, other in combinations(inks, 2)
    }
    assert {pair for pair, share in shared.items() if share > 0.75} == set()

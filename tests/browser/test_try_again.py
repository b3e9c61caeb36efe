"""A review's pictures, and "Try it again": over a room, and over "Your matches"."""

import re

import pytest

from tests.support.results_page import bring_card, card_of, listed
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

GUESSES = ["RRYY", "RRRR", "RWGG"]
TASK = "Guess 2 was RRRR. Find a better one."


def play_badly(tab):
    for count, guess in enumerate(GUESSES, 1):
        expect(tab.page.locator("[aria-current]")).to_contain_text(f"Guess #{count}")
        tab.page.keyboard.type(guess + "\n")


def reviewing(devices, peers, port=None, **settings):
    ada = peers.create(settings=settings)
    bo = devices.phone(f"/{ada.room}", port=port).enter("Bo")
    ada.start("RWGG")
    play_badly(bo)
    bo.shows("You got it!")
    bo.use("review")
    expect(offer(bo)).to_be_visible()
    return ada, bo


def offer(tab):
    return tab.page.get_by_role("button", name=re.compile("Try it again ?: guess 2"))


def sheet(tab):
    return tab.page.get_by_role("dialog", name="Try it again")


def try_again(tab):
    tab.touch(offer(tab))
    expect(sheet(tab)).to_contain_text(TASK)


def said(tab):
    return sheet(tab).get_by_role("status")


def test_a_mistake_is_pictured_tried_again_and_mended(devices, peers, check):
    _, bo = reviewing(devices, peers)
    pictures = bo.dialog.get_by_role("img", name=re.compile(r"^Codes in each group: \d+, \d+"))
    expect(pictures.first).to_be_visible()
    check(bo, "review")
    try_again(bo)
    expect(sheet(bo).get_by_role("listitem")).to_have_count(2)
    bo.page.keyboard.type("rrrr\n")
    expect(said(bo).locator(".bad")).to_contain_text("RRRR")
    assert sheet(bo).locator(".turn").all_inner_texts() == ["1", "", "2"]
    check(bo, "refuted")
    assert bo.sideways_scrollers() == []
    bo.press("Hint")
    expect(said(bo).locator(".hint:not(.bad)")).to_be_visible()
    bo.press("Show the answer")
    pegs = said(bo).get_by_text("A best guess is").locator(".peg")
    expect(pegs).to_have_count(4)
    best = pegs.all_inner_texts()
    bo.press("Go on")

    expect(offer(bo)).to_be_focused()
    try_again(bo)
    for symbol in best:
        bo.touch(sheet(bo).get_by_role("group", name="Pegs").get_by_text(symbol))
    bo.press("Check")
    expect(said(bo)).to_contain_text("Well done!")
    check(bo, "solved")


def test_the_next_round_is_plain_and_takes_no_guess_of_the_retry(devices, peers, check):
    ada, bo = reviewing(devices, peers, clock=600)
    try_again(bo)
    bo.page.keyboard.type("rr")
    ada.do("start")
    expect(sheet(bo).get_by_role("alert")).to_have_text("A round is being played.")
    ada.do("set_code", round=2, code="GGWW")
    expect(sheet(bo).get_by_role("alert")).to_have_text("It is your turn in the game.")
    expect(sheet(bo).get_by_role("timer")).to_be_in_viewport()
    bo.page.keyboard.type("rr\n")
    expect(said(bo).locator(".bad")).to_contain_text("RRRR")
    check(bo, "retrying during a round")
    bo.press("Go there")
    expect(bo.dialog).to_have_count(0)
    bo.has_board(draft="")


def test_a_retry_outlasts_its_link_and_back_or_a_reload_leaves_it(devices, peers, wifi):
    _, bo = reviewing(devices, peers, port=wifi.port)
    hint = said(bo).locator(".hint")

    def next_hint():
        last = hint.all_inner_texts()
        bo.press("Hint")
        bo.until(lambda: hint.all_inner_texts() != last, True)
        return hint.inner_text()

    try_again(bo)
    unbroken = [next_hint(), next_hint()]
    bo.page.go_back()
    try_again(bo)
    first = next_hint()
    bo.view = None
    wifi.come_back()
    bo.until(lambda: bo.view is not None, True)
    assert [first, next_hint()] == unbroken

    bo.page.reload()
    bo.shows("You got it!")
    expect(bo.dialog).to_have_count(0)


def test_a_lost_link_leaves_the_controls_in_sight_and_no_word_once_it_is_back(
    devices, peers, wifi, check
):
    devices.allow_error("WebSocket")
    ada, bo = reviewing(devices, peers, port=wifi.port)
    bo.resize(320, 568)
    try_again(bo)
    ada.do("start")
    bo.page.keyboard.type("rrrr\n")
    expect(said(bo).locator(".bad")).to_contain_text("RRRR")
    wifi.go_silent()
    bo.press("Hint")
    expect(sheet(bo)).to_contain_text("Connection lost")
    expect(said(bo)).not_to_contain_text(re.compile("no connection|One moment"))
    expect(sheet(bo).get_by_role("button", name="Check")).to_be_in_viewport(ratio=1)
    check(bo, "retrying with no link")
    wifi.come_back()
    expect(sheet(bo)).not_to_contain_text(re.compile("connection", re.IGNORECASE))


@pytest.mark.parametrize("name", ["Review", "Menu", "How to play", "My card"])
def test_any_sheet_tells_of_a_presentation_and_of_ones_turn(devices, peers, check, name):
    ada, bo = reviewing(devices, peers, clock=600)
    bo.resize(320, 568)
    if name != "Review":
        bo.press("Close")
        bo.press("Menu")
    if name not in ("Review", "Menu"):
        bo.press(name)
    alert = bo.page.get_by_role("dialog", name=name).get_by_role("alert")
    ada.do("present", round=1, seat=bo.view["seat"], step=1)
    expect(alert).to_have_text("A board is being presented.")
    ada.do("start")
    ada.do("set_code", round=2, code="GGWW")
    expect(alert).to_have_text("It is your turn in the game.")
    expect(bo.dialog.get_by_role("timer")).to_be_in_viewport(ratio=1)
    check(bo, "news over a sheet")
    bo.press("Go there")
    expect(bo.dialog).to_have_count(0)
    bo.press("Menu")
    expect(bo.button("Leave")).to_be_visible()
    expect(bo.button("Go there")).to_have_count(0)


def test_a_presentation_is_reached_from_a_retry_and_from_the_chat(devices, peers):
    ada, bo = reviewing(devices, peers)
    try_again(bo)
    ada.do("present", round=1, seat=bo.view["seat"], step=1)
    bo.press("Go there")
    expect(bo.dialog).to_have_count(0)
    ada.do("stop_presenting")
    bo.shows("You got it!")
    bo.show_chat()
    ada.do("present", round=1, seat=bo.view["seat"], step=1)
    bo.has_board("RRYY")


def test_a_part_that_does_not_come_is_asked_for_again(devices, peers):
    devices.allow_error("ERR_FAILED")
    _, bo = reviewing(devices, peers)
    bo.page.route("**/screens-*", lambda route: route.abort(), times=1)
    with bo.page.expect_event("load"):
        bo.touch(offer(bo))
        expect(bo.page.get_by_role("alert").filter(has_text="Trying again")).to_be_in_viewport()
    bo.use("review")
    try_again(bo)


def test_a_kept_board_is_tried_again_by_keyboard(devices, peers):
    ada = peers.create(settings={"rounds": 1})
    cy = peers.join(ada.room, "Cy")
    ada.start("RWGG")
    for turn, code in enumerate(GUESSES, 1):
        cy.do("guess", round=1, turn=turn, code=code)
    bo = devices.laptop("/")
    bring_card(bo, card_of(ada))
    bo.touch(listed(bo).get_by_role("link"))
    bo.press("Review")
    offer(bo).and_(bo.page.locator(":not([aria-disabled])")).press("Enter")
    expect(sheet(bo)).to_contain_text(TASK)
    bo.page.keyboard.type("rrrr\n")
    expect(said(bo).locator(".bad")).to_contain_text("RRRR")
    bo.page.keyboard.press("Escape")
    expect(offer(bo)).to_be_focused()

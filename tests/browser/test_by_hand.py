"""/assist and /maker, by tapping and by keyboard."""

import re

import pytest

from mastermind import Rules
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def has_scored(tab, rows):
    expect(tab.page.locator("#app .row.played")).to_have_count(rows)


def waiting_row(tab):
    return tab.page.locator("#app .row.sent")


def waiting_guess(tab):
    return "".join(waiting_row(tab).locator(".peg").all_inner_texts())


def play_own(tab, guess):
    tab.press("Other guess")
    tab.pick(guess)
    tab.press("Submit")
    tab.shows("You played")


def test_help_at_a_real_board_with_a_slip_a_review_and_a_reload(devices, check):
    bo = devices.phone("/assist")
    bo.shows("1,296 codes fit")
    check(bo, "first turn")
    bo.press("1 black, 0 white")
    has_scored(bo, 1)
    play_own(bo, "RRYB")
    bo.page.reload()
    bo.shows("You played")
    bo.press("2 black, 0 white")
    bo.shows("I can find no code")
    check(bo, "clash")
    bo.press("2")
    bo.shows("Row 2 was")
    bo.press("1 black, 0 white")
    bo.shows("182 codes fit")
    expect(waiting_row(bo)).to_be_in_viewport(ratio=0.9)

    bo.press("Review")
    bo.touch(bo.page.get_by_role("button", name=re.compile("Try it again ?: guess 2")))
    bo.shows("Find a better one")
    bo.touch(bo.page.get_by_role("dialog", name="Try it again").get_by_text("Close"))
    bo.touch(bo.page.get_by_role("dialog", name="Review").get_by_text("Close"))
    expect(bo.dialog).to_have_count(0)
    play_own(bo, "RWGG")
    bo.press("4 black, 0 white")
    bo.shows("You got it! That took 3 guesses.")
    bo.press("Play again")
    has_scored(bo, 0)


def test_the_computer_finds_a_code_from_marks_given_by_keyboard(devices, check):
    bo = devices.phone("/maker")
    bo.shows("Think of a code")
    bo.press("New")
    bo.field("Level").select_option("normal")
    bo.show_more()
    bo.field("Clues").select_option("places")
    check(bo, "new game")
    bo.press("Start")
    bo.shows("Which mark does each place get?")
    expect(bo.dialog).to_have_count(0)
    check(bo, "marks")
    assert bo.sideways_scrollers() == []
    turns = 0
    while waiting_row(bo).count():
        expect(waiting_row(bo)).to_be_in_viewport(ratio=0.9)
        bo.page.keyboard.type(Rules(clues="places").score("RWGG", waiting_guess(bo)).marks)
        expect(bo.button("Submit")).to_be_enabled()
        bo.page.keyboard.press("Enter")
        turns += 1
        expect(bo.page.locator("#app .row.played").nth(turns - 1)).to_be_attached()
    expect(bo.page.locator(".secret").get_by_role("img")).to_have_accessible_name(
        "red, white, green, green"
    )

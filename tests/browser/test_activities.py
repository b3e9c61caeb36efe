"""The screen of kept activities: lessons, puzzles, training, and a game that loses its link."""

import json
import re

import pytest

from tests.support.playing import solution_of
from tests.support.tabs import Tab, expect

pytestmark = pytest.mark.timeout(300)


class Player(Tab):
    shown = None
    """The latest `activity` reply."""

    def _receive(self, frame):
        if json.loads(frame)["type"] == "activity":
            self.shown = json.loads(frame)
        super()._receive(frame)

    def tap_count(self, row, count):
        group = self.page.get_by_role("group", name=row, exact=True)
        self.touch(group.get_by_role("button", name=count, exact=True))

    def from_menu(self, name):
        self.press("Menu")
        self.press(name)


def test_a_newcomer_learns_by_tapping_and_by_keys_and_goes_on_to_a_game(devices, check):
    bo = devices.phone("/learn", kind=Player)
    bo.tap_count("Answers", "3")
    bo.shows("That is too many blacks.")
    check(bo, "a wrong answer")
    bo.page.keyboard.press("2")
    bo.shows("Yes, that is right!")

    bo.press("Lessons")
    bo.shows("Pick a lesson")
    check(bo, "the list")
    bo.press("Back to the lesson")
    bo.shows("Yes, that is right!")
    bo.press("Lessons")
    bo.press("2 Score a row")
    bo.tap_count("Blacks", "1")
    expect(bo.button("Answer")).to_be_disabled()
    bo.tap_count("Whites", "1")
    check(bo, "two counts")
    assert bo.sideways_scrollers() == []
    bo.press("Answer")
    bo.shows("So the clue is 1 black, 1 white.")

    bo.press("Lessons")
    bo.press("6 Your first game")
    bo.press("Skip")
    bo.press("Go on")
    bo.shows("You can play now!")
    expect(bo.button("Lessons")).to_be_visible()
    check(bo, "the offer to stop")
    bo.press("1 Stop here, and play a game")
    bo.is_asked("guess")


def test_a_lock_puzzle_is_chosen_solved_explained_and_printed(devices, check):
    bo = devices.phone("/puzzle", kind=Player, script="print = () => (window.printed = true)")
    bo.shows("Only one code fits every row.")
    bo.press("New")
    expect(bo.button("Start")).to_be_visible()
    bo.field("Rules").select_option(label="bagels · The lock puzzle: 3 different digits")
    bo.field("Level").select_option("medium")
    check(bo, "the options")
    bo.press("Start")
    bo.shows("Lock puzzle: medium")
    code = solution_of(bo.shown["board"])
    bo.pick(code[:2])
    bo.page.reload()
    bo.press("Hint")
    expect(bo.page.locator("[data-cited]").first).to_be_visible()
    check(bo, "a hint")
    bo.page.keyboard.type(code[2] + "\n")
    bo.press("See why")
    bo.shows("Step 1 of")
    bo.press("Done")
    expect(bo.page.get_by_role("link", name="Send this puzzle")).to_have_attribute(
        "href", re.compile(r"^/challenge\?puzzle=.*bagels")
    )
    check(bo, "the end of a puzzle")

    bo.from_menu("Print a worksheet")
    bo.touch(bo.button("Make it"))
    expect(bo.dialog).to_contain_text("Your worksheet is ready")
    bo.press("Print it")
    assert bo.page.evaluate("printed")
    bo.page.emulate_media(media="print")
    expect(bo.page.get_by_role("heading", name="Lock puzzles: medium")).to_be_visible()
    expect(bo.page.locator(".printout section").first).to_have_css("border-top-width", "1px")
    expect(bo.page.locator("#app")).to_be_hidden()


def test_a_puzzle_keeps_its_buttons_in_place_and_labels_a_wrong_answer(devices):
    bo = devices.phone("/puzzle", kind=Player)
    bo.resize(360, 640)
    expect(bo.page.locator(".legend")).to_be_visible()
    place = bo.button("Cross off").bounding_box()
    for _ in range(2):
        before = bo.shown
        bo.press("Hint")
        bo.until(lambda before=before: bo.shown != before, True)
    assert bo.button("Cross off").bounding_box() == place
    expect(bo.button("Show the answer")).to_have_count(0)
    bo.page.keyboard.type("rrrr\n" if solution_of(bo.shown["board"]) != "RRRR" else "gggg\n")
    expect(bo.page.locator("[data-tried]")).to_contain_text("last try")
    expect(bo.page.locator("[data-tried]")).to_be_hidden()
    bo.from_menu("Show the answer")
    bo.shows("The code was")


def test_a_stale_tab_keeps_its_row_and_the_daily_is_shared_with_its_address(devices):
    bo = devices.laptop("/daily", kind=Player, script="navigator.share = (it) => (shared = it)")
    bo.has_board(draft="")
    board = bo.page.locator(".board").bounding_box()
    assert 2 * board["x"] + board["width"] == pytest.approx(bo.page.viewport_size["width"], abs=20)
    other_tab = bo.duplicate()
    other_tab.has_board(draft="")
    other_tab.page.keyboard.type("rrrr\n")
    other_tab.shows("You have 9 guesses left.")
    bo.page.keyboard.type("gggg\n")
    bo.shows("another window")
    bo.has_board("RRRR", draft="GGGG")

    bo.from_menu("Give up")
    bo.press("Give up")
    bo.press("Share")
    assert bo.page.evaluate("shared.url") == bo.page.url
    bo.resize(360, 500)
    board = bo.page.locator(".board").bounding_box()
    bo.press("Copy")
    bo.shows("Copied")
    assert bo.page.locator(".board").bounding_box() == board


def test_a_hint_takes_the_place_of_the_legend_only_on_a_tall_board(devices):
    bo = devices.phone("/train", kind=Player)
    bo.resize(360, 640)
    bo.shows("A first try with no hint earns points.")
    is_short = len(bo.shown["board"]["rows"]) <= 2  # As nine in ten first puzzles are.
    bo.press("Hint")
    bo.shows("Hints are free now.")
    expect(bo.page.locator(".legend")).to_be_visible(visible=is_short)


def test_training_asks_before_giving_up_and_follows_the_card(devices, check):
    bo = devices.laptop("/train", kind=Player)
    bo.shows("A first try with no hint earns points.")
    bo.page.evaluate(
        """() => {
            const [server] = Object.keys(JSON.parse(localStorage["mastermind:cards"]));
            localStorage["mastermind:cards"] = JSON.stringify({ [server]: "not a card" });
        }"""
    )
    bo.page.reload()
    bo.from_menu("Give up")
    expect(bo.dialog).to_contain_text("your rating may go down")
    check(bo, "giving up")
    bo.press("Give up")
    bo.press("Done")
    bo.shows("Good try!")
    other_tab = bo.duplicate()
    other_tab.shows("Good try!")
    bo.press("No")
    bo.press("My card")
    bo.press("Not me")
    bo.press("Forget the card")
    other_tab.shows("A first try with no hint earns points.")


def test_a_lost_link_neither_repeats_a_guess_nor_loses_one(devices, wifi):
    bo = devices.phone("/daily", kind=Player, port=wifi.port)
    bo.has_board(draft="")
    wifi.go_silent()
    bo.page.keyboard.type("rrrr\n")
    bo.shows("sending…")
    wifi.come_back()
    bo.shows("that did not count")
    bo.has_board(draft="RRRR")

    wifi.drops_answers = True
    bo.press("Guess")
    bo.shows("sending…")
    wifi.come_back()
    bo.has_board("RRRR", draft="")

    bo.press("Hold pegs")
    bo.press("Place 1, red")
    bo.press("Done")
    bo.page.keyboard.type("rrr\n")
    bo.has_board("RRRR", "RRRR", draft="R")
    bo.from_menu("Give up")
    bo.press("Give up")
    bo.press("Review")
    bo.touch(bo.page.get_by_role("button", name=re.compile("Try it again ?: guess 2")))
    expect(bo.dialog).to_contain_text("Guess 2 was")
    wifi.come_back()
    bo.until(lambda: sum('"hello"' in frame for frame in bo.sent), 4)
    bo.press("Show the answer")
    bo.press("Go on")
    expect(bo.dialog).to_contain_text("Codes left")
    bo.press("Close")
    bo.press("Review")
    expect(bo.dialog).to_contain_text("Codes left")

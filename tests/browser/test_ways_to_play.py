"""Other symbols, clues by place, hard mode and a rival, in the page."""

import re

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

_BACKGROUND = "(peg) => getComputedStyle(peg).backgroundColor"
_SIGNS = "(marks) => marks.map((mark) => getComputedStyle(mark, '::after').content[1])"


def test_letters_have_no_color_and_a_hole_can_be_played(devices, peers, check):
    ada = peers.create(rules={"symbols": "ABCD_"})
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    ada.start("B_DA")
    colors = {bo.button(name).locator(".peg").evaluate(_BACKGROUND) for name in "ABC"}
    assert len(colors) == 1

    bo.page.keyboard.type("_")
    bo.press("empty")
    row = bo.rows.first.get_by_role("img")
    expect(row).to_have_accessible_name("empty, empty, open, open")
    bo.guess("AB")
    expect(row).to_have_accessible_name("empty, empty, A, B")
    expect(bo.rows.first).to_contain_text("1 black, 2 white")
    check(bo, "letters")


def test_each_place_has_a_mark_that_needs_no_color(devices, peers, check):
    ada = peers.create(rules={"clues": "places"})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    bo.guess("RGYB")
    bo.has_board("RGYB")
    assert bo.rows.first.locator(".mark").evaluate_all(_SIGNS) == [
        "✓",
        "↔",
        "\N{EN DASH}",
        "\N{EN DASH}",
    ]
    spoken = bo.view["round"]["boards"][0]["rows"][0]["clue"]["spoken"]
    expect(bo.page.locator("#announcer")).to_contain_text(spoken)
    check(bo, "marks by place")


def test_the_legend_has_no_mark_by_place_where_the_big_screen_hides_them(devices, peers):
    ada = peers.create(rules={"clues": "places"})
    bo = peers.join(ada.room, "Bo")
    peers.join(ada.room, "Cy")
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    bo.do("guess", round=1, turn=1, code="RGYB")
    tv.shows("1 in place")
    expect(tv.page.locator(".legend > *")).to_have_text(
        ["right color, right place", "right color, wrong place"]
    )


def test_hard_mode_puts_a_refused_guess_back_in_the_row(devices, peers):
    ada = peers.create(settings={"hard": True})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    bo.shows("Hard mode")
    ada.start("RWGG")
    bo.guess("YYBB")
    bo.has_board("YYBB")
    bo.guess("YRRR")
    bo.shows("YRRR contradicts guess 1")
    bo.has_board("YYBB", draft="YRRR")


def test_the_home_page_starts_a_race_with_own_symbols_against_a_rival(devices, check):
    bo = devices.laptop("/")
    bo.press("Choose the game")
    bo.page.get_by_role("checkbox", name=re.compile("^Rival")).check()
    bo.show_more()
    bo.field("Colors").fill("8")
    bo.field("Pegs").fill("6")
    bo.field("Symbols").fill("012345")
    bo.press("Play the computer")
    bo.shows("You race the computer")
    assert "".join(known["symbol"] for known in bo.view["rules"]["symbols"]) == "012345"

    rival = bo.page.locator(".rival")
    expect(rival).to_contain_text("guess 1")
    bo.guess("001122")
    expect(rival).to_contain_text(re.compile("guess 2|solved"))
    check(bo, "rival")


def test_the_evasive_maker_is_chosen_played_after_a_reload_and_reviewed(devices):
    bo = devices.phone("/")
    bo.press("Choose the game")
    bo.page.get_by_role("checkbox", name=re.compile("^Evasive")).check()
    bo.press("Play the computer")
    bo.shows("no code is settled")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    bo.page.reload()
    bo.guess("RRYY")
    bo.has_board("RRYY", "RRYY")
    bo.use("resign")
    bo.touch(bo.dialog.locator("button.danger"))
    bo.shows("It never settled")
    bo.use("review")
    expect(
        bo.page.get_by_role("button", name=re.compile("Try it again ?: guess 2"))
    ).to_be_visible()

"""Two people hide a code for each other, and others watch."""

import re

import pytest

from tests.support.clipping import unreadable
from tests.support.results_page import follow
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

SMALL_PHONE = {"width": 320, "height": 568}
HIDDEN = "hidden, hidden, hidden, hidden"
FOR_BO, FOR_ADA = "red, white, green, green", "blue, blue, yellow, purple"


def pegs(scope, names):
    """Rows of these pegs, apart from those in sentences."""
    return scope.locator(f'[role="img"][aria-label="{names}"]:not(.said-code *):visible')


def code_for(tab, name):
    return tab.page.get_by_role("group", name=f"The code for {name}").get_by_role("img")


def test_a_duel_from_the_recipe_to_the_podium(devices, check):
    ada = devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.page.get_by_role("radio", name=re.compile("^Two people")).check()
    ada.touch(ada.page.get_by_text("Rules and settings"))
    expect(ada.field("Your role").locator("option")).to_have_count(2)
    ada.field("Rounds").fill("2")
    ada.press("Open a room")
    bo = devices.phone(f"/{ada.room}", viewport=SMALL_PHONE).enter("Bo")
    cy = devices.phone(f"/{ada.room}", viewport=SMALL_PHONE).enter("Cy")
    assert cy.view["players"][2]["role"] == "spectator"
    tv = devices.tv(f"/{ada.room}/watch")
    ada.use("allow")
    ada.press("Bo")
    ada.press("Hints")
    for tab in (cy, tv):
        tab.shows("hints allowed")

    ada.use("start")
    bo.shows("This is a duel.")
    expect(bo.button("Set the code")).to_be_in_viewport(ratio=1)
    bo.set_code("BBYP")
    expect(code_for(bo, "Ada")).to_have_accessible_name(HIDDEN)
    check(bo, "waiting for the other code")
    ada.set_code("RWGG")
    bo.is_asked("guess")
    bo.has_board(draft="")
    expect(bo.button("Guess")).to_be_in_viewport(ratio=1)
    ada.guess("BBRR")
    bo.guess("RRRR")
    bo.has_board("RRRR", draft="")
    bo.press("Show the code")
    expect(code_for(bo, "Ada")).to_have_accessible_name(FOR_ADA)
    for part in (pegs(bo.page, "blue, blue, red, red"), bo.rows.nth(1), bo.button("Guess")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(pegs(ada.page, "red, red, red, red")).to_be_visible()
    for watcher in (cy, tv):
        left, right = (
            pegs(watcher.page, row).bounding_box()
            for row in ("blue, blue, red, red", "red, red, red, red")
        )
        assert left["x"] + left["width"] < right["x"]
        assert watcher is tv or left["y"] == right["y"]
        expect(pegs(watcher.page, HIDDEN)).to_have_count(2)
    for tab in (ada, bo, cy, tv):
        check(tab, "guessing")
        assert tab.sideways_scrollers() == []
    bo.resize(412, 915)
    check(bo, "a tall phone")
    bo.resize(**SMALL_PHONE)
    assert unreadable(tv, smallest_print=10) == []

    ada.guess("BBYP")
    ada.shows("You got it!")
    expect(ada.page.get_by_role("group", name="Score", exact=True)).to_have_count(0)
    bo.guess("RWWW")
    bo.guess("RWGG")
    bo.shows("1. Ada: 2 guesses")
    expect(code_for(cy, "Bo")).to_have_accessible_name(FOR_BO)
    expect(code_for(cy, "Ada")).to_have_accessible_name(FOR_ADA)
    expect(pegs(tv.page, FOR_BO)).to_have_count(2)
    for tab in (bo, cy, tv):
        check(tab, "a result")

    ada.use("start")
    ada.set_code("YYYY")
    bo.set_code("GGGG")
    ada.guess("GGGG")
    bo.guess("YYYY")
    for tab in (ada, bo, cy, tv):
        tab.shows("Ada wins the match")
        expect(tab.page.locator(".podium")).to_be_visible()
        check(tab, "the podium")
    expect(pegs(tv.page, "green, green, green, green")).to_have_count(2)
    assert unreadable(tv, smallest_print=10) == []

    expect(cy.control("play")).to_have_count(0)
    expect(ada.control("computer")).to_have_count(0)
    bo.use("watch")
    expect(cy.control("play")).to_be_in_viewport()
    expect(ada.control("computer")).to_be_in_viewport()

    room = ada.room
    ada.resize(**SMALL_PHONE)
    ada.page.goto("/my/matches")
    follow(ada, f"Room {room}")
    for name, code in [("Ada", FOR_ADA), ("Bo", FOR_BO)]:
        board = ada.page.get_by_role("group", name=name, exact=True)
        expect(pegs(board.get_by_role("group", name="The code"), code)).to_be_visible()
    check(ada, "the kept match")

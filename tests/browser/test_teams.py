"""Teams race on a shared board each."""

import pytest

from tests.support.results_page import follow
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

SMALL_PHONE = {"width": 320, "height": 568}


def has_team(tab, team, *members):
    names = tab.page.get_by_role("list", name=team, exact=True).locator(".name")
    expect(names).to_have_text(list(members))


def move(owner, name, team):
    owner.use("move")
    owner.press(name)
    owner.press(team)


def test_a_match_of_teams_from_the_form_to_the_podium(devices, peers, check):
    ada = devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.touch(ada.page.get_by_text("Rules and settings"))
    expect(ada.field("Teams")).to_have_count(0)
    ada.field("How to play").select_option("teams")
    ada.field("Teams").fill("3")
    ada.field("Rounds").fill("2")
    ada.field("Your role").select_option("maker")
    ada.press("Open a room")
    bo = devices.phone(f"/{ada.room}", viewport=SMALL_PHONE).enter("Bo")
    cy, di, eve = (peers.join(ada.room, name) for name in ("Cy", "Di", "Eve"))
    tv = devices.tv(f"/{ada.room}/watch")
    has_team(bo, "Team Red", "Bo", "Eve")
    bo.shows("Your team: Team Red")
    for word in ("shuffle", "move"):
        expect(ada.control(word)).to_be_in_viewport()
    for tab in (ada, bo, tv):
        check(tab, "the waiting room")

    ada.use("start")
    ada.set_code("RWGG")
    bo.shows("your turn")
    bo.guess("BBRR")
    bo.shows("Eve's turn")
    cy.do("guess", round=1, turn=1, code="YYYY")
    eve.do("guess", round=1, turn=2, code="RRRR")
    eve.do("propose", round=1, turn=3, code="RWGG")
    bo.has_board("BBRR", "RRRR")
    bo.shows("Team Blue")
    expect(bo.control("take")).to_be_visible()
    assert "yellow, yellow" not in bo.page.content() + tv.page.content()
    for tab in (ada, bo, tv):
        check(tab, "the race")
        assert tab.sideways_scrollers() == []
    bo.say("Yes!")
    bo.shows("Only your team can read")
    expect(bo.chat).to_contain_text("Bo (to the team): Yes!")
    check(bo, "the chat")
    bo.press("Board")
    bo.use("take")
    ada.use("end")
    ada.press("End the round")
    tv.shows("Team Red's winning board")

    move(ada, "Bo", "Team Green")
    bo.shows("Your team: Team Green")
    has_team(ada, "Team Green", "Bo", "Di")
    tv.shows("Next round")
    expect(bo.page.get_by_role("group", name="Score")).to_contain_text("1. Team Red: 3 guesses")
    for tab in (ada, bo, tv):
        check(tab, "between rounds")

    ada.use("start")
    ada.set_code("YYYY")
    eve.hears("code_set", round=2)
    for peer in (eve, cy, di):
        peer.do("guess", round=2, turn=1, code="YYYY")
    for tab in (bo, tv):
        expect(tab.page.locator('.podium [data-place="1"]')).to_contain_text("Team Red")
        check(tab, "the podium")
    tv.page.emulate_media(forced_colors="active")
    red = tv.page.locator(".standings").get_by_text("Team Red")
    expect(red).to_have_css("background-color", "rgb(255, 107, 107)")
    expect(red).to_have_css("color", "rgb(0, 0, 0)")

    room = ada.room
    ada.resize(**SMALL_PHONE)
    ada.page.goto("/my/matches")
    follow(ada, f"Room {room}")
    expect(ada.page.get_by_role("rowheader").first).to_contain_text("Team Red")
    expect(ada.page.get_by_role("group", name="Team Red")).to_contain_text("Bo, Eve")
    check(ada, "the kept match")


def test_a_team_that_has_only_missed_turns_is_drawn_like_its_rival(devices, peers):
    ada = peers.create(settings={"teams": 2, "clock": 5})
    bo, _cy = (peers.join(ada.room, name) for name in ("Bo", "Cy"))
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    bo.do("guess", round=1, turn=1, code="YYYY")
    bo.hears("guess_missed", seat=3)
    expect(tv.page.locator(".rows").last.locator(".row[data-missed]").first).to_be_visible()
    expect(tv.page.locator(".rows[data-clues-only]")).to_have_count(2)

"""axe-core finds nothing on any kind of screen, in either theme."""

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def test_the_screens_outside_a_room(devices, peers, check):
    ada = peers.create(password="open sesame")
    bo = devices.phone("/")
    bo.shows(ada.room)
    check(bo, "the front page")
    folds = {"Open a room": "Rules and settings", "Pass and play": "Change the game"}
    for form in ("Choose the game", *folds):
        bo.press(form)
        if form in folds:
            bo.touch(bo.page.get_by_text(folds[form]))
        bo.show_more()
        expect(bo.field("Pegs")).to_be_visible()
        check(bo, form)
        bo.press("Close")

    bo.page.goto(f"/{ada.room}")
    bo.field("Name").fill("Bo")
    bo.press("Play")
    expect(bo.page.get_by_role("alert")).to_be_visible()
    check(bo, "door")

    devices.allow_error("status of 404")
    bo.page.goto("/AAAA")
    bo.shows("There is no room")
    check(bo, "unknown room")


def test_a_breakers_screens_on_a_phone(devices, peers, wifi, check):
    ada = peers.create(rules={"colors": 12}, settings={"rounds": 1, "clock": 600, "hints": True})
    cy = peers.join(ada.room, "Cy")
    bo = devices.phone(f"/{ada.room}", port=wifi.port).enter("Bo")
    check(bo, "waiting room")

    ada.start("RWGG")
    bo.guess("YBPO")
    bo.has_board("YBPO")
    bo.pick("CM")
    bo.use("hint")
    bo.shows("4,096 codes")
    bo.use("facts")
    expect(bo.page.get_by_role("table")).to_be_visible()
    check(bo, "guessing, with a hint and the facts")
    for word in ("hold", "cross", "resign"):
        bo.use(word)
        expect(bo.dialog).to_be_visible()
        check(bo, word)
        bo.press("Close")

    bo.press("Delete")
    bo.press("Delete")
    bo.guess("RWGG")
    cy.do("resign", round=1)
    bo.shows("wins the match")
    check(bo, "result")
    bo.use("review")
    bo.shows("20,736 to")
    check(bo, "review")
    bo.press("Close")
    bo.say("Well played")
    expect(bo.chat).to_contain_text("Well played")
    check(bo, "chat")

    devices.allow_error("WebSocket connection to")
    wifi.come_back()
    wifi.go_silent()
    expect(bo.lost_link).to_be_visible()
    check(bo, "lost link")


def test_a_makers_screens_on_a_laptop_and_the_big_screen(devices, peers, check):
    founder = peers.create("Di", role="breaker", settings={"show_pegs": True, "rounds": 2})
    ada = devices.laptop(f"/{founder.room}").enter("Ada")
    founder.do("leave")
    ada.use("make")
    bo = peers.join(ada.room, "Bo")
    peers.join(ada.room, "Cy")
    tv = devices.tv(f"/{ada.room}/watch")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    check(tv, "gathering")

    ada.use("settings")
    ada.show_more()
    expect(ada.field("Rounds")).to_be_visible()
    check(ada, "settings")
    ada.press("Close")
    ada.press("Menu")
    check(ada, "menu")
    ada.press("Invite")
    expect(ada.dialog.get_by_role("img", name="QR code")).to_be_visible()
    check(ada, "invitation")
    ada.press("Close")

    ada.use("start")
    ada.pick("RW")
    check(ada, "making the code")
    ada.set_code("GG")
    bo.hears("code_set")
    bo.do("guess", round=1, turn=1, code="BBRR")
    bo.do("guess", round=1, turn=2, code="RWGG")
    ada.shows("Cy")
    tv.until(lambda: tv.page.get_by_role("img", name="blue, blue, red, red").count(), 1)
    check(ada, "every board")
    check(tv, "playing")

    ada.use("end")
    ada.press("End the round")
    tv.shows("Standings")
    check(tv, "standings")
    for seat in range(4, 31):
        peers.join(ada.room, f"Guest {seat}")
    ada.use("start")
    tv.shows("Round 2")
    check(tv, "a crowd")

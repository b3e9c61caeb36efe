"""A class, led from a browser: what the leader, a pupil and the projector each show."""

import pytest

from tests.support.clipping import unreadable
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

SMALLEST_PRINT = 16


def leader(devices, peers, **settings):
    """Ada has opened a led room, and carries on from her laptop."""
    founder = peers.create(role="spectator", settings=settings)
    ada = devices.laptop(f"/{founder.room}#card={founder.hears('seated')['card']}")
    ada.press("Yes, it is mine")
    expect(ada.dialog).to_have_count(0)
    ada.press("Carry on as Ada")
    expect(ada.button("Menu")).to_be_visible()
    return ada


def test_a_leader_opens_pegs_on_request_and_is_told_once_where_results_are(devices, peers, check):
    ada = leader(devices, peers, rounds=2)
    bo, cy = (peers.join(ada.room, name) for name in ("Bo", "Cy"))
    tv = ada.duplicate(f"/{ada.room}/watch")
    tv.shows("Cy")
    ada.shows("Cy")
    ada.use("start")
    for pupil in (bo, cy):
        pupil.hears("code_set")
        pupil.do("guess", round=1, turn=1, code="RRRY")
    expect(ada.button("Save my card")).to_have_count(0)

    def shows_pegs(tab):
        return tab.page.get_by_role("img", name="red, red, red, yellow").count() > 0

    ada.touch(ada.page.locator(".small-board", has_text="Cy"))
    expect(ada.button("Open the pegs")).to_be_visible()
    assert not shows_pegs(ada)
    ada.press("Open the pegs")
    ada.has_board("RRRY")
    tv.shows("The class has made 2 guesses")
    assert not shows_pegs(tv)
    ada.use("back")
    ada.until(lambda: shows_pegs(ada), False)

    ada.use("end")
    ada.press("End the round")
    expect(ada.page.get_by_role("note")).to_contain_text("Your matches")
    check(ada, "results are kept")
    ada.press("Save my card")
    expect(ada.button("Show my card")).to_be_visible()
    assert ada.card not in ada.page.content() + tv.page.content()
    ada.press("Close")
    ada.use("start")
    bo.hears("code_set", round=2)
    ada.use("end")
    ada.press("End the round")
    bo.hears("match_ended")
    expect(ada.button("Download results")).to_be_visible()
    expect(ada.page.get_by_role("note")).to_have_count(0)


def test_a_leader_is_asked_before_leaving_and_can_come_back(devices, peers):
    ada = leader(devices, peers)
    bo = peers.join(ada.room, "Bo")
    peers.join(ada.room, "Cy")
    tv = devices.tv(f"/{ada.room}/watch")
    ada.shows("Cy")
    ada.use("start")
    ada.use("end")
    ada.press("End the round")
    expect(tv.page.get_by_role("status")).to_contain_text("The code was")
    assert unreadable(tv, smallest_print=SMALLEST_PRINT) == []
    for _ in range(2):
        ada.page.evaluate("history.back()")
        expect(ada.dialog).to_contain_text("You lead this room")
        ada.press("Cancel")

    ada.press("Menu")
    ada.page.evaluate("history.back()")
    expect(ada.dialog).to_have_count(0)
    ada.press("Menu")
    ada.press("Leave")
    expect(ada.dialog).to_contain_text("You lead this room")
    ada.press("Leave")
    bo.hears("player_left", seat=1)
    tv.shows("The leader has left")

    expect(ada.button("Play the computer")).to_be_visible()
    expect(ada.page.locator("body")).not_to_contain_text("The code was")
    ada.page.go_back()
    ada.press("Carry on as Ada")
    expect(ada.control("start")).to_be_visible()


@pytest.mark.parametrize("size", [4, 30])
def test_neither_the_big_screen_nor_a_pupil_is_shown_who_came_last(devices, peers, size):
    ada = peers.create(role="spectator", settings={"rounds": 1})
    maker = peers.join(ada.room, "Di")
    ada.do("set_role", role="maker", seat=maker.seat)
    pupils = [peers.join(ada.room, f"Pupil {number}") for number in range(size - 2)]
    last = peers.join(ada.room, "Slowcoach")
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    tv = devices.tv(f"/{ada.room}/watch")
    tv.shows("Slowcoach")

    def check_screens(words):
        tv.shows(words)
        assert unreadable(tv, smallest_print=SMALLEST_PRINT) == []
        assert "Slowcoach" not in tv.page.content() + bo.page.content()

    ada.do("start")
    maker.do("set_code", round=1, code="RWGG")
    check_screens("The race is on")
    last.do("guess", round=1, turn=1, code="YYYY")
    for number, pupil in enumerate(pupils):
        for turn, code in enumerate([*["RWBB"] * (number // 4), "RWGG"], start=1):
            pupil.do("guess", round=1, turn=turn, code=code)
    check_screens(f"{size - 2} racers have solved it")
    bo.guess("RWBB")
    bo.has_board("RWBB")
    ada.do("end_round", round=1)
    bo.show_chat()
    expect(bo.page.locator(".standings > li[data-me]")).to_contain_text("Bo")
    check_screens("Standings")
    expect(bo.control("export")).to_have_count(0)

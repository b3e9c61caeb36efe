"""The page for a TV or a projector, and the QR codes that the page draws."""

import re

import pytest

from tests.support.clipping import unreadable
from tests.support.tabs import expect

SMALLEST_NAME = 16
"""Pixels of font size, on a screen that is 1,080 high."""

_SCROLLS = """() => {
    const page = document.documentElement;
    return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
}"""
_ILLEGIBLE = """(names, smallest) => names.filter((name) => {
    const { left, top, right, bottom } = name.getBoundingClientRect();
    const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isOnTop = name.contains(topmost);
    return !isOnScreen || !isOnTop || parseFloat(getComputedStyle(name).fontSize) < smallest;
}).map((name) => name.textContent)"""
_SPILLING = """(tiles) => tiles
    .filter((tile) => tile.scrollWidth > tile.clientWidth + 1
        || tile.scrollHeight > tile.clientHeight + 1)
    .map((tile) => tile.textContent.trim())"""


def check_that_all_fits(tv, *, breakers):
    tiles = tv.page.get_by_role("listitem").filter(has_text="Guest")
    names = tiles.get_by_text("Guest")
    tv.until(lambda: len(set(names.all_text_contents())), breakers)
    assert names.evaluate_all(_ILLEGIBLE, SMALLEST_NAME) == []
    assert tiles.evaluate_all(_SPILLING) == []
    assert not tv.page.evaluate(_SCROLLS)


def scanned_height(tab, address):
    """The height of the QR code, which must scan in each theme."""
    code = tab.page.get_by_role("img", name="QR code")
    expect(code).to_be_in_viewport(ratio=0.99)
    for theme in tab.in_each_theme():
        assert tab.scan() == [address], theme
    tab.shows(address)
    return code.bounding_box()["height"]


@pytest.mark.parametrize("players", [2, 8, 30, 100])
def test_everyone_fits_and_the_code_is_large_and_then_small(devices, peers, players):
    ada = peers.create(settings={"rounds": 2})
    tv = devices.tv(f"/{ada.room.lower()}/watch")
    address = tv.page.url.removesuffix(f"{ada.room.lower()}/watch") + ada.room
    guests = [peers.join(ada.room, f"Guest {seat} Longname") for seat in range(2, players + 1)]
    check_that_all_fits(tv, breakers=len(guests))
    assert scanned_height(tv, address) > 1080 / 2

    ada.start("RWGG")
    for guest in guests:
        guest.do("guess", round=1, turn=1, code="BBRR")
    tv.shows("Round 1")
    check_that_all_fits(tv, breakers=len(guests))
    assert scanned_height(tv, address) < 1080 / 3

    for guest in guests:
        guest.do("guess", round=1, turn=2, code="RWGG")
    expect(tv.page.get_by_role("img", name="red, white, green, green").first).to_be_visible()
    tv.shows("Standings")
    check_that_all_fits(tv, breakers=len(guests))


def test_a_phone_shows_a_code_that_the_next_phone_can_scan(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    bo.press("Menu")
    bo.press("Invite")
    assert scanned_height(bo, bo.page.url) > 200


def test_the_big_screen_leaves_a_seat_in_the_same_browser_alone(devices, peers):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    bo.page.context.new_page().goto(f"/{ada.room}/watch")
    ada.hears("presence", spectators=1, away=[])
    ada.start("RWGG")
    bo.guess("RWGG")
    bo.shows("You got it!")


def test_a_locked_room_invites_nobody_until_it_is_unlocked(devices, peers):
    ada = peers.create()
    tv = devices.tv(f"/{ada.room}/watch")
    tv.shows("Scan to join")
    ada.do("configure", settings={"locked": True})
    tv.shows(f"Room {ada.room} is locked.")
    expect(tv.page.get_by_text("Scan to join")).to_have_count(0)
    assert tv.scan() == [] and unreadable(tv, smallest_print=SMALLEST_NAME) == []
    ada.do("configure", settings={"locked": False})
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()


def test_no_clock_runs_while_the_link_is_down_or_everyone_is_away(devices, peers, wifi):
    devices.allow_error("WebSocket")
    ada = peers.create(settings={"clock": 600})
    guests = [peers.join(ada.room, name) for name in ("Bo", "Cy")]
    ada.start("RWGG")
    tv = devices.tv(f"/{ada.room}/watch", port=wifi.port, fake_clock=True)
    times = tv.page.get_by_role("main").get_by_text(re.compile(r"\d:\d\d$"))
    expect(times).to_have_count(3)

    wifi.go_silent()
    tv.page.clock.run_for(9000)
    expect(tv.lost_link).to_be_visible()
    expect(times).to_have_count(0)
    assert unreadable(tv, smallest_print=SMALLEST_NAME) == []

    wifi.come_back()
    for peer in (ada, *guests):
        peer.disconnect()
    tv.shows("Everyone is away")
    tv.page.clock.run_for(2000)
    expect(times).to_have_text(["10:00"])


def test_the_news_of_a_solver_goes_with_no_further_move(devices, peers):
    ada = peers.create()
    bo, _ = (peers.join(ada.room, name) for name in ("Bo", "Cy"))
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    tv.shows("Waiting for Bo and Cy.")
    bo.do("guess", round=1, turn=1, code="RWGG")
    tv.shows("Bo has just solved it")
    tv.shows("Waiting for Cy.")


def test_a_lone_board_names_only_the_extras_of_whoever_plays_it(devices, peers):
    ada = peers.create()
    peers.join(ada.room, "Bo")
    cy = peers.join(ada.room, "Cy")
    for seat in (2, 3):
        ada.do("allow", seat=seat, extra="hints")
    cy.do("set_role", role="spectator")
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    expect(tv.page.locator(".whole-board > p.muted")).to_have_text("Bo (hints allowed)")

"""Which language the page is in: the browser's, the one chosen, the card's or a big screen's."""

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def choose(tab, language):
    tab.page.locator(".language-switch select").select_option(label=language)


def test_it_follows_the_browser(devices):
    devices.phone("/", locale="es-MX").shows("Aprender")
    devices.phone("/", locale="ja-JP").shows("Learn")


def test_a_choice_made_in_a_game_outlasts_a_reload_and_comes_with_the_card(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    bo.press("Menu")
    choose(bo, "Deutsch")
    bo.shows("1 schwarz")
    bo.page.reload()
    bo.shows("1 schwarz")

    laptop = devices.laptop(f"/#card={bo.card}")
    laptop.touch(laptop.dialog.locator(".primary"))
    laptop.shows("Lernen")


def test_a_big_screen_has_its_own(devices, peers):
    room = peers.create().room
    tv = devices.tv(f"/{room}/watch")
    choose(tv, "Deutsch")
    expect(tv.page.locator("html")).to_have_attribute("lang", "de")
    tv.page.reload()
    tv.shows("Raum")
    tv.duplicate("/").shows("Learn")

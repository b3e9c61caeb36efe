"""A card in the page: showing it, moving it to another device, and sharing a tablet."""

import re

import pytest

from tests.support.results_page import bring_card, follow, listed, play_match, type_card
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

_NOTE_PRINTING = "window.print = () => (window.hasPrinted = true)"


def test_a_card_shows_only_on_request_and_its_qr_code_moves_it(devices, peers, check):
    card = play_match(peers)
    groups = card.replace("-", " ")
    ada = devices.phone(f"/#card={card}", script=_NOTE_PRINTING)
    expect(ada.button("Yes, it is mine")).to_be_visible()
    assert "#" not in ada.page.url
    assert card not in ada.stored()
    check(ada, "a card in a link")
    ada.press("Yes, it is mine")

    ada.press("Save my card")
    expect(ada.button("Show my card")).to_be_visible()
    assert card[:4] not in ada.page.inner_text("body")
    assert ada.scan() == []
    ada.press("Print it")
    assert ada.page.evaluate("hasPrinted")
    ada.page.emulate_media(media="print")
    assert groups in " ".join(ada.page.inner_text("body").split())
    expect(ada.dialog).to_be_hidden()
    ada.page.emulate_media(media="screen")
    ada.press("Show my card")
    expect(ada.dialog).to_contain_text(groups)
    check(ada, "my card")
    ada.dialog.get_by_role("img").scroll_into_view_if_needed()
    (link,) = ada.scan()
    ada.press("Close")
    expect(ada.button("Save my card")).to_be_hidden()
    expect(ada.page.get_by_text(groups)).to_have_count(0)

    laptop = devices.laptop("/")
    laptop.shows(re.compile("Open rooms|No room"))
    laptop.page.goto(link)  # Only what follows the # changes, so nothing is loaded.
    laptop.press("Yes, it is mine")
    follow(laptop, "Your matches")
    expect(listed(laptop)).to_have_count(1)


def test_the_reminder_leaves_the_room_code_in_sight_on_a_phone(devices, peers):
    ada = devices.phone(f"/#card={play_match(peers)}", viewport={"width": 375, "height": 667})
    ada.press("Yes, it is mine")
    expect(ada.button("Save my card")).to_be_in_viewport()
    expect(ada.field("Room code")).to_be_in_viewport()


def test_a_shared_tablet_warns_before_it_loses_a_card_with_results(devices, peers, check):
    first, second = play_match(peers), play_match(peers, names=("Di", "Ed"))
    tablet = devices.phone("/")
    tablet.shows(re.compile("Open rooms|No room"))
    expect(tablet.button("My card")).to_be_hidden()
    tablet.field("Room code").fill(first.replace("-", ""))
    tablet.press("Join")
    assert tablet.page.url.endswith("/")
    bring_card(tablet, first)

    tablet.press("My card")
    tablet.press("I have a card")
    mistyped = second[:-1] + ("C" if second.endswith("D") else "D")
    type_card(tablet, mistyped)
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("mistyped")
    expect(tablet.field("Your card")).to_have_value(mistyped)
    check(tablet, "a mistyped card")
    type_card(tablet, second)
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("This browser's card has results.")
    assert first in tablet.stored()
    tablet.press("Yes, it is mine")
    expect(listed(tablet)).to_contain_text(["Di came first"])

    follow(tablet, "Front page")
    tablet.press("Open a room")
    tablet.field("Name").fill("Ada")
    tablet.press("Open a room")
    expect(tablet.button("Menu")).to_be_visible()
    assert tablet.card == second
    other_tab = tablet.duplicate("/my/matches")
    other_tab.shows("Di came first")
    tablet.page.goto("/")
    tablet.press("My card")
    tablet.press("Not me")
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("This browser's card has results.")
    check(tablet, "not me")
    tablet.press("Forget the card")
    expect(tablet.dialog).to_have_count(0)
    tablet.press("Open a room")
    expect(tablet.field("Name")).to_have_value("")
    assert tablet.stored() == "[{},{}]"
    other_tab.shows("This browser has no card")


def test_a_card_that_another_tab_forgets_can_do_nothing_more(devices, peers):
    tablet = devices.phone("/")
    bring_card(tablet, play_match(peers))
    front_page = tablet.duplicate("/")
    expect(front_page.button("My card")).to_be_visible()
    tablet.press("Delete everything")
    other_tab = tablet.duplicate("/")
    other_tab.press("My card")
    other_tab.press("Not me")
    other_tab.press("Forget the card")
    tablet.shows("This browser has no card")
    tablet.touch(tablet.dialog.get_by_role("button", name="Delete everything"))
    expect(tablet.dialog).to_have_count(0)
    assert "delete_all" not in "".join(tablet.sent)
    expect(front_page.button("My card")).to_be_hidden()

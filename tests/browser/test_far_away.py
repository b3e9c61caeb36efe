"""Inviting a friend who is far away: Share and Copy, and the server's password."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

_SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"
_NO_COPYING = "document.execCommand = () => false"


def pasted(tab):
    tab.page.evaluate("""() => addEventListener("paste", (event) => {
        window.pasted = event.clipboardData.getData("text");
    })""")
    tab.page.keyboard.press("Control+V")
    return tab.page.evaluate("window.pasted")


def test_an_invitation_is_copied_and_shared_over_plain_http(devices, peers, check):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    assert bo.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    bo.press("Show the QR code")
    address = bo.dialog.locator(".address").inner_text()
    bo.press("Copy")
    expect(bo.dialog.locator("[aria-live]").get_by_text("Copied")).to_be_in_viewport()
    expect(bo.button("Copy")).to_be_focused()
    assert pasted(bo) == address
    check(bo, "copied")

    bo.press("Share")
    for name in ("Text message", "E-mail"):
        link = bo.page.get_by_role("link", name=name).get_attribute("href")
        assert parse_qs(urlsplit(link).query)["body"] == [address]
    check(bo, "ways to share")
    assert bo.sideways_scrollers() == []


def test_the_browsers_own_share_sheet_is_used_and_a_failed_copy_is_not_called_one(devices, peers):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}", script=f"{_SHARE_SHEET}; {_NO_COPYING}").enter("Bo")
    bo.press("Show the QR code")
    bo.press("Share")
    assert bo.page.evaluate("window.shared.url") == bo.page.url
    bo.press("Copy")
    expect(bo.page.get_by_label("copy it yourself")).to_have_value(bo.page.url)
    expect(bo.page.get_by_text("Copied")).to_have_count(0)

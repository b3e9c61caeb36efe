"""Inviting a friend who is far away: Share and Copy, and the server's password."""

from urllib.parse import parse_qs, urlsplit

import pytest

from mastermind_client.network.address import Address
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

_SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"
_NO_COPYING = "document.execCommand = () => false"
_COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
PUBLIC = "https://oklahoma-solo-younger-truck.trycloudflare.com"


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


@pytest.fixture
def port(programs):
    """Of a server with a password and a public address."""
    flags = ("--allow-host", "lan.test", "--password", "sesame", "--public-url", PUBLIC)
    return Address.parse(programs.serve(*flags)[1]).port


def open_a_room(tab):
    tab.press("Open a room")
    tab.field("Name").fill("Ada")
    tab.press("Open a room")


def give(tab, password):
    tab.field("Server's password").fill(password)
    tab.touch(tab.button("Continue"))


def test_the_password_is_asked_once_of_the_host_and_never_of_a_guest(devices, port, check):
    ada = devices.phone("/", port=port)
    open_a_room(ada)
    give(ada, "barley")
    expect(ada.page.get_by_role("alert")).to_contain_text("not this server's password")
    expect(ada.field("Server's password")).to_be_focused()
    check(ada, "a wrong password")
    assert "barley" not in ada.stored()

    links = len(ada.sockets)
    ada.page.evaluate(_COME_BACK)  # From the app in which she looked it up.
    ada.until(lambda: len(ada.sockets) > links and sum('"create"' in m for m in ada.sent), 3)
    give(ada, "sesame")
    room = ada.room
    expect(ada.dialog).to_have_count(0)
    ada.until(ada.scan, [f"{PUBLIC}/{room}"])
    ada.press("Copy")
    assert pasted(ada) == f"{PUBLIC}/{room}"
    check(ada, "the waiting room")
    assert ada.sideways_scrollers() == []
    devices.phone(f"/{room}", port=port).enter("Bo")
    tv = devices.tv(f"/{room}/watch", port=port)
    tv.until(tv.scan, [f"{PUBLIC}/{room}"])

    ada.page.goto("/")
    open_a_room(ada)
    assert ada.room != room
    ada.page.goto("/")
    ada.press("My card")
    ada.press("Not me")
    ada.press("Forget the card")
    ada.until(ada.stored, "[{},{}]")


def test_the_daily_is_shared_with_the_public_address(devices, port):
    ada = devices.phone("/daily", port=port)
    ada.shows("guesses left")
    ada.press("Menu")
    ada.press("Give up")
    ada.press("Give up")
    ada.press("Copy")
    assert pasted(ada).endswith(f"X/10\n{PUBLIC}/daily")


def test_someone_without_the_password_can_give_up_and_play_alone(devices, port):
    bo = devices.laptop("/", port=port)
    open_a_room(bo)
    expect(bo.field("Server's password")).to_be_focused()
    bo.page.keyboard.press("Escape")
    expect(bo.dialog.get_by_role("alert")).to_contain_text("you need this server's password")
    bo.press("Close")
    bo.press("Play the computer")
    bo.is_asked("guess")

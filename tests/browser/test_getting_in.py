"""The home page, a room's door, and who is turned away."""

import re

from mastermind_client.network.address import Address
from tests.support.chromium import FOREIGN_NAME, LAN_NAME
from tests.support.tabs import expect

_OPEN_SOCKET = """() => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/v1`);
    socket.onopen = () => resolve("opened");
    socket.onerror = () => resolve("refused");
})"""


def test_the_home_page_lists_rooms_as_they_open(devices, peers):
    bo = devices.phone("/")
    bo.shows(re.compile("Open rooms|No room"))
    unlisted = peers.create("Cy", settings={"unlisted": True})
    ada = peers.create()
    link = bo.page.get_by_role("link", name=ada.room)
    expect(link).to_contain_text("Ada")
    expect(bo.page.get_by_role("link", name=re.compile(unlisted.room))).to_have_count(0)
    bo.touch(link)
    bo.enter("Bo")
    ada.hears("player_joined", name="Bo")


def test_the_code_box_leads_to_an_unlisted_room(devices, peers):
    ada = peers.create(settings={"unlisted": True})
    bo = devices.phone("/")
    bo.field("Room code").fill(f"{ada.room.lower()} ")
    bo.press("Join")
    expect(bo.button("Watch")).to_be_visible()
    bo.enter("Bo")
    ada.hears("player_joined", name="Bo")


def test_a_room_opens_with_the_rules_and_settings_that_were_chosen(devices, peers):
    ada = devices.phone("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.touch(ada.page.get_by_text("Rules and settings"))
    ada.field("Rules").select_option("digits")
    ada.show_more()
    ada.field("Pegs").fill("5")
    ada.field("Rounds").fill("3")
    ada.field("How to play").select_option("coop")
    ada.page.get_by_role("checkbox", name=re.compile("^Hints")).check()
    ada.field("Password").fill("open sesame")
    ada.press("Open a room")
    created = peers.join(ada.room, "Bo", password="open sesame").hears("room_created")
    assert {"preset": "digits", "pegs": 5}.items() <= created["rules"].items()
    assert {"rounds": 3, "mode": "coop", "hints": True}.items() <= created["settings"].items()
    ada.shows(re.compile("^Bo$"))


def test_playing_the_computer_with_a_hint_and_the_review(devices, peers):
    bo = devices.phone("/")
    bo.press("Play the computer")
    bo.use("hint")
    bo.shows("1,296 codes")
    bo.use("hint")
    bo.shows("A best guess is")
    visitor = peers.create()
    visitor.do("list")
    assert bo.room not in [listing["room"] for listing in visitor.hears("rooms")["rooms"]]

    # The secret is random, and one time in 1,296 this guess wins.
    bo.guess("RRYB")
    bo.has_board("RRYB")
    if not bo.view["round"]["over"]:
        bo.use("resign")
        bo.press("Resign")
    bo.use("review")
    expect(bo.dialog).to_contain_text("1,296 to")
    bo.press("Show the details")
    expect(bo.dialog).to_contain_text("Par is 4.34 guesses")


def test_the_computer_breaks_a_code_that_is_set_in_the_browser(devices):
    ada = devices.laptop("/")
    ada.press("Choose the game")
    ada.field("Your role").select_option("maker")
    ada.field("The computer's level").select_option("best")
    ada.press("Play the computer")
    ada.set_code("RRYB")
    ada.shows(re.compile(r"Computer \(best\) wins in"))


def test_a_password_is_asked_for_once(devices, peers):
    ada = peers.create(password="open sesame")
    bo = devices.phone(f"/{ada.room}")
    bo.field("Name").fill("Bo")
    bo.field("Password").fill("open barley")
    bo.press("Play")
    expect(bo.page.get_by_role("alert")).to_contain_text("password")
    expect(bo.field("Name")).to_have_value("Bo")
    bo.field("Password").fill("open sesame")
    bo.enter("Bo")
    bo.page.reload()
    ada.start("RWGG")
    bo.has_board(draft="")


def test_the_big_screen_asks_for_nothing_but_a_password(devices, peers):
    ada = peers.create(password="open sesame")
    tv = devices.tv(f"/{ada.room}/watch")
    tv.field("Password").fill("open sesame")
    expect(tv.field("Name")).to_have_count(0)
    tv.page.keyboard.press("Enter")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_locked_room_says_so_and_can_be_watched(devices, peers):
    ada = peers.create(settings={"locked": True})
    bo = devices.phone(f"/{ada.room}")
    bo.field("Name").fill("Bo")
    bo.press("Play")
    expect(bo.page.get_by_role("alert")).to_contain_text("locked")
    bo.press("Watch")
    ada.hears("presence", spectators=1)


def test_an_unknown_room_says_so_and_offers_the_list(devices):
    devices.allow_error("status of 404")
    bo = devices.phone("/aaaa")
    bo.shows("There is no room AAAA")
    bo.touch(bo.page.get_by_role("link", name="open rooms"))
    expect(bo.button("Play the computer")).to_be_visible()


def test_a_page_under_a_name_that_the_server_does_not_know_is_refused(chromium, address):
    """This is what DNS rebinding gives a foreign site: the server, under the site's own name."""
    port = Address.parse(address).port
    with chromium.new_page() as page:
        page.goto(f"http://{LAN_NAME}:{port}/health")
        assert page.evaluate(_OPEN_SOCKET) == "opened"

        origin = f"http://{FOREIGN_NAME}:{port}"
        assert page.goto(origin).status == 403
        expect(page.locator("body")).to_contain_text("--allow-host")
        page.goto(f"{origin}/health")
        assert page.evaluate(_OPEN_SOCKET) == "refused"

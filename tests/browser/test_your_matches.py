"""Results that outlive their room and the server's address, and choosing and deleting them."""

import contextlib
import datetime
import json
import os
import re
import zipfile

import pytest

from mastermind_client.network.address import Address
from tests.support.chromium import LAN_NAME, Devices
from tests.support.peers import Peers
from tests.support.programs import Programs
from tests.support.results_page import (
    bring_card,
    card_of,
    downloaded,
    follow,
    has_table,
    listed,
    play_match,
    solve,
)
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

SMALL_PHONE = {"width": 320, "height": 568}
MARKUP = "<b>Cy</b>"
RUDE = "Stinker"


class Laptop:
    """A server with a data folder of its own, whose address changes with each start."""

    def __init__(self, chromium, home, stack):
        self._chromium, self._home, self._stack = chromium, home, stack
        self._programs = stack.enter_context(contextlib.closing(Programs()))

    def start(self):
        env = os.environ | {"MASTERMIND_HOME": str(self._home)}
        self.server, address = self._programs.serve(
            "--allow-host", LAN_NAME, "--log-level", "debug", env=env
        )
        self.devices = Devices(self._chromium, Address.parse(address).port)
        self._stack.callback(self.devices.close)
        self.peers = self._stack.enter_context(Peers(address))

    def crash_and_lose_the_rooms(self):
        """A room closes a minute after it is left. This leaves as little of it, with no wait."""
        assert self.devices.faults() == []
        self.devices.close()
        self.server.kill()
        for path in self._home.glob("serve-*"):
            path.unlink()


@pytest.fixture
def laptop(chromium, tmp_path):
    with contextlib.ExitStack() as stack:
        laptop = Laptop(chromium, tmp_path, stack)
        laptop.start()
        yield laptop
        assert laptop.devices.faults() == []


def teach_a_class(laptop):
    """Ada leads a round and bans a pupil. Returns her room, and the file of her card."""
    ada = laptop.devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.page.get_by_role("radio", name=re.compile("^Class ")).check()
    ada.press("Open a room")
    room = ada.room
    bo = laptop.devices.phone("/")
    bo.shows("No room is listed")
    bo.field("Room code").fill(room.lower())
    bo.press("Join")
    bo.enter("Bo")
    cy, rude = (laptop.peers.join(room, name) for name in (MARKUP, RUDE))
    ada.use("start")
    bo.is_asked("guess")
    for pupil in (cy, rude):
        pupil.do("resign", round=1)
    bo.guess("RRYY")
    bo.use("resign")
    bo.touch(bo.dialog.locator(".danger"))
    cy.hears("round_ended")

    laptop.peers.join(room, None, card=ada.card).do("ban", name=RUDE)
    ada.page.goto("/")
    ada.press("Save my card")
    return room, downloaded(ada, "Save it as a file").read_text(encoding="utf-8")


def every_download(tab):
    labels = tab.page.get_by_role("button", name="Download").all_inner_texts()
    return [downloaded(tab, label).read_text(encoding="utf-8") for label in labels]


def test_a_class_outlives_its_room_and_the_servers_address(laptop, check):
    room, saved = teach_a_class(laptop)
    old_link = saved.split()[-1]
    card = old_link.partition("#card=")[2]
    laptop.crash_and_lose_the_rooms()
    laptop.start()

    phone = laptop.devices.phone("/", viewport=SMALL_PHONE)
    bring_card(phone, old_link)
    expect(listed(phone)).to_contain_text([f"Room {room}"])
    phone.shows("for a year")
    check(phone, "the list")
    assert phone.sideways_scrollers() == []
    follow(phone, f"Room {room}")
    has_table(phone, "Bo", MARKUP, "Removed player")
    check(phone, "a match")
    assert all('class="places"' in scroller for scroller in phone.sideways_scrollers())
    board = phone.page.get_by_role("group", name="Bo", exact=True)
    expect(board).to_contain_text(re.compile(r"accuracy \d+"))
    expect(board.get_by_role("img")).to_have_accessible_name("red, red, yellow, yellow")
    phone.touch(board.get_by_role("button", name="Review"))
    expect(phone.dialog).to_contain_text("Codes left: 1,296 to")
    check(phone, "a review")

    ada = laptop.devices.laptop("/")
    requests = []
    ada.page.on("request", lambda request: requests.append(request.url))
    bring_card(ada, card.lower().replace("-", "  "))
    follow(ada, f"Room {room}")
    has_table(ada, "Bo", MARKUP, "Removed player")
    texts = every_download(ada)
    ada.page.go_back()
    follow(ada, "League table")
    expect(ada.page.get_by_role("img", name="Rating after each match")).to_be_visible()
    has_table(ada, MARKUP, "Bo", "Removed player")
    check(ada, "the league")
    texts += every_download(ada)
    assert len(texts) == 5
    assert all("Removed player" in text and RUDE not in text for text in texts)

    laptop.server.pump()
    assert card[:9].lower() not in " ".join([*requests, laptop.server.output]).lower()


def test_a_league_is_made_of_all_the_matches_some_dates_or_the_ticked_ones(devices, peers):
    card = play_match(peers, names=("Di", "Ed"))
    for _ in range(21):
        play_match(peers, card)
    ada = devices.phone("/")
    bring_card(ada, card)
    follow(ada, "All 22 matches")
    ada.shows("22 matches, 44 players")
    ada.page.get_by_role("checkbox", name="Count people of one name as one").check()
    ada.shows("22 matches, 4 players")
    ada.page.reload()
    has_table(ada, "Bo", "Di", "Ed", "Cy")

    ada.page.go_back()
    listed(ada).nth(5).get_by_role("checkbox").check()
    ada.press("Older")
    expect(listed(ada)).to_contain_text(["Bo came first", "Di came first"])
    listed(ada).last.get_by_role("checkbox").check()
    follow(ada, "Di came first")
    has_table(ada, "Di", "Ed")
    ada.page.go_back()
    expect(listed(ada).last.get_by_role("link")).to_be_focused()
    play_match(peers, card, names=("Flo", "Gus"))  # It moves every line, and no tick.
    follow(ada, "2 ticked matches")
    has_table(ada, "Bo", "Di", "Cy", "Ed")

    follow(ada, "Your matches")
    ada.press("Untick all")
    today = datetime.date.today()
    ada.field("To").fill(str(today - datetime.timedelta(days=2)))
    ada.shows("No match was played between those dates.")
    ada.field("To").fill(str(today))
    follow(ada, "All 23 matches")
    ada.shows("23 matches")
    ada.page.goto(f"/my/league?from={today + datetime.timedelta(days=2)}")
    ada.shows("No matches")
    ada.page.goto("/my/league?ticks=mangled")
    follow(ada, "Choose from the list")
    ada.field("To").fill("9999-12-31")
    follow(ada, "League table")
    ada.shows("23 matches")


def test_a_round_stays_chosen_through_a_review_a_reload_and_a_lost_link(devices, peers, wifi):
    owner = peers.create(settings={"rounds": 2})
    bo = peers.join(owner.room, "Bo")
    for number in (1, 2):
        owner.start("RWGG", round=number)
        solve(bo, number, round=number)
    ada = devices.laptop("/", port=wifi.port, fake_clock=True)
    bring_card(ada, card_of(owner))
    follow(ada, "2 rounds")
    ada.press("Review")
    expect(ada.dialog).to_be_visible()
    ada.press("Close")
    ada.press("Later")
    ada.shows("solved in 2")
    ada.press("Review")
    expect(ada.dialog).to_be_visible()
    ada.page.go_back()
    expect(ada.dialog).to_have_count(0)
    expect(ada.page).to_have_url(re.compile("round=2$"))
    ada.page.reload()
    ada.shows("solved in 2")

    devices.allow_error("WebSocket")
    wifi.go_silent()
    ada.press("Earlier")
    ada.page.clock.run_for(9000)
    expect(ada.lost_link).to_be_in_viewport()
    wifi.come_back()
    ada.shows("solved in 1")
    expect(ada.lost_link).to_be_hidden()


def test_results_can_be_downloaded_and_are_deleted_only_after_a_question(devices, peers, check):
    card = play_match(peers, names=("Di", "Ed"))
    play_match(peers, card)
    maker = peers.create("Flo")
    player = peers.join(maker.room, "Ada", card=card)
    maker.start("RWGG")
    solve(player, 2)
    ada = devices.phone("/")
    bring_card(ada, card)
    expect(listed(ada, "Your own games")).to_contain_text(["You broke the code in 2 guesses."])
    with zipfile.ZipFile(downloaded(ada, "Download everything")) as everything:
        assert len(everything.namelist()) == 3

    follow(ada, "Bo came first")
    deleted = ada.page.url
    ada.press("Delete")
    check(ada, "the question before deleting")
    ada.press("Delete")
    expect(listed(ada)).to_contain_text(["Di came first"])
    ada.press("Delete everything")
    ada.press("Cancel")
    ada.page.reload()
    expect(listed(ada)).to_have_count(1)
    follow(ada, "You broke the code")
    ada.shows("solved in 2")
    follow(ada, "Your matches")
    ada.press("Delete everything")
    ada.press("Delete everything")
    ada.shows("None yet.")
    expect(listed(ada, "Your own games")).to_have_count(0)
    ada.page.goto(deleted)
    expect(ada.page.get_by_role("alert")).to_contain_text("deleted")


def test_a_limit_that_has_been_reached_is_the_first_thing_in_the_list(devices, peers):
    def add_a_limit(socket):
        def relay(frame):
            message = json.loads(frame)
            if message["type"] == "kept_list":
                message["notes"].append({"text": "Your card is full.", "tone": "bad"})
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(relay)

    ada = devices.phone("about:blank")
    ada.page.route_web_socket("**/v1", add_a_limit)
    ada.page.goto("/")
    bring_card(ada, play_match(peers))
    expect(ada.page.get_by_role("alert").filter(has_text="Your card is full.")).to_be_in_viewport()

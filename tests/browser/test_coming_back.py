"""Phones sleep. Each mishap leads back to the same seat, with the half-made guess."""

import pytest

from mastermind_client.network.address import Address
from tests.support.chromium import LAN_NAME
from tests.support.peers import Peers
from tests.support.tabs import expect

_SET_VISIBILITY = """(state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_BLOCK_STORAGE = """
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Storage is blocked.", "SecurityError"); },
        });
    }
"""
_STALL_FIRST_SOCKET = """
    const RealSocket = WebSocket;
    window.WebSocket = class {
        readyState = RealSocket.CONNECTING;
        constructor() { window.WebSocket = RealSocket; }
        close() {}
    };
"""


@pytest.fixture(autouse=True)
def failing_links(devices):
    devices.allow_error("WebSocket connection to")
    devices.allow_error("net::ERR_CONNECTION_")
    devices.allow_error("net::ERR_EMPTY_RESPONSE")


def halfway(devices, ada, **options):
    """A phone that has played one guess, and has made half of the next."""
    bo = devices.phone(f"/{ada.room}", **options).enter("Bo")
    ada.start("RWGG")
    bo.guess("BBRR")
    bo.pick("RW")
    bo.has_board("BBRR", draft="RW")
    return bo


def finish(bo, ada):
    """Check that nothing was lost or doubled, by winning from where `halfway` left off."""
    bo.has_board("BBRR", draft="RW")
    bo.guess("GG")
    bo.shows("You got it!")
    expect(bo.lost_link).to_have_count(0)
    assert ada.guesses_scored() == ["BBRR", "RWGG"]
    joined = [event["name"] for event in ada.heard if event["type"] == "player_joined"]
    assert joined == ["Ada", "Bo"]


def test_a_reload(devices, peers):
    ada = peers.create()
    bo = halfway(devices, ada)
    bo.page.reload()
    finish(bo, ada)


def test_back_to_the_home_page_and_forward(devices, peers):
    ada = peers.create()
    bo = devices.phone("/")
    bo.field("Room code").fill(ada.room)
    bo.press("Join")
    expect(bo.button("Watch")).to_be_visible()
    bo.enter("Bo")
    ada.start("RWGG")
    bo.guess("BBRR")
    bo.pick("RW")
    bo.page.go_back()
    expect(bo.button("Play the computer")).to_be_visible()
    bo.page.go_forward()
    finish(bo, ada)


def test_the_back_forward_cache(devices, peers):
    ada = peers.create()
    bo = halfway(devices, ada)
    bo.page.evaluate("window.wasKept = true")
    bo.page.goto("/")
    ada.hears("presence", away=[2])
    # Playwright loses track of a page that comes out of the cache, so this asks Chromium itself.
    session = bo.page.context.new_cdp_session(bo.page)

    def evaluate(expression):
        return session.send("Runtime.evaluate", {"expression": expression})["result"].get("value")

    evaluate("history.back()")
    bo.until(lambda: evaluate("window.wasKept"), True)
    bo.page.keyboard.type("gg\n")
    ada.hears("round_ended", winners=[2])
    assert ada.guesses_scored() == ["BBRR", "RWGG"]


def test_pagehide_hangs_up_and_pageshow_reconnects(devices, peers):
    ada = peers.create()
    bo = halfway(devices, ada)
    bo.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    ada.hears("presence", away=[2])
    bo.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    finish(bo, ada)


def test_unlocking_the_screen_replaces_a_socket_that_still_claims_to_be_open(devices, peers, wifi):
    ada = peers.create()
    bo = halfway(devices, ada, port=wifi.port, fake_clock=True)
    bo.page.evaluate(_SET_VISIBILITY, "hidden")
    wifi.go_silent()
    bo.stop_time()
    bo.page.evaluate(_SET_VISIBILITY, "visible")
    bo.page.clock.run_for(500)
    bo.until(lambda: len(bo.sockets), 2)
    wifi.come_back()
    bo.page.clock.resume()
    finish(bo, ada)


def test_a_silent_link_shows_within_ten_seconds_and_the_page_never_gives_up(devices, peers, wifi):
    ada = peers.create()
    bo = halfway(devices, ada, port=wifi.port, fake_clock=True)
    wifi.go_silent()
    bo.stop_time()
    bo.page.clock.run_for(6_000)
    expect(bo.lost_link).to_be_visible()
    bo.page.clock.run_for("01:00")
    expect(bo.lost_link).to_contain_text("Wi-Fi")
    expect(bo.lost_link).to_contain_text("in your browser")
    wifi.come_back()
    bo.page.clock.resume()
    finish(bo, ada)


@pytest.mark.parametrize("reloads", [False, True], ids=["reconnecting", "reloading"])
@pytest.mark.parametrize("lost", ["guess", "answer"])
def test_a_guess_counts_once_when_it_or_its_answer_is_lost(devices, peers, wifi, lost, reloads):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}", port=wifi.port).enter("Bo")
    ada.start("RWGG")
    bo.has_board(draft="")
    wifi.drops_commands = lost == "guess"
    wifi.drops_answers = True
    bo.guess("BBRR")
    bo.pick("RW")
    if lost == "answer":
        ada.hears("guess_scored", code="BBRR")
    bo.shows("sending")
    if reloads:
        bo.page.goto("about:blank")
    wifi.come_back()
    if reloads:
        bo.page.goto(f"/{ada.room}")
    finish(bo, ada)


def test_a_guess_that_a_pause_overtook_goes_back_in_the_row(devices, peers, wifi):
    ada = peers.create()
    bo = halfway(devices, ada, port=wifi.port)
    wifi.go_silent()
    bo.guess("GG")
    bo.shows("sending")
    ada.do("pause")
    wifi.come_back()
    bo.shows("Paused")
    ada.do("resume")
    bo.has_board("BBRR", draft="RWGG")
    bo.press("Guess")
    bo.shows("You got it!")


def test_a_server_restart(devices, programs):
    server, address = programs.serve("--allow-host", LAN_NAME)
    port = Address.parse(address).port
    with Peers(address) as peers:
        ada = peers.create()
        bo = halfway(devices, ada, port=port)
        server.kill()
        expect(bo.lost_link).to_be_visible()
        programs.serve("--allow-host", LAN_NAME, "--port", port)
        finish(bo, peers.join(ada.room, None, token=ada.hears("seated")["token"]))


def test_chat_with_no_link_says_so_and_keeps_the_board(devices, peers, wifi):
    ada = peers.create()
    bo = halfway(devices, ada, port=wifi.port, fake_clock=True)
    wifi.go_silent()
    bo.stop_time()
    bo.page.clock.run_for(6_000)
    expect(bo.lost_link).to_be_visible()
    bo.say("Hello")
    bo.shows("There is no connection")
    wifi.come_back()
    bo.page.clock.resume()
    bo.press("Board")
    finish(bo, ada)


def test_of_two_tabs_the_older_stops_and_offers_to_play_here(devices, peers):
    ada = peers.create()
    older = halfway(devices, ada, fake_clock=True)
    newer = older.duplicate()
    newer.press("Carry on as Bo")
    newer.has_board("BBRR", draft="RW")
    expect(older.button("Play here")).to_be_visible()

    older.page.evaluate(_SET_VISIBILITY, "visible")
    older.page.clock.run_for(3_000)
    newer.press("Delete")
    newer.pick("W")
    assert (len(older.sockets), len(newer.sockets)) == (1, 1)

    older.press("Play here")
    expect(newer.button("Play here")).to_be_visible()
    finish(older, ada)


def test_the_owner_hands_a_seat_back_to_a_phone_that_lost_its_token(devices, peers):
    ada = peers.create(settings={"rounds": 2})
    before = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    before.guess("RWGG")
    before.shows("You got it!")
    before.page.goto("about:blank")
    ada.hears("presence", away=[2])

    after = devices.phone(f"/{ada.room}").enter("Bo again")
    ada.do("hand_seat", seat=2, to=3)
    after.until(lambda: after.view["seat"], 2)
    after.page.reload()
    ada.start("PPBB", round=2)
    after.guess("PPBB")
    assert ada.hears("match_ended")["standings"] == [
        {"seat": 2, "name": "Bo", "guesses": 2, "place": 1}
    ]

    before.page.goto(f"/{ada.room}")
    before.shows("Your seat is gone")
    expect(before.field("Name")).to_be_visible()


def test_a_browser_that_stores_nothing_keeps_its_seat_until_it_reloads(devices, peers, wifi):
    ada = peers.create()
    bo = halfway(devices, ada, port=wifi.port, script=_BLOCK_STORAGE)
    wifi.come_back()
    bo.until(lambda: len(bo.sockets), 2)
    finish(bo, ada)


def test_a_browser_that_stores_nothing_can_play_the_computer(devices):
    bo = devices.phone("/", script=_BLOCK_STORAGE)
    bo.press("Play the computer")
    bo.guess("RRYB")
    bo.has_board("RRYB")


def test_a_first_socket_that_stalls_is_given_up_for_another(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}", script=_STALL_FIRST_SOCKET, fake_clock=True)
    bo.shows("Connecting")
    bo.page.clock.run_for(6_000)
    bo.enter("Bo")
    ada.hears("player_joined", name="Bo")

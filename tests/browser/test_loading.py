"""Loading the page: what it weighs, and what happens when a file does not come."""

import pytest

from tests.support.club_page import Club
from tests.support.results_page import follow
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

MOST_BYTES = 60_000
MOST_FILES = 6

_GZIPPED_SIZES = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((file) => [file.name, file.encodedBodySize])"""


@pytest.mark.parametrize("way_in", ["the room's address", "the room's code", "solo"])
def test_a_first_visit_takes_under_60_kb_up_to_the_first_guess(devices, peers, way_in):
    ada = peers.create()
    peers.join(ada.room, "Cy")
    bo = devices.phone(f"/{ada.room}" if way_in == "the room's address" else "/")
    if way_in == "the room's code":
        bo.field("Room code").fill(ada.room)
        bo.press("Join")
        expect(bo.button("Watch")).to_be_visible()
    if way_in == "solo":
        bo.press("Play the computer")
    else:
        bo.enter("Bo")
        ada.start("RWGG")
    bo.is_asked("guess")
    bo.pick("RRYY")
    bo.press("Guess")
    bo.has_board("RRYY")
    files = bo.page.evaluate(_GZIPPED_SIZES)
    assert all(size > 0 for _, size in files), files
    assert sum(size for _, size in files) < MOST_BYTES, files
    assert len(files) <= MOST_FILES, files


def weight(tab):
    return sum(size for _, size in tab.page.evaluate(_GZIPPED_SIZES))


@pytest.mark.parametrize("path", ["/learn", "/puzzle", "/train", "/daily", "/assist", "/maker"])
def test_an_activity_comes_up_in_under_60_kb(devices, path):
    ada = devices.phone(path)
    expect(ada.page.locator(".play .board")).to_be_visible()
    assert weight(ada) < MOST_BYTES


def test_the_statistics_come_up_in_under_60_kb(devices):
    ada = devices.phone("/stats")
    ada.shows("No games yet")
    assert weight(ada) < MOST_BYTES


def test_a_challenge_takes_under_60_kb_up_to_its_code_and_up_to_the_first_guess(devices):
    ada = devices.phone("/challenge")
    ada.pick("RWGG")
    assert weight(ada) < MOST_BYTES
    ada.field("Your name").fill("Ada")
    ada.press("Make the link")
    ada.shows("Nobody has played yet.")
    bo = devices.phone(ada.page.url)
    bo.field("Your name").fill("Bo")
    bo.press("Play")
    bo.pick("RRYY")
    bo.press("Guess")
    bo.shows("9 guesses left")
    assert weight(bo) < MOST_BYTES


def test_a_club_member_takes_under_60_kb_from_their_card_to_the_first_guess(devices, peers):
    club = Club(peers, "Bo")
    ada = club.open_room()
    bo = club.as_member(devices.phone, "Bo")
    follow(bo, "Go to room")
    expect(bo.button("Menu")).to_be_visible()
    ada.start("RWGG")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    assert weight(bo) < MOST_BYTES


def test_homework_takes_under_60_kb_from_a_card_to_the_first_guess(devices, peers):
    club = Club(peers, "Bo")
    club.set_homework("For Friday", {"type": "code", "rules": {}})
    bo = club.as_member(devices.phone, "Bo")
    follow(bo, "For Friday")
    follow(bo, "^1")
    bo.guess("RRYY")
    assert weight(bo) < MOST_BYTES


def test_a_game_needs_no_further_file(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    bo.page.route("**/static/*", lambda route: route.abort())
    ada.start("RWGG")
    bo.guess("RWGG")
    bo.shows("You got it!")


def trouble(tab):
    return tab.page.get_by_role("alert").filter(has_text="Trying again")


class Outage:
    """From the first request for one file on, nothing reaches the server until `end`."""

    def __init__(self, tab, file):
        self.checks = 0
        """How often the page has asked in vain whether the server is back."""
        self._file = file
        self._has_begun = False
        self._page = tab.page
        tab.page.route("**/*", self._route)

    def end(self):
        self._page.unroute("**/*")

    def _route(self, route):
        self._has_begun |= self._file in route.request.url
        if self._has_begun:
            self.checks += route.request.method == "HEAD"
            route.abort()
        else:
            route.continue_()


@pytest.mark.parametrize(
    ("path", "file", "text"),
    [
        ("/{room}", "page.js", "Watch"),
        ("/", "page.css", "Play the computer"),
        ("/{room}/watch", "chunk-", "Ada"),
        ("/{room}/watch", "/screen-", "Ada"),
        ("/my/matches", "results.css", "This browser has no card"),
    ],
)
def test_a_server_that_drops_during_loading_is_waited_for(devices, peers, path, file, text):
    devices.allow_error("ERR_FAILED")
    bo = devices.phone("about:blank", fake_clock=True)
    outage = Outage(bo, file)
    bo.page.goto(path.format(room=peers.create().room))
    expect(trouble(bo)).to_be_in_viewport()

    def checks_after_a_while():
        bo.page.clock.run_for(3000)
        return outage.checks > 1

    bo.until(checks_after_a_while, True)
    expect(trouble(bo)).to_be_in_viewport()
    outage.end()
    bo.shows(text)
    expect(trouble(bo)).to_be_hidden()


def test_a_part_that_an_upgrade_has_taken_away_brings_the_new_page(devices):
    devices.allow_error("status of 404")
    bo = devices.phone("about:blank")
    bo.page.route("**/screen-*", lambda route: route.fulfill(status=404), times=1)
    bo.page.goto("/my/matches")
    expect(trouble(bo)).to_be_in_viewport()
    bo.shows("This browser has no card")
    expect(trouble(bo)).to_be_hidden()


def test_a_file_that_is_only_late_is_used_when_it_comes(devices):
    held = []
    bo = devices.phone("about:blank", fake_clock=True)
    bo.page.route("**/page.js", lambda route: held.append(route))
    bo.page.route("**/", lambda route: None if route.request.method == "HEAD" else route.fallback())
    bo.page.goto("/", wait_until="commit")
    bo.until(lambda: len(held), 1)
    bo.page.clock.run_for(8000)
    expect(trouble(bo)).to_be_in_viewport()
    held[0].continue_()
    bo.shows("Play the computer")
    expect(trouble(bo)).to_be_hidden()


def test_the_front_page_asks_again_for_its_catalog(devices):
    devices.allow_error("ERR_FAILED")
    bo = devices.phone("about:blank")
    bo.page.route("**/catalog.json", lambda route: route.abort(), times=1)
    bo.page.goto("/")
    bo.press("Open a room")
    expect(bo.dialog).to_contain_text("Two people")


def test_no_other_script_that_is_written_into_the_page_runs(devices):
    devices.allow_error("Content Security Policy")
    bo = devices.phone("/")
    bo.page.evaluate("""() => {
        const script = document.createElement("script");
        script.textContent = "window.hasRun = true";
        document.body.append(script);
    }""")
    assert bo.page.evaluate("'hasRun' in window") is False

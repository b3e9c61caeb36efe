"""Every screen, in a language with longer words: nothing is left in English, and nothing is cut."""

import calendar
import contextlib
import json
import os
import re
from functools import partial

import pytest

from tests.support.clipping import cut_text, unreadable
from tests.support.club_page import Club
from tests.support.made_up import CODE, english_in, made_up
from tests.support.playing import solution_of
from tests.support.programs import Programs
from tests.support.results_page import card_of, play_match, solve
from tests.support.tabs import Tab, expect

pytestmark = pytest.mark.timeout(300)

LONG_NAME = "Maximiliane"
NAMES = ("Mastermind", "Ada", "Bo", "Cy", "Di", LONG_NAME, "Ms", "Class", "Friday")
# The browser writes the dates, and it has no such language.
DATES = (*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr)
SMALLEST_PRINT = 10

_WORDS = """() => {
    const NOT_WORDS = "script, style, noscript, code, .address, .language-switch option";
    const found = [document.title];
    const read = (node) => {
        if (node instanceof Text) {
            found.push(node.data);
        } else if (!node.matches?.(NOT_WORDS)) {
            for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) {
                found.push(node.getAttribute?.(name) ?? "");
            }
            (node.shadowRoot ?? node).childNodes.forEach(read);
        }
    };
    read(document.body);
    return [...new Set(found.map((text) => text.replace(/http:\\S+|--[a-z]+/g, "").trim()))];
}"""


class Reader(Tab):
    """It is told in English what to find, and looks for that in the made-up language."""

    activity = None
    """The latest `activity` reply."""

    def button(self, name):
        return super().button(made_up(name))

    def field(self, label):
        return super().field(made_up(label))

    def shows(self, text):
        super().shows(made_up(text))

    def sees(self, selector):
        expect(self.page.locator(selector).filter(visible=True).first).to_be_visible()

    def tap(self, selector):
        self.touch(self.page.locator(selector).filter(visible=True).first)

    def unfold(self):
        self.sees("details")
        self.page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)")

    def type_row(self, code):
        self.sees(".palette")
        self.page.keyboard.type(f"{code}\n")

    def close_sheet(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def _receive(self, frame):
        if json.loads(frame)["type"] == "activity":
            self.activity = json.loads(frame)
        super()._receive(frame)


class Tour:
    """Opens devices in the made-up language, and notes what is wrong with their screens."""

    def __init__(self, devices):
        self.phone = partial(devices.phone, kind=Reader, locale=CODE)
        self.tv = partial(devices.tv, kind=Reader, locale=CODE)
        self.faults = {}
        """The first screen that had each."""

    def look(self, tab, screen, selector="main"):
        """Waits for something that the screen has."""
        tab.sees(selector)
        if tab.page.locator(".big-screen").count():
            faults = unreadable(tab, smallest_print=SMALLEST_PRINT)
        else:
            faults = cut_text(tab)
        for text in tab.page.evaluate(_WORDS):
            if english_in(text, allowed=NAMES + DATES):
                faults.append(f'"{text}" has English')
        for fault in faults:
            self.faults.setdefault(fault, screen)

    def look_at_sheet(self, tab, button, selector=".sheet-body"):
        tab.press(button)
        self.look(tab, button, f"dialog {selector}")
        tab.close_sheet()

    def look_at_action(self, tab, word):
        tab.use(word)
        self.look(tab, word, "#sheet")
        tab.close_sheet()


@pytest.fixture(scope="module")
def address(tmp_path_factory, made_up_folder):
    """A server that has the made-up language, in place of the one that the other tests share."""
    from tests.support.chromium import LAN_NAME

    folders = {
        "MASTERMIND_HOME": str(tmp_path_factory.mktemp("server")),
        "MASTERMIND_CATALOGS": str(made_up_folder),
    }
    with contextlib.closing(Programs()) as programs:
        yield programs.serve("--allow-host", LAN_NAME, env=os.environ | folders)[1]


@pytest.fixture
def tour(devices):
    tour = Tour(devices)
    yield tour
    report = "\n".join(f"{screen}: {fault}" for fault, screen in tour.faults.items())
    assert not report, report


def with_card(tour, path, card):
    tab = tour.phone(f"{path}#card={card}")
    tour.look(tab, "a card's link", "dialog .primary")
    tab.tap("dialog .primary")
    expect(tab.dialog).to_have_count(0)
    return tab


def test_the_front_page_and_the_door(tour, devices, peers):
    ada = peers.create(password="open sesame")
    bo = tour.phone("/")
    tour.look(bo, "the front page", ".room-list")
    for form in ("Choose the game", "Pass and play", "Open a room"):
        bo.press(form)
        bo.unfold()
        tour.look(bo, form)
        bo.close_sheet()
    tour.look_at_sheet(bo, "How to play")
    tour.look_at_sheet(bo, "Colors and shapes")
    bo.press("I have a card")
    bo.field("Your card").fill("1234")
    bo.press("Use this card")
    tour.look(bo, "a mistyped card", "dialog .bad")

    bo.page.goto(f"/{ada.room}")
    bo.field("Name").fill("Bo")
    bo.press("Play")
    tour.look(bo, "the door", "[role=alert]")
    bo.field("Password").fill("open sesame")
    bo.press("Play")
    tour.look(bo, "the waiting room", ".waiting")
    bo.press("Menu")
    bo.press("My card")
    bo.press("Show my card")
    tour.look(bo, "my card", ".card-face")
    ada.do("remove", seat=bo.view["seat"])
    tour.look(bo, "removed", ".outside")
    bo.page.goto(f"/{peers.create().room}")
    tour.look_at_sheet(bo, "Not me", ".danger")
    bo.field("Name").fill("Cy")
    bo.press("Play")
    bo.shows("No, I am someone else")
    tour.look(bo, "another name at the door")

    devices.allow_error("status of 404")
    bo.page.goto("/AAAA")
    tour.look(bo, "an unknown room", ".outside [role=alert]")


def test_a_lost_link(tour, devices, peers, wifi):
    devices.allow_error("WebSocket")
    bo = tour.phone(f"/{peers.create().room}", port=wifi.port).enter("Bo")
    wifi.switch_off()
    tour.look(bo, "a lost link", ".link-trouble small")


def test_waiting_for_a_puzzle_leaves_its_header_in_sight(tour):
    bo = tour.phone("/")
    bo.page.route_web_socket("**/v1", lambda never_answered: None)
    bo.page.goto("/puzzle")
    bo.sees(".thinking")
    header, note = (bo.page.locator(each).bounding_box() for each in ("header", ".thinking"))
    assert note["y"] >= header["y"] + header["height"]


def test_a_match_on_a_phone_and_the_big_screen(tour, peers):
    ada = peers.create(settings={"rounds": 2, "clock": 600, "hints": True})
    cy = peers.join(ada.room, "Cy")
    bo = tour.phone(f"/{ada.room}").enter("Bo")
    tv = tour.tv(f"/{ada.room}/watch")
    tour.look(tv, "the gathering", ".qr")

    ada.start("RWGG")
    tour.look(bo, "the first guess", ".palette")
    bo.type_row("RRYY")
    cy.do("guess", round=1, turn=1, code="BBGG")
    bo.sees(".played")
    bo.use("hint")
    bo.sees(".hint")
    bo.use("facts")
    tour.look(bo, "a hint and the facts", ".fact-grid")
    tour.look(tv, "a race", ".played")
    tour.look_at_sheet(bo, "Menu")
    for word in ("hold", "cross", "resign"):
        tour.look_at_action(bo, word)
    bo.type_row("RRRR")
    bo.sees(".played:nth-child(2)")
    bo.type_row("RWGG")
    tour.look(tv, "a solver", ".result")
    tour.look(bo, "waiting for the others", ".result")
    cy.do("resign", round=1)
    tour.look(bo, "the result", "[data-state=revealed]")
    tour.look(tv, "the reveal", ".reveal")

    bo.use("review")
    bo.tap("#sheet .choices button")
    tour.look(bo, "the review", ".try-again")
    bo.press("Show the details")
    tour.look(bo, "the review's details")
    bo.press("Hide the details")
    bo.tap(".try-again")
    tour.look(bo, "trying again", "dialog .palette")
    ada.do("present", seat=bo.view["seat"], step=2)
    tour.look(bo, "news over a sheet", ".round-news")
    bo.press("Go there")
    tour.look(bo, "a presentation", ".remarks p")
    tour.look(tv, "a presentation", ".remarks p")

    ada.start("RWGG", round=2)
    ada.do("pause")
    tour.look(bo, "a pause", ".paused")
    ada.do("resume")
    solve(cy, 2, round=2)
    ada.do("end_round", round=2)
    tour.look(bo, "the podium", ".awards")
    tour.look(tv, "the podium", ".awards .peg")
    lucky, plain = (tv.page.locator(f"{each} .peg").first for each in (".awards", ".result"))
    expect(lucky).to_have_css("color", plain.evaluate("(peg) => getComputedStyle(peg).color"))
    bo.press("Chat")
    tour.look(bo, "the panel", ".chat")


def test_a_crowd_on_the_big_screen(tour, peers):
    ada = peers.create(settings={"show_pegs": True})
    pupils = [peers.join(ada.room, f"Cy {number}") for number in range(14)]
    tv = tour.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    solve(pupils[0], 3)
    pupils[1].do("guess", round=1, turn=1, code="RRYY")
    tour.look(tv, "a crowd", ".lane[data-solved]")
    ada.do("end_round", round=1)
    tour.look(tv, "a crowd's scores", ".reveal")


def test_leading_teams(tour, peers):
    founder = peers.create("Di", role="spectator", settings={"teams": 2, "rounds": 2})
    ada = with_card(tour, f"/{founder.room}", card_of(founder))
    ada.tap(".outside .primary")
    pupils = [peers.join(founder.room, name) for name in ("Cy", "Ada")]
    bo = tour.phone(f"/{founder.room}").enter("Bo")
    tv = tour.tv(f"/{founder.room}/watch")
    tour.look(tv, "the line-up", ".line-up")
    tour.look(ada, "a leader's waiting room", ".team")
    ada.use("settings")
    ada.unfold()
    tour.look(ada, "the settings")
    ada.close_sheet()
    ada.press("Menu")
    tour.look_at_sheet(ada, "Invite", ".qr")
    for word in ("move", "allow", "ban"):
        tour.look_at_action(ada, word)

    ada.use("start")
    pupils[0].hears("code_set")
    pupils[0].do("guess", round=1, turn=1, code="RRYY")
    tour.look(bo, "a team's board", ".played")
    tour.look(ada, "every board", ".played")
    tour.look(tv, "teams at play", ".played")
    tour.look_at_sheet(ada, "Menu")
    tour.look_at_action(ada, "settings")
    ada.use("end")
    tour.look(ada, "a warning", "#sheet")
    ada.tap("#sheet .danger")
    for tab in (ada, bo, tv):
        tour.look(tab, "the teams' result", ".result")
    tour.look_at_action(ada, "summary")


@pytest.mark.parametrize(
    ("mode", "rules"), [("duel", {"clues": "places"}), ("coop", {"preset": "bulls"})]
)
def test_other_ways_to_play(tour, peers, mode, rules):
    ada = peers.create(role="breaker", rules=rules, settings={"mode": mode})
    bo = tour.phone(f"/{ada.room}").enter("Bo")
    tv = tour.tv(f"/{ada.room}/watch")
    ada.do("start")
    tour.look(bo, "the first move", ".palette")
    if mode == "duel":
        ada.do("set_code", round=1, code="RWGG")
        bo.type_row("BBYP")
        bo.is_asked("guess")
    bo.type_row("RRYY" if mode == "duel" else "1234")
    for tab in (bo, tv):
        tour.look(tab, f"{mode}, in play", ".played, .proposals")
    ada.do("end_round", round=1)
    for tab in (bo, tv):
        tour.look(tab, "the result", ".result")


def test_one_device_and_the_statistics(tour):
    bo = tour.phone("/stats")
    tour.look(bo, "no statistics", "#invitation-title")
    bo.page.goto("/")
    bo.press("Pass and play")
    for place, name in enumerate(("Ada", "Bo"), 1):
        bo.field(f"Player {place}").fill(name)
    bo.press("Pass and play")
    tour.look(bo, "the cover", ".cover")

    bo.page.goto("/?play")
    bo.type_row("RRYY")
    tour.look(bo, "playing the computer", ".played")
    bo.use("resign")
    bo.tap("#sheet .danger")
    tour.look(bo, "a solo result", ".ways-on")

    bo.page.goto("/daily")
    bo.type_row("RRYY")
    tour.look(bo, "the daily code", ".played")
    bo.press("Menu")
    tour.look(bo, "an activity's menu", "dialog")
    bo.tap("dialog .danger")
    tour.look(bo, "giving up", "dialog [autofocus]")
    bo.tap("dialog .danger")
    bo.press("Share")
    tour.look(bo, "sharing", ".share-answer a")
    bo.page.goto("/stats")
    tour.look(bo, "the statistics", ".calendar")
    bo.tap(".lines a")
    tour.look(bo, "a replay", ".replay")


def test_the_activities(tour):
    bo = tour.phone("/learn")
    bo.tap(".taps button")
    tour.look(bo, "a lesson", ".just-said")
    bo.press("Lessons")
    tour.look(bo, "the lessons", ".choice-list")
    bo.tap(".choice-list li:nth-child(2) button")
    tour.look(bo, "scoring a row", ".tap-row:nth-child(2)")

    for path in ("/train", "/puzzle"):
        bo.page.goto(path)
        bo.tap("[data-subject=hint]")
        tour.look(bo, path, ".hint")
        bo.type_row(solution_of(bo.activity["board"]))
        tour.look(bo, f"{path}, solved", "[data-state=revealed]")
    bo.press("Menu")
    bo.press("Print a worksheet")
    bo.unfold()
    tour.look(bo, "a worksheet's form")
    bo.press("Make it")
    bo.shows("Your worksheet is ready")
    tour.look(bo, "a worksheet")

    for path in ("/assist", "/maker"):
        bo.page.goto(path)
        tour.look(bo, path, ".taps")
        bo.tap(".taps button")
        tour.look(bo, f"{path}, after a clue", ".played")
    tour.look_at_sheet(bo, "New", "select")


def test_challenges_and_kept_matches(tour, peers):
    ada = with_card(tour, "/my/matches", play_match(peers, play_match(peers)))
    tour.look(ada, "your matches", ".lines")
    ada.tap(".lines a")
    tour.look(ada, "a match", ".small-board")
    ada.page.goto("/my/league")
    tour.look(ada, "the league", ".places")

    ada.page.goto("/challenge")
    ada.sees(".palette")
    ada.page.keyboard.type("RWGG")
    tour.look(ada, "a new challenge")
    ada.field("Your name").fill("Ada")
    ada.press("Make the link")
    tour.look(ada, "a challenge's link", ".qr")
    bo = tour.phone(ada.page.url)
    tour.look(bo, "an invitation", ".invited")
    bo.field("Your name").fill("Bo")
    bo.press("Play")
    bo.type_row("RWGG")
    tour.look(bo, "a challenge, solved", "[data-state=revealed]")
    bo.page.goto(ada.page.url)
    tour.look(bo, "a challenge's results", ".places")


def test_a_club(tour, peers):
    club = Club(peers, "Bo", "Cy", LONG_NAME)
    club.set_homework("Friday", {"type": "code", "rules": {}}, {"type": "lesson", "lesson": 1})
    room = club.open_room(settings={"rounds": 1})
    cy = peers.join(room.room, "Cy", card=club.cards["Cy"])
    room.start("RWGG")
    solve(cy, 2)

    bo = with_card(tour, "/", club.cards[LONG_NAME])
    tour.look(bo, "a member's front page", ".my-club")
    bo.tap(".my-club [href*=homework]")
    tour.look(bo, "a member's homework", ".club")
    bo.page.goto(f"/{room.room}")
    tour.look(bo, "a club's door", ".outside .primary")

    ada = with_card(tour, club.path, club.card)
    ada.sees(".tabs")
    to_visit, visited = [club.path], set()
    while to_visit:
        path = to_visit.pop()
        kind = re.sub(r"/\w*\d[\w-]*", "/N", path.removeprefix(club.path))
        if kind not in visited:
            visited.add(kind)
            ada.page.goto(path)
            tour.look(ada, f"the club's page {kind}", ".club")
            links = ada.page.locator(f'.club a[href^="{club.path}"]')
            to_visit += links.evaluate_all("(links) => links.map((link) => link.pathname)")
    ada.page.goto(f"{club.path}/homework")
    tour.look_at_sheet(ada, "Set homework")
    ada.page.goto(f"/{room.room}")
    ada.tap(".outside .primary")
    ada.press("Menu")
    tour.look_at_sheet(ada, "Class list", ".club-grid")
    ada.page.goto("/club")
    ada.field("Name of the club or class").fill("Class")
    ada.field("Your name").fill("Ada")
    ada.field("Names, one on each line").fill("Bo\nBo\nCy")
    ada.press("Check the names")
    tour.look(ada, "a new club", ".preview")
    ada.press("Make the club")
    ada.press("Print the cards")
    ada.shows("Ready to print")
    tour.look(ada, "printed cards")

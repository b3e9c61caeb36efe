"""The front page: what is in sight, where the rest is, and the ways there and back."""

import re

from tests.support.tabs import expect

LINKS = {
    "Learn": "/learn",
    "Today's code": "/daily",
    "Send a challenge": "/challenge",
    "Puzzles": "/puzzle",
    "Training": "/train",
    "Let the computer guess your code": "/maker",
    "Help at a real board": "/assist",
    "Statistics": "/stats",
}


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def has_in_sight(tab, *, first):
    main = tab.page.get_by_role("main")
    expect(main.locator("a, button").first).to_have_accessible_name(first)
    links = [link(main, name) for name in ("Learn", "Today's code", "Send a challenge")]
    buttons = [tab.button(name) for name in ("Play the computer", "Join", "Open a room")]
    for control in (*links, *buttons, tab.field("Room code")):
        expect(control).to_be_in_viewport(ratio=1)


def test_a_newcomer_is_offered_the_lessons_and_a_player_the_ways_on(devices, check):
    bo = devices.phone("/")
    has_in_sight(bo, first="Learn")
    for name, path in LINKS.items():
        expect(link(bo.page, name)).to_have_attribute("href", path)
    bo.press("Colors and shapes")
    bo.press("Close")

    bo.press("Play the computer")
    bo.has_board(draft="")
    expect(link(bo.page, "Puzzles")).to_have_count(0)
    bo.guess("RRYB")  # The secret is random, and one time in 1,296 this wins.
    bo.has_board("RRYB")
    bo.use("resign")
    bo.press("Resign")
    expect(link(bo.page, "Today's code")).to_be_in_viewport()
    check(bo, "a finished game")
    bo.press("Menu")
    for name in ("Today's code", "Learn", "Puzzles", "Statistics"):
        expect(link(bo.dialog, name)).to_have_attribute("href", LINKS[name])
    check(bo, "its menu")
    bo.touch(link(bo.dialog, "Front page"))
    expect(bo.page.get_by_role("heading", level=1)).to_be_focused()
    has_in_sight(bo, first="Play the computer")
    way_back = bo.page.get_by_role("link", name="Back to your game")
    expect(way_back).to_have_count(0)

    bo.press("Play the computer")
    bo.pick("RW")
    bo.press("Menu")
    bo.touch(link(bo.dialog, "Front page"))
    expect(bo.button("Save my card")).to_be_in_viewport()
    has_in_sight(bo, first="Play the computer")
    check(bo, "the front page at its fullest")
    bo.touch(way_back)
    bo.has_board(draft="RW")


def test_back_closes_a_form_which_keeps_what_was_typed(devices):
    ada = devices.laptop("/")
    opener = ada.page.get_by_role("main").get_by_role("button", name="Open a room")
    opener.press("Enter")
    expect(ada.field("Name")).to_be_visible()
    ada.page.keyboard.press("Tab")
    ada.page.keyboard.type("Ada")
    ada.page.get_by_role("radio", name=re.compile("^Class ")).check()
    ada.page.go_back()
    expect(ada.dialog).to_have_count(0)
    expect(opener).to_be_focused()

    ada.touch(opener)
    expect(ada.field("Name")).to_have_value("Ada")
    ada.press("Open a room")
    expect(ada.button("Menu")).to_be_attached()
    assert [player["role"] for player in ada.view["players"]] == ["spectator"]


def test_older_rooms_are_folded_away_and_a_door_leads_back(devices, peers):
    rooms = [peers.create().room for _ in range(5)]
    bo = devices.phone("/")
    bo.shows(rooms[-1])
    oldest = bo.page.get_by_role("link", name=rooms[0])
    expect(oldest).to_be_hidden()
    bo.touch(bo.page.locator("summary:not([aria-disabled])", has_text="More rooms"))
    bo.touch(oldest)
    expect(bo.button("Watch")).to_be_visible()
    bo.touch(bo.page.get_by_role("link", name="front page"))
    has_in_sight(bo, first="Learn")


def test_chromium_reads_the_manifest_under_the_security_policy(devices):
    bo = devices.phone("/")
    found = bo.page.context.new_cdp_session(bo.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["name"]) == ([], "Mastermind")

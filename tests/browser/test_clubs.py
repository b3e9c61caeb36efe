"""Running a club in the page: its roster, its cards, its homework and its leaders."""

import re

import pytest

from tests.support.club_page import HOSTILE, Club, say_it_is
from tests.support.results_page import downloaded, follow, has_table, type_card
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def names_read(tab):
    return tab.page.get_by_role("list", name="The names that were read").get_by_role("listitem")


def give_file(tab, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    tab.page.get_by_label("Or a file").set_input_files(file)


def test_pasted_names_become_cards_that_sign_a_pupil_in(devices, check):
    ada = devices.laptop("/")
    follow(ada, "Run a club or class")
    ada.field("Name of the club or class").fill("Class 5b")
    ada.field("Your name").fill("Ms Ada")
    ada.field("Names, one on each line").fill(f"Zoë\n{HOSTILE}\nZoë\n")
    ada.press("Check the names")
    expect(names_read(ada)).to_have_text(["Zoë", HOSTILE, re.compile("Zoë.*2")])
    check(ada, "a new club")
    ada.press("Make the club")
    ada.shows("Your own card is your only key to the club.")
    check(ada, "a leader's first page")
    ada.press("Print the cards")
    ada.shows("Ready to print")
    ada.page.emulate_media(media="print")
    expect(ada.page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    links = ada.scan()
    assert len(set(links)) == 3

    pupil = devices.phone(links[0])
    expect(pupil.page.get_by_role("dialog", name="Is this you?")).to_contain_text("Class 5b")
    assert "#" not in pupil.page.url
    check(pupil, "is this you")
    pupil.press("Yes")
    pupil.shows("Hello,")
    expect(pupil.button("Save my card")).to_have_count(0)


def test_a_file_is_shown_before_anyone_is_added(devices, peers, check):
    ada = Club(peers, "Bo").as_leader(devices.phone, "/members")
    ada.press("Add members")
    give_file(ada, "photo.csv", bytes(256_001))
    ada.shows("too large")
    padding = b"\n" * 3000  # The names then come in a second piece.
    give_file(ada, "class.csv", padding + b"Bo;Ines Lind\nCy Dahl;Jon Moe\nDi Berg;Kay Ness\n")
    ada.shows("More than one column")
    expect(ada.page.get_by_role("radio", checked=True)).to_have_count(0)
    check(ada, "a roster in doubt")
    ada.touch(ada.page.get_by_role("radio").first)
    expect(names_read(ada)).to_have_text(["Cy Dahl", "Di Berg"])
    ada.touch(ada.page.get_by_role("checkbox"))
    expect(names_read(ada)).to_have_count(3)
    ada.press("Add them")
    ada.shows("4 members")
    check(ada, "the members")

    follow(ada, "Cy Dahl")
    ada.press("Rename")
    ada.field("Name").fill("")
    ada.press("OK")
    expect(ada.dialog.get_by_role("alert")).to_contain_text("cannot be empty")
    ada.field("Name").fill(HOSTILE)
    ada.press("OK")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    ada.press("Remove from the club")
    ada.shows("Are you sure?")
    ada.press("Remove from the club")
    ada.shows("3 members")


def test_homework_is_set_done_and_seen(devices, peers, check):
    club = Club(peers, "Bo", HOSTILE)
    bo = club.as_member(devices.phone, "Bo")
    ada = club.as_leader(devices.phone, "/homework")
    ada.press("Set homework")
    ada.press("Set it")
    ada.shows("There is nothing to do yet.")
    ada.field("Title, if you like").fill("For Friday")
    ada.field("Games").fill("2")
    check(ada, "new homework")
    ada.press("Set it")
    ada.shows("Done by 0 of 2.")
    ada.press("OK")
    follow(ada, "For Friday")

    follow(bo, "For Friday")
    bo.shows("Not started")
    check(bo, "a member's homework")
    follow(bo, "^1")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    follow(bo, "The homework")
    bo.shows("1 guess")

    has_table(ada, "Bo", HOSTILE)
    ada.shows("Begun")
    check(ada, "the grid")
    assert all("club-grid" in scroller for scroller in ada.sideways_scrollers())
    follow(ada, "^Bo$")
    expect(ada.page.get_by_role("group", name="Bo")).to_be_visible()
    check(ada, "a member's attempts")
    ada.page.goto(f"{club.path}/progress")
    assert downloaded(ada, "Download for Excel (.xlsx)").read_bytes().startswith(b"PK")


def test_only_an_invitation_makes_a_stranger_a_leader(devices, peers, check):
    club = Club(peers, "Bo")
    cy = devices.phone(f"{club.path}/members")
    cy.shows("Your card lets you in.")
    cy.press("I have a card")
    type_card(cy, club.cards["Bo"])
    say_it_is(cy, "Bo")
    cy.shows("Only a leader")
    check(cy, "a page that is refused")

    ada = club.as_leader(devices.laptop, "/members")
    ada.press("Add a leader")
    ada.field("Their name").fill("Mr Di")
    ada.press("OK")
    ada.shows("An invitation for Mr Di")
    check(ada, "an invitation")
    (link,) = ada.scan()
    di = devices.phone(link)
    expect(di.button("Become a leader")).to_be_visible()
    assert "#" not in di.page.url
    check(di, "being invited")
    di.press("Become a leader")
    expect(di.button("Open a room")).to_be_visible()

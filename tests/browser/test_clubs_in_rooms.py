"""A club's lesson in the page: who gets into its room, and a tablet that pupils share."""

import pytest

from tests.support.club_page import HOSTILE, Club, say_it_is
from tests.support.results_page import follow, has_table, type_card
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def test_a_leader_opens_a_room_and_lets_in_a_pupil_who_has_no_card(devices, peers, check):
    club = Club(peers, "Bo", HOSTILE)
    bo = club.as_member(devices.phone, "Bo")
    ada = club.as_leader(devices.laptop)
    ada.press("Open a room")
    room = ada.room
    bo.shows(f"Go to room {room}")
    check(bo, "a member's front page")
    follow(bo, f"Go to room {room}")
    expect(bo.button("Menu")).to_be_visible()

    cy = devices.phone(f"/{room}")
    cy.shows("This room is for the members of a club.")
    expect(cy.field("Name")).to_have_count(0)
    check(cy, "a club's door")
    check(ada, "a leader's waiting room")
    ada.press("Class list")
    has_table(ada, HOSTILE)
    check(ada, "the class list")
    ada.press(f"Let in: {HOSTILE}")
    ada.shows(f"A card for {HOSTILE}")
    check(ada, "a lent card")
    (link,) = [text for text in ada.scan() if "#card=" in text]
    cy.press("I have a card")
    type_card(cy, link)
    say_it_is(cy, HOSTILE)
    cy.press(f"Play as {HOSTILE}")
    ada.shows("Everyone is here")


def test_a_big_screen_gets_in_only_by_its_own_link(devices, peers):
    club = Club(peers, "Bo")
    owner = club.open_room()
    peers.join(owner.room, "Bo", card=club.cards["Bo"])
    ada = club.as_leader(devices.laptop)
    link = ada.page.get_by_role("link", name="Big screen").get_attribute("href")
    key = link.partition("#key=")[2]
    tv = devices.tv(f"/{owner.room}/watch")
    tv.shows(f"Cannot enter room {owner.room}")
    tv.page.goto(link)
    tv.shows("Bo")
    assert key not in tv.page.url + tv.page.content()
    tv.page.reload()
    tv.shows("Bo")


def test_a_shared_tablet_goes_to_the_next_pupil_in_every_tab(devices, peers):
    club = Club(peers, "Bo", "Cy")
    room = club.open_room().room
    tablet = club.as_member(devices.phone, "Bo", f"/{room}")
    tablet.press("Play as Bo")
    expect(tablet.button("Menu")).to_be_visible()
    other_tab = tablet.duplicate("/")
    other_tab.shows("Hello, Bo")
    tablet.press("Menu")
    tablet.press("Next pupil")
    expect(tablet.field("Your card")).to_be_focused()
    assert club.cards["Bo"] not in tablet.stored()
    expect(other_tab.page.get_by_text("Hello, Bo")).to_have_count(0)

    type_card(tablet, club.cards["Bo"])
    tablet.press("No")
    expect(tablet.field("Your card")).to_have_value("")
    type_card(tablet, club.cards["Cy"])
    say_it_is(tablet, "Cy")
    expect(tablet.button("Play as Cy")).to_be_visible()
    other_tab.shows("Hello, Cy")


def test_a_pupil_is_told_that_their_card_was_replaced(devices, peers):
    club = Club(peers, "Bo")
    room = club.open_room().room
    bo = club.as_member(devices.phone, "Bo")
    bo.shows("Hello, Bo")
    club.do("replace_card", member=club.number_of("Bo"))
    bo.shows("That card does not work any more.")
    bo.page.goto(f"/{room}")
    bo.shows("That card does not work any more.")
    expect(bo.button("I have a card")).to_be_visible()

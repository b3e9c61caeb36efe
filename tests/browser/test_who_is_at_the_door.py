"""A browser's card at a room's door: shared tablets, second devices, and other servers."""

import json
import os

import pytest

from mastermind_client.network.address import Address
from mastermind_server.rooms.attempts import FREE_PER_PERSON
from tests.support.chromium import LAN_NAME
from tests.support.peers import Peers
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)


def joins_of(tab):
    return [message for message in map(json.loads, tab.sent) if message["type"] == "join"]


def phone_that_stored(devices, key, value, *, path):
    phone = devices.phone("/")
    phone.page.evaluate(f"(text) => localStorage['mastermind:{key}'] = text", json.dumps(value))
    phone.page.goto(path)
    return phone


def test_two_tabs_are_two_players_until_not_me_forgets_both(devices, peers, check):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    cy = bo.duplicate()
    expect(cy.button("Carry on as Bo")).to_be_visible()
    expect(cy.field("Name")).to_have_value("")
    check(cy, "a card with a seat")
    cy.enter("Cy")
    assert cy.card != bo.card

    ada.start("RWGG")
    bo.pick("RW")
    cy.pick("Y")
    for tab, draft in [(bo, "RW"), (cy, "Y")]:
        tab.page.reload()
        tab.has_board(draft=draft)

    di = bo.duplicate()
    expect(di.button("Carry on as Cy")).to_be_visible()
    di.press("Not me")
    di.touch(di.button("Forget the card"))
    for tab in (bo, cy, di):
        expect(tab.field("Name")).to_have_value("")
        expect(tab.button("Carry on as Bo")).to_have_count(0)
    assert not [word for word in ("Bo", "Cy", bo.card, cy.card) if word in di.stored()]

    # Bo's door stood open while Di took the browser's new card to a seat.
    di.enter("Di")
    bo.field("Name").fill("Eve")
    bo.press("Play")
    bo.touch(bo.button("Yes, but call me Eve"))
    expect(bo.button("Carry on as Di")).to_be_visible()
    bo.enter("Eve")
    assert (di.view["seat"], bo.view["seat"]) == (4, 5)


@pytest.mark.parametrize(
    ("answer", "is_same_person"), [("Yes, but call me Cy", True), ("No, I am someone else", False)]
)
def test_a_new_name_on_a_shared_tablet_asks_who_it_is(devices, peers, answer, is_same_person):
    tablet = devices.phone(f"/{peers.create().room}").enter("Bo")
    bos_card = tablet.card
    ada = peers.create()
    tablet.page.goto(f"/{ada.room}")
    expect(tablet.field("Name")).to_have_value("Bo")
    tablet.field("Name").fill("Cy")
    tablet.press("Play")
    tablet.shows("Are you Bo?")
    tablet.press(answer)
    expect(tablet.button("Menu")).to_be_visible()
    ada.hears("player_joined", name="Cy")
    assert (tablet.card == bos_card) == is_same_person
    assert bos_card in tablet.stored()


def test_the_door_keeps_its_answers_when_there_have_been_too_many_tries(devices, peers):
    bo = devices.laptop(f"/{peers.create(password='open sesame').room}")
    bo.field("Name").fill("Bo")
    for attempt in range(FREE_PER_PERSON + 1):
        bo.field("Password").fill(f"open barley {attempt}")
        bo.press("Play")
        bo.until(lambda: len(joins_of(bo)), attempt + 1)
        expect(bo.page.get_by_role("alert")).to_be_visible()
    expect(bo.page.get_by_role("alert")).to_contain_text("Too many wrong passwords")
    expect(bo.field("Name")).to_have_value("Bo")
    expect(bo.button("Play")).to_be_enabled()


def test_a_leaders_card_gets_her_seat_on_any_device_and_they_do_not_fight(devices, peers):
    ada = peers.create(role="spectator", password="open sesame")
    card = ada.hears("seated")["card"]
    phone = devices.phone(f"/{ada.room}")
    phone.press("I have a card")
    phone.field("Your card").fill(card[:-1] + ("A" if card[-1] != "A" else "C"))
    phone.press("Use this card")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("card")
    phone.field("Your card").fill(card.lower().replace("-", " "))
    phone.press("Use this card")
    expect(phone.dialog).to_have_count(0)
    phone.press("Carry on as Ada")
    expect(phone.button("Settings")).to_be_visible()

    laptop = devices.laptop(f"/{ada.room}#card={card}")
    laptop.press("Yes, it is mine")
    expect(laptop.dialog).to_have_count(0)
    laptop.press("Carry on as Ada")
    expect(phone.button("Play here")).to_be_visible()
    assert card not in laptop.page.url

    phone.page.reload()
    expect(phone.button("Carry on as Ada")).to_be_visible()
    expect(laptop.button("Menu")).to_be_visible()
    assert (laptop.view["seat"], laptop.view["is_owner"], len(laptop.sockets)) == (1, True, 2)


def test_a_card_is_offered_only_to_the_server_that_gave_it(devices, programs, tmp_path):
    devices.allow_error("WebSocket connection to")
    port, bo, cards = 0, None, []
    for laptop in ("first", "second", "first"):
        env = os.environ | {"MASTERMIND_HOME": str(tmp_path / laptop)}
        server, address = programs.serve("--allow-host", LAN_NAME, "--port", port, env=env)
        port = Address.parse(address).port
        with Peers(address) as peers:
            bo = bo or devices.phone("about:blank", port=port)
            bo.sent.clear()
            bo.page.goto(f"/{peers.create().room}")
            bo.enter("Bo")
            cards.append(bo.card)
            assert not [card for card in cards if card != bo.card and card in "".join(bo.sent)]
            bo.page.goto("about:blank")
        server.kill()
    assert cards[0] == cards[2] != cards[1]


def test_an_open_card_sheet_shows_its_card_to_no_other_server(devices, programs, tmp_path):
    devices.allow_error("WebSocket connection to")

    def serve(laptop, port):
        env = os.environ | {"MASTERMIND_HOME": str(tmp_path / laptop)}
        return programs.serve("--allow-host", LAN_NAME, "--port", port, env=env)

    server, address = serve("first", 0)
    port = Address.parse(address).port
    with Peers(address) as peers:
        bo = devices.phone(f"/{peers.create().room}", port=port).enter("Bo")
    bo.press("Menu")
    bo.press("My card")
    expect(bo.button("Show my card")).to_be_visible()
    server.kill()
    bo.sent.clear()
    serve("second", port)
    no_card = bo.dialog.get_by_text("no card yet")
    bo.until(lambda: no_card.is_visible() or bo.card in "".join(bo.sent), True)
    assert bo.card not in "".join(bo.sent)


def test_not_me_warns_of_a_card_for_another_server_at_this_address(devices, peers):
    cards = {"another": "J3W4-CKCH-YDCT-YRP7"}
    bo = phone_that_stored(devices, "cards", cards, path=f"/{peers.create().room}").enter("Bo")
    bo.page.goto("/")
    bo.press("My card")
    bo.press("Not me")
    expect(bo.dialog.get_by_role("alert")).to_contain_text("another server")


def test_a_stored_card_that_is_refused_is_kept_and_strands_nobody(devices, peers):
    ada = peers.create()
    damaged = "AAAA-CCCC-DDDD-EEEE"
    cards = {ada.hears("seated")["server"]: damaged}
    bo = phone_that_stored(devices, "cards", cards, path=f"/{ada.room}")
    bo.enter("Bo")
    assert bo.card != damaged
    assert bo.card in bo.stored() and damaged in bo.stored()


def test_a_pass_from_before_there_were_cards_still_opens_its_seat(devices, peers):
    ada = peers.create()
    old = {"token": peers.join(ada.room, "Bo").hears("seated")["token"]}
    bo = phone_that_stored(devices, f"pass:{ada.room}", old, path=f"/{ada.room}")
    ada.start("RWGG")
    bo.pick("RW")
    bo.page.reload()
    bo.has_board(draft="RW")


def test_a_watcher_keeps_a_name_until_the_owner_changes_it(devices, peers):
    ada = peers.create()
    bo = devices.laptop(f"/{ada.room}")
    bo.field("Name").fill("Rude")
    bo.press("Watch")
    expect(bo.button("Menu")).to_be_visible()
    bo.page.reload()
    bo.say("Hello")
    assert ada.hears("chat", text="Hello")["name"].startswith("Rude")
    bo.use("play")
    expect(bo.field("Name")).to_have_value("Rude")
    bo.press("Watch")
    expect(bo.chat).to_contain_text("Rude")

    ada.do("rename", name="Rude", to="Bo")
    bo.until(lambda: "Rude" in bo.stored() + bo.page.content(), False)
    bo.use("play")
    expect(bo.field("Name")).to_have_value("Bo")


def test_a_ban_follows_the_card_takes_the_name_away_and_spares_the_big_screen(devices, peers):
    ada = peers.create(settings={"rounds": 2})
    pest = devices.laptop(f"/{ada.room}").enter("Rude")
    tv = pest.duplicate(f"/{ada.room}/watch")
    cy = devices.phone(f"/{ada.room}").enter("Cy")
    ada.start("RWGG")
    pest.guess("RWGG")
    cy.guess("RRRR")
    cy.guess("RWGG")
    tv.shows("Rude wins")
    cy.use("standings")
    expect(cy.dialog).to_contain_text("Rude")

    ada.do("ban", name="Rude")
    pest.shows("You were removed")
    for tab in (pest, cy, tv):
        tab.until(lambda tab=tab: "Rude" in tab.stored() + tab.page.content(), False)
    tv.page.reload()
    tv.shows("Standings")
    assert all(join["screen"] and not {"card", "token"} & join.keys() for join in joins_of(tv))

    for button in ("Play", "Watch"):
        pest.page.reload()
        pest.field("Name").fill("Angel")
        pest.press(button)
        expect(pest.page.get_by_role("alert")).to_contain_text("has banned you")


def test_the_next_child_at_a_tablet_does_not_become_one_who_was_removed(devices, peers):
    ada = peers.create(settings={"rounds": 2})
    tablet = devices.phone(f"/{ada.room}").enter("Bo")
    ada.do("remove", seat=2)
    tablet.shows("You were removed")
    tablet.page.reload()
    tablet.field("Name").fill("Cy")
    tablet.press("Play")
    tablet.shows("Are you Bo?")

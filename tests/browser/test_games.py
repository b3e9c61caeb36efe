"""Whole games, with browsers and terminals in one room."""

import csv
import re

from mastermind_client.network.address import Address
from tests.support.chromium import LAN_NAME
from tests.support.programs import LOOPBACK
from tests.support.tabs import expect


def test_a_phone_breaks_the_code_of_a_host_in_a_terminal(programs, devices):
    ada = programs.piped("host", *LOOPBACK, "--allow-host", LAN_NAME, "--name", "Ada")
    where = Address.parse(ada.address)
    bo = devices.phone(f"/{where.room.lower()}", port=where.port).enter("Bo")
    assert bo.page.evaluate("isSecureContext") is False
    ada.shows("Press Enter to start")
    ada.type("\nrwgg")
    bo.guess("BBRR")
    expect(bo.rows.first).to_contain_text("0 black, 1 white")
    ada.shows("BBRR gets 0 black, 1 white")
    bo.guess("RWGG")
    bo.shows("You got it!")
    ada.shows("Bo wins in 2 guesses")
    expect(bo.page.locator("body")).not_to_contain_text(re.compile("commitment|Checked"))


def test_a_terminal_breaks_the_code_of_a_maker_in_a_browser(programs, devices, address):
    ada = devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.touch(ada.page.get_by_text("Rules and settings"))
    ada.field("Your role").select_option("maker")
    ada.press("Open a room")
    bo = programs.piped("join", f"http://{address}/{ada.room}", "--name", "Bo")
    ada.shows(re.compile("^Bo$"))
    ada.use("start")
    ada.set_code("RWGG")
    bo.type("bbrr")
    bo.shows("Guess #1: bbrr\n0 black, 1 white")
    ada.has_board("BBRR")

    secret = ada.page.get_by_role("group", name="The code").get_by_role("img")
    expect(secret).to_have_accessible_name("hidden, hidden, hidden, hidden")
    ada.press("Show the code")
    expect(secret).to_have_accessible_name("red, white, green, green")

    bo.type("rwgg")
    bo.shows("You got it!")
    ada.shows("Bo wins in 2 guesses")


def test_a_match_with_chat_an_aside_standings_and_a_download(devices, peers):
    ada = peers.create(settings={"rounds": 2})
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    cy = devices.phone(f"/{ada.room}").enter("Cy")
    bo.say("Good luck")
    ada.hears("chat", name="Bo", text="Good luck")

    ada.start("RWGG")
    bo.guess("RWGG")
    ada.hears("guess_scored", exact=4)
    bo.until(lambda: bo.button("Guess").count(), 0)
    bo.say("It begins with red")
    expect(bo.chat).to_contain_text("It begins with red")
    cy.guess("YYYY")
    cy.has_board("YYYY")
    assert "begins with red" not in cy.page.content() + str(cy.view)
    cy.guess("RWGG")
    cy.shows("Bo wins in 1 guess")

    ada.start("PPBB", round=2)
    bo.guess("PPBB")
    cy.guess("PPBY")
    cy.has_board("PPBY")
    cy.guess("PPBB")
    ada.hears("match_ended")
    cy.shows(re.compile("Bo wins the match"))
    cy.use("standings")
    expect(cy.dialog).to_contain_text(re.compile(r"1\D+Bo\D+2\D.*2\D+Cy\D+4", re.DOTALL))
    cy.press("Close")
    cy.show_chat()
    expect(cy.chat).to_contain_text("Good luck")

    bo.use("export")
    with bo.page.expect_download() as download:
        bo.press("For a spreadsheet (CSV)")
    assert download.value.suggested_filename.endswith(".csv")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert sorted((row["player"], row["round"], row["guesses"], row["code"]) for row in rows) == [
        ("Bo", "1", "1", "RWGG"),
        ("Bo", "2", "1", "PPBB"),
        ("Cy", "1", "2", "RWGG"),
        ("Cy", "2", "2", "PPBB"),
    ]


def test_in_coop_players_take_turns_on_one_board(devices, peers):
    ada = peers.create(settings={"mode": "coop"})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    cy = peers.join(ada.room, "Cy")
    ada.start("RWGG")
    bo.guess("RRYY")
    bo.shows("Waiting for Cy")
    expect(bo.button("Guess")).to_have_count(0)
    cy.do("guess", round=1, turn=2, code="BBGG")
    bo.has_board("RRYY", "BBGG", draft="")
    bo.guess("RWGG")
    bo.shows("You got it!")
    assert cy.guesses_scored() == ["RRYY", "BBGG", "RWGG"]


def test_a_spectator_watches_and_then_takes_a_seat(devices, peers):
    ada = peers.create()
    bo = peers.join(ada.room, "Bo")
    ada.start("RWGG")
    cy = devices.phone(f"/{ada.room}")
    cy.press("Watch")
    bo.do("guess", round=1, turn=1, code="BBRR")
    cy.has_board("BBRR")
    assert "RWGG" not in str(cy.view)
    cy.use("play")
    cy.enter("Cy")
    ada.hears("player_joined", name="Cy", role="breaker")


def test_the_clock_counts_down(devices, peers):
    ada = peers.create(settings={"clock": 600})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"9:[345]\d"))


def test_markup_in_names_and_chat_stays_text(devices, peers):
    name = "<i>Ada</i>"
    line = '<img src="/x" onerror="alert(1)"> &amp; ${1} <script>alert(2)</script>'
    ada = peers.create(name)
    home = devices.laptop("/")
    home.shows(name)
    bo = devices.laptop(f"/{ada.room}")
    bo.shows(name)
    bo.enter("<u>Bo</u>")
    tv = devices.tv(f"/{ada.room}/watch")
    tv.shows("<u>Bo</u>")
    ada.start("RWGG")
    bo.guess("RWGG")
    bo.shows("You got it!")
    ada.do("chat", text=line)
    expect(bo.chat).to_contain_text(line)
    tv.shows(line)
    bo.use("players")
    expect(bo.dialog).to_contain_text(name)
    for tab in (home, bo, tv):
        expect(tab.page.locator("body").locator('i, u, script, [src="/x"]')).to_have_count(0)

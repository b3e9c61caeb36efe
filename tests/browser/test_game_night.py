"""An evening and a lesson: recipes, announcements, the broadcast, presenting and downloads."""

import csv
import io
import re

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

_CUT_SHORT = """(names) => names
    .filter((name) => name.scrollWidth > name.clientWidth)
    .map((name) => name.textContent)"""


def play(peer, *codes, round=1):
    for turn, code in enumerate(codes, 1):
        peer.do("guess", round=round, turn=turn, code=code)


def class_of_two(devices, peers, **settings):
    """Ada owns a room from her laptop, and has set the code RWGG for Bo and Cy."""
    founder = peers.create("Di", role="breaker", settings=settings)
    ada = devices.laptop(f"/{founder.room}").enter("Ada")
    founder.do("leave")
    bo, cy = (peers.join(ada.room, name) for name in ("Bo", "Cy"))
    ada.use("make")
    bo.hears("role_changed", role="maker")
    ada.use("start")
    ada.set_code("RWGG")
    bo.hears("code_set")
    return ada, bo, cy


def test_a_recipe_opens_a_room_and_everyone_hears_of_a_change(devices, peers, check):
    ada = devices.laptop("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.page.get_by_role("radio", name=re.compile("^Class ")).check()
    ada.press("Open a room")
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    assert (bo.view["settings"]["rounds"], bo.view["settings"]["clock"]) == (3, 90)
    assert [player["role"] for player in bo.view["players"]] == ["spectator", "breaker"]

    ada.use("settings")
    ada.show_more()
    ada.field("Colors").fill("8")
    ada.field("Rounds").fill("2")
    ada.press("Save")
    bo.shows("Rounds: 2")
    check(bo, "announcement")
    assert len(bo.view["rules"]["symbols"]) == 8

    ada.use("start")
    bo.pick("RR")
    ada.use("settings")
    expect(ada.dialog).to_contain_text("Fixed during play")
    expect(ada.field("Rounds")).to_have_count(0)
    check(ada, "settings during play")


def test_the_big_screen_follows_a_race_to_the_podium(devices, peers, check):
    ada = peers.create(settings={"rounds": 1, "clock": 600})
    bo, cy = (peers.join(ada.room, name) for name in ("Bo", "Cy"))
    tv = devices.tv(f"/{ada.room}/watch")
    ada.start("RWGG")
    bar = tv.page.get_by_role("meter", name="How close Bo is")
    expect(bar).to_have_attribute("aria-valuenow", "0")
    expect(tv.page.get_by_role("timer")).to_contain_text(re.compile(r"\b(10:00|9:\d\d)"))

    play(cy, *["YYYY"] * 9)
    tv.shows("1 earlier row not shown")
    play(bo, "RRYY", "RWGG")
    expect(bar).to_have_attribute("aria-valuenow", "100")
    tv.shows("Bo has just solved it")
    expect(tv.page.get_by_role("img", name="red, white, green, green")).to_have_count(0)
    check(tv, "race")

    cy.do("guess", round=1, turn=10, code="RWGG")
    expect(tv.page.get_by_role("img", name="red, red, yellow, yellow")).to_be_visible()
    podium = tv.page.get_by_role("region", name="Podium")
    expect(podium.get_by_role("listitem")).to_contain_text(["2 guesses", "10 guesses"])
    expect(podium.get_by_role("definition").first).to_contain_text("Bo")
    tv.shows("lower is better")
    check(tv, "podium")


@pytest.mark.parametrize("players", [8, 25])
def test_the_big_screen_cuts_no_name_short(devices, peers, players):
    ada = peers.create(settings={"rounds": 2})
    names = [f"Wolfgang Hammersmith {number}" for number in range(players - 1)] + ["W" * 24]
    for name in names:
        peers.join(ada.room, name)
    tv = devices.tv(f"/{ada.room}/watch")
    shown = tv.page.locator(".name")

    tv.shows("W" * 24)
    assert shown.evaluate_all(_CUT_SHORT) == []
    ada.start("RWGG")
    expect(tv.page.get_by_role("meter")).to_have_count(players)
    assert shown.evaluate_all(_CUT_SHORT) == []
    ada.do("end_round", round=1)
    tv.shows("Standings")
    assert shown.evaluate_all(_CUT_SHORT) == []


def test_the_owner_steps_through_a_board_from_the_summary(devices, peers, check):
    ada, bo, cy = class_of_two(devices, peers)
    tv = devices.tv(f"/{ada.room}/watch")
    play(bo, "YYBB", "YYBB", "RWGG")
    play(cy, "RWGG")
    ada.shows("2 of 2 solved it")
    expect(ada.button("Present Bo's board")).to_be_visible()
    check(ada, "summary")

    ada.press("Present Bo's board")
    tv.has_board("YYBB")
    expect(ada.control("next")).to_have_text("Next guess")
    ada.page.keyboard.press("ArrowRight")
    tv.has_board("YYBB", "YYBB")
    expect(tv.rows.last).to_contain_text("blunder")
    expect(tv.page.get_by_role("table")).to_be_visible()
    secret = tv.page.get_by_role("group", name="The code").get_by_role("img")
    expect(secret).to_have_accessible_name("hidden, hidden, hidden, hidden")
    check(tv, "presentation")
    check(ada, "presenting")

    ada.press("Next guess")
    expect(secret).to_have_accessible_name("red, white, green, green")
    expect(ada.control("next").filter(visible=True)).to_have_count(0)
    ada.press("Stop presenting")
    tv.shows("Cy wins")


def test_a_pause_keeps_a_half_made_row_and_a_muted_player_is_told(devices, peers, check):
    ada = peers.create(settings={"clock": 600, "rounds": 1})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    ada.start("RWGG")
    bo.pick("RW")
    ada.do("pause")
    bo.shows("Paused")
    expect(bo.button("Guess")).to_have_count(0)
    check(bo, "paused")

    ada.do("resume")
    bo.has_board(draft="RW")
    bo.guess("GG")
    expect(bo.page.get_by_role("region", name="Podium")).to_contain_text("Bo")
    check(bo, "podium")

    ada.do("mute", name="Bo")
    bo.show_chat()
    bo.shows("The owner has muted you.")
    ada.do("ban", name="Bo")
    bo.shows("You were removed")
    bo.page.reload()
    bo.field("Name").fill("Bo")
    bo.press("Play")
    expect(bo.page.get_by_role("alert")).to_contain_text("banned")


def test_a_waiting_player_proposes_a_row_and_the_one_on_turn_takes_it(devices, peers, check):
    ada = peers.create(settings={"mode": "coop"})
    bo = devices.laptop(f"/{ada.room}").enter("Bo")
    cy = devices.phone(f"/{ada.room}").enter("Cy")
    ada.start("RWGG")
    cy.pick("RRYY")
    cy.press("Propose")
    expect(bo.button("Take Cy's row")).to_be_visible()
    cy.has_board(draft="")
    check(bo, "proposal")
    bo.press("Take Cy's row")
    cy.has_board("RRYY", draft="")
    expect(cy.button("Guess")).to_be_visible()


def test_the_owner_downloads_the_last_match_during_the_rematch(devices, peers):
    ada, bo, cy = class_of_two(devices, peers, rounds=1)
    play(bo, "RRYY", "RWGG")
    play(cy, "RWGG")
    ada.press("Rematch")
    bo.hears("round_started", round=2)
    ada.until(lambda: ada.view["round"]["number"], 2)

    ada.use("export")
    with ada.page.expect_download() as download:
        ada.press("Match 1, 1 round: A row for each player (CSV)")
    assert download.value.suggested_filename == f"mastermind-{ada.room}-match-1-players.csv"
    rows = csv.DictReader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert [(row["player"], row["total"]) for row in rows] == [("Cy", "1"), ("Bo", "2")]

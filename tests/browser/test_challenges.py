"""Challenges on the page: making one, playing its link, and sending one back."""

import json
import os
import re
import sys
from urllib.parse import quote, urlsplit

import pytest

from mastermind_client.network.address import Address
from mastermind_shared.game.rules import Rules
from mastermind_shared.puzzle.making import make_puzzle
from tests.support.chromium import LAN_NAME
from tests.support.results_page import follow, has_table, listed, type_card
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

HOSTILE = "<img src=x onerror=a()>"
_NO_DAYS = """
import runpy, sys
from mastermind_server import limits
limits.CHALLENGE_DAYS = 0
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


def link_of(tab):
    """The path of the challenge that it has just made."""
    tab.page.wait_for_url(re.compile(r"/c/\w{12}$"))
    return urlsplit(tab.page.url).path


def join(tab, name):
    tab.field("Your name").fill(name)
    tab.press("Play")
    expect(tab.page.get_by_role("group", name="Pegs")).to_be_visible()


def frames_to(tab):
    frames = []
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    return frames


def code_shown(tab):
    return tab.page.get_by_role("group", name="The code").get_by_role("img")


def chosen_task(tab):
    """The last that it has asked the server to describe."""
    asked = [json.loads(frame) for frame in tab.sent if "describe_task" in frame]
    return asked and asked[-1]["task"]


def test_two_friends_from_a_link_to_sending_one_back(devices, check):
    ada = devices.phone("/challenge", fake_clock=True)
    ada.field("Your name").fill("Ada")
    ada.pick("PBG")
    ada.press("Make the link")
    ada.shows("Fill all 4 places first.")
    check(ada, "a new challenge")
    ada.pick("W")
    tap = ada.aim(ada.button("Make the link"))
    with ada.in_one_instant():
        tap()
        tap()
    link = link_of(ada)
    assert sum("make_challenge" in frame for frame in ada.sent) == 1
    ada.shows("Nobody has played yet.")
    assert [urlsplit(text).path for text in ada.scan()] == [link]
    expect(code_shown(ada)).to_have_count(0)
    assert not re.search('PBGW|"P.{1,5}B.{1,5}G', ada.stored())

    bo = devices.phone("about:blank")
    frames = frames_to(bo)
    bo.page.goto(link)
    bo.shows("Ada has hidden a Mastermind code for you.")
    check(bo, "an invitation")
    join(bo, "Bo")
    bo.guess("RRYY")
    bo.has_board("RRYY")
    bo.page.reload()
    bo.has_board("RRYY")
    follow(bo, "The challenge")
    bo.shows("Not finished: 1 guess so far")
    has_table(bo)
    follow(bo, "Carry on")
    bo.pick("PBGW")
    assert any("RRYY" in frame for frame in frames)
    assert not any("PBGW" in frame for frame in frames)
    bo.press("Guess")
    follow(bo, "See how everyone did")
    has_table(bo, "Bo (you)")
    expect(code_shown(bo)).to_have_accessible_name("purple, blue, green, white")
    check(bo, "a finished challenge")

    ada.page.clock.run_for(6000)
    ada.shows("Solved in 2 guesses")
    expect(ada.page.get_by_role("group", name="Bo")).to_have_count(0)
    ada.press("Show the code and the boards")
    expect(ada.page.get_by_role("group", name="Bo").get_by_role("listitem")).to_have_count(2)
    check(ada, "a sent challenge")
    assert ada.sideways_scrollers() == bo.sideways_scrollers() == []

    follow(bo, "Send one back")
    expect(listed(bo, "Your challenges")).to_contain_text(["A challenge from Ada"])
    bo.press("Let the computer pick the code")
    ada.page.goto(link_of(bo))
    ada.shows("Bo has hidden a Mastermind code for you.")
    expect(ada.field("Your name")).to_have_value("Ada")

    bo.press("Delete this challenge")
    bo.press("Delete this challenge")
    expect(listed(bo, "Your challenges")).to_have_count(1)
    ada.field("Your name").fill("Dad")
    ada.press("Play")
    ada.shows("This device has Ada's card")
    ada.press("Play")
    ada.shows("There is no challenge at this link.")
    expect(ada.page.get_by_role("link", name="Play today's code")).to_be_visible()


def test_a_picked_puzzle_by_keyboard_and_on_a_shared_tablet(devices, check):
    task = {"type": "puzzle", "rules": {"preset": "junior"}, "level": "medium", "seed": "7"}
    puzzle = make_puzzle(Rules.preset("junior"), "medium", "7")
    ada = devices.laptop(f"/challenge?puzzle={quote(json.dumps(task))}")
    ada.shows("They get the puzzle that you picked.")
    ada.field("Your name").fill("Ada")
    ada.field("Your name").press("Enter")
    link = link_of(ada)

    tablet = devices.laptop(link)
    tablet.field("Your name").fill("Bo")
    tablet.field("Your name").press("Enter")
    tablet.shows("You have 10 tries left.")
    tablet.page.keyboard.type(puzzle.code)
    tablet.page.keyboard.press("Enter")
    follow(tablet, "See how everyone did")
    tablet.shows("Solved in 1 try")
    given = tablet.page.get_by_role("group", name="The puzzle").get_by_role("listitem")
    expect(given).to_have_count(len(puzzle.rows))
    card = json.loads(tablet.sent[-1])["card"]
    follow(tablet, "Send one back")
    expect(tablet.field("Level")).to_have_value("medium")
    assert chosen_task(tablet)["rules"]["preset"] == "junior"
    assert "seed" not in chosen_task(tablet)
    check(tablet, "a new puzzle")

    tablet.page.go_back()
    tablet.press("Not me")
    tablet.press("Forget the card")
    expect(tablet.field("Your name")).to_have_value("")
    expect(code_shown(tablet)).to_have_count(0)
    tablet.press("I have a card")
    type_card(tablet, card)
    has_table(tablet, "Bo (you)")
    tablet.press("Leave this challenge")
    tablet.press("Cancel")
    tablet.press("Leave this challenge")
    tablet.press("Leave this challenge")
    tablet.shows("None yet.")


def test_a_lost_answer_makes_no_second_challenge_and_pegs_follow_the_rules(devices, peers, wifi):
    ada = devices.laptop("/challenge?like=junk", port=wifi.port)
    ada.touch(ada.page.get_by_text("Change the rules"))
    ada.field("Rules").select_option("bulls")
    ada.page.get_by_label("Hard mode").check()
    expect(ada.page.get_by_role("group", name="Pegs").get_by_role("button")).to_have_count(10)
    ada.field("Your name").fill("Ada")
    ada.pick("1123")
    ada.press("Make the link")
    expect(ada.page.get_by_role("alert")).to_contain_text("That repeats a digit")
    for key in ("Backspace", "Backspace", "Backspace", "9", "0", "7"):
        ada.page.keyboard.press(key)

    wifi.drops_answers = True
    ada.page.keyboard.press("Enter")
    ada.until(lambda: sum("1907" in frame for frame in ada.sent), 1)
    (card,) = [json.loads(frame)["card"] for frame in ada.sent if "1907" in frame]

    def challenges_kept():
        peer = peers.connect()
        peer.do("list_challenges", card=card)
        return len(peer.hears("challenges")["challenges"])

    ada.until(challenges_kept, 1)
    wifi.come_back()
    expect(listed(ada, "Your challenges")).to_have_count(1)
    ada.press("Make the link")
    link_of(ada)
    ada.shows("hard mode")
    ada.press("Show the code")
    expect(code_shown(ada)).to_have_accessible_name("1, 9, 0, 7")
    follow(ada, "Challenges")
    expect(listed(ada, "Your challenges")).to_have_count(1)


def test_several_tasks_the_largest_board_and_hostile_names(devices, peers, check):
    big = {"type": "code", "code": "RYBGPWOCML", "rules": {"pegs": 10, "colors": 12}}
    by_place = {"type": "code", "code": "RRYY", "rules": {"clues": "places"}}
    ada = peers.connect()
    ada.do("new_card")
    ada.do("make_challenge", card=ada.hears("card")["card"], name=HOSTILE, tasks=[big, by_place])
    id = ada.hears("challenge")["challenge"]

    bo = devices.phone(f"/c/{id}/2")  # The address of someone else's game.
    bo.shows(f"{HOSTILE} has set you 2 Mastermind tasks.")
    join(bo, "<script>a()</script>")
    bo.guess(big["code"])
    follow(bo, "See how everyone did")
    has_table(bo, "<script>a()</script> (you)")
    assert bo.sideways_scrollers() == []
    check(bo, "several tasks")
    follow(bo, "Play.*task 2")
    bo.guess("RRYY")
    follow(bo, "See how everyone did")
    expect(code_shown(bo)).to_have_accessible_name("red, red, yellow, yellow")
    bo.touch(bo.page.get_by_role("button", name=re.compile("Results.*task 1")))
    expect(code_shown(bo)).to_have_accessible_name(re.compile("^red, yellow, blue"))
    follow(bo, "Send one back")
    bo.shows("The code has 10 pegs from 12 colors")
    assert bo.sideways_scrollers() == []
    expect(bo.page.locator("#app img, #app script")).to_have_count(0)


def test_a_link_that_has_expired_or_is_unknown_says_so_and_offers_a_game(
    devices, programs, check, tmp_path
):
    _, address = programs.serve(
        *("--allow-host", LAN_NAME, "--password", "open sesame"),
        env=os.environ | {"MASTERMIND_HOME": str(tmp_path)},
        prefix=(sys.executable, "-c", _NO_DAYS),
    )
    port = Address.parse(address).port
    ada = devices.phone("/challenge", port=port)
    ada.field("Your name").fill("Ada")
    ada.press("Let the computer pick the code")
    ada.field("Server's password").fill("open sesame")
    ada.press("Continue")
    link = link_of(ada)
    ada.shows("This challenge has expired")
    expect(ada.button("Share")).to_have_count(0)

    bo = devices.phone(link, port=port)
    bo.shows("This challenge has expired")
    check(bo, "an expired link")
    bo.page.goto(link[:-3])
    bo.shows("There is no challenge at this link.")
    follow(bo, "Play today's code")
    expect(bo.page.get_by_role("group", name="Pegs")).to_be_visible()

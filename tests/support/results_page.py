"""Playing matches for a card, and reading them in the page."""

import re

from tests.support.tabs import expect

SOLVED_IN = {1: ["RWGG"], 2: ["RRYY", "RWGG"], 3: ["RRYY", "BBGG", "RWGG"]}


def solve(peer, guesses, round=1):
    for turn, code in enumerate(SOLVED_IN[guesses], start=1):
        peer.do("guess", round=round, turn=turn, code=code)


def card_of(peer):
    return peer.hears("seated")["card"]


def play_match(peers, card=None, names=("Bo", "Cy")):
    """New people race for one round, which the first wins. Returns the card that keeps it."""
    ada = peers.create(card=card, settings={"rounds": 1})
    breakers = [peers.join(ada.room, name) for name in names]
    ada.start("RWGG")
    for guesses, breaker in enumerate(breakers, start=1):
        solve(breaker, guesses)
    for peer in (ada, *breakers):
        peer.disconnect()
    return card_of(ada)


def type_card(tab, text):
    tab.field("Your card").fill(text)
    tab.press("Use this card")


def bring_card(tab, text):
    """From the front page to the list, with a card that has results."""
    tab.press("I have a card")
    type_card(tab, text)
    expect(tab.page.locator("header")).to_contain_text("Welcome back!")
    follow(tab, "Your matches")
    tab.shows("What is kept")


def follow(tab, link):
    tab.touch(tab.page.get_by_role("link", name=re.compile(link)).first)


def listed(tab, section="Matches in your rooms"):
    return tab.page.get_by_role("region", name=section).get_by_role("listitem")


def has_table(tab, *names):
    """Wait until the standings or the league's table have just these names, in this order."""
    expect(tab.page.get_by_role("rowheader")).to_have_text(names)


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        tab.press(button)
    return download.value.path()

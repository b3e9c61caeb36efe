"""The daily code, the statistics, and stepping through a past game."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from mastermind_shared.game.rules import Rules
from mastermind_shared.game.secret_codes import daily_seed, seeded_secrets
from tests.support.results_page import card_of, follow, listed, solve, type_card
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

FURTHEST_AHEAD = "Pacific/Kiritimati"


def code_of(day):
    return seeded_secrets(daily_seed(str(day)))(Rules(), 1)


def test_a_newcomer_plays_the_daily_code_of_their_own_date_and_finds_it_counted(devices, check):
    # At noon there, it is still yesterday in Greenwich.
    noon = datetime.now(ZoneInfo(FURTHEST_AHEAD)).replace(hour=12)
    day = noon.date()
    assert noon.astimezone(UTC).date() != day
    ada = devices.phone("/", timezone_id=FURTHEST_AHEAD)
    ada.page.clock.set_system_time(noon)
    ada.page.goto("/stats")
    ada.shows("No games yet")
    check(ada, "no statistics")

    follow(ada, "Play today's code")
    wrong = "BBBB" if code_of(day) == "RRRR" else "RRRR"
    ada.guess(wrong)
    ada.has_board(wrong)
    check(ada, "the daily code")
    ada.page.reload()
    ada.has_board(wrong)
    ada.guess(code_of(day))
    ada.shows("Your streak is 1 day.")
    ada.press("Share")
    message = ada.page.get_by_role("link", name="Text message")
    expect(message).to_have_attribute("href", re.compile(f"daily%20{day}.*2%2F10"))
    check(ada, "the daily code's ending")
    ada.press("Review")
    expect(ada.dialog).to_contain_text("Accuracy")
    ada.page.keyboard.press("Escape")

    follow(ada, "Your statistics")
    expect(ada.page.locator('[aria-current="date"]')).to_contain_text(f"{day:%B} {day.day}: solved")
    expect(listed(ada, "Past games")).to_contain_text(["You played the daily code."])
    assert ada.sideways_scrollers() == []
    check(ada, "statistics")


def test_a_card_with_only_a_game_under_way_is_welcomed_on_another_device(devices, check):
    phone = devices.phone("/daily")
    phone.guess("RRYY")
    phone.has_board("RRYY")
    tablet = devices.phone("/")
    tablet.press("I have a card")
    (card,) = phone.page.evaluate("Object.values(JSON.parse(localStorage['mastermind:cards']))")
    type_card(tablet, card)
    expect(tablet.page.locator("header")).to_contain_text("Welcome back!")
    check(tablet, "a welcome")
    follow(tablet, "Today's code")
    tablet.has_board("RRYY")


def test_a_phone_that_wakes_the_next_morning_has_the_new_code(devices, wifi):
    tomorrow = datetime.now(ZoneInfo(FURTHEST_AHEAD)).replace(hour=12)
    today = tomorrow - timedelta(days=1)
    ada = devices.phone("/", port=wifi.port, timezone_id=FURTHEST_AHEAD)
    ada.page.clock.set_system_time(today)
    ada.page.goto("/daily")
    ada.guess(code_of(today.date()))
    ada.shows("Your streak is 1 day.")

    ada.page.clock.set_system_time(tomorrow)
    wifi.go_silent()
    wifi.come_back()
    ada.has_board()
    ada.guess(code_of(tomorrow.date()))
    ada.shows("Your streak is 2 days.")


def test_a_past_game_is_stepped_through_by_keyboard_and_outlasts_a_reload(devices, peers, check):
    ada = peers.create()
    bo = peers.join(ada.room, "Bo")
    ada.start("RWGG")
    solve(bo, 3)
    tab = devices.laptop("/stats")
    tab.press("I have a card")
    type_card(tab, card_of(bo))
    expect(tab.page.get_by_role("img", name="From the oldest to the newest: 3.")).to_be_visible()
    check(tab, "statistics")

    listed(tab, "Past games").get_by_role("link").press("Enter")
    tab.shows("1,296 codes before")
    expect(tab.rows).to_have_count(1)
    tab.button("Next").press("Space")
    tab.shows("Guess 2 of 3")
    tab.page.reload()
    expect(tab.rows).to_have_count(2)
    tab.button("Next").press("Space")
    tab.shows("Accuracy:")
    code = tab.page.get_by_role("group", name="The code").get_by_role("img")
    expect(code).to_have_accessible_name("red, white, green, green")
    check(tab, "a past game")
    tab.press("Whole review")
    expect(tab.dialog).to_contain_text("Codes left")
    tab.page.keyboard.press("Escape")

    follow(tab, "Your statistics")
    expect(listed(tab, "Past games").get_by_role("link")).to_be_focused()
    listed(tab, "Past games").get_by_role("link").press("Enter")
    tab.shows("Guess 1 of 3")
    tab.page.go_back()
    expect(listed(tab, "Past games")).to_have_count(1)
    tab.page.goto("/stats/g-gone")
    tab.shows("no such match or game")

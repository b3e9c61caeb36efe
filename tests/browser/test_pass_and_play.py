"""A few people with one phone."""

from tests.support.tabs import expect


def test_two_people_play_a_round_each_through_a_reload(devices, check):
    phone = devices.phone("/")
    phone.press("Pass and play")
    phone.field("Player 1").fill("Ada")
    phone.press("Pass and play")
    phone.shows("2 to 6 players, not 1")
    phone.field("Player 2").fill("Bo")
    expect(phone.field("Player 3")).to_be_visible()
    phone.press("Pass and play")
    phone.shows("Pass it to Ada")
    check(phone, "the cover")
    phone.press("Ada is ready")
    phone.set_code("RWGG")
    phone.shows("Pass it to Bo")
    phone.press("Bo is ready")
    phone.has_board(draft="")
    assert "RWGG" not in phone.stored() + phone.page.content() + str(phone.view)

    phone.guess("BBRR")
    phone.has_board("BBRR")
    phone.page.reload()
    phone.shows("Bo's turn.")
    phone.guess("RWGG")
    phone.shows("You got it! Bo wins in 2 guesses.")
    phone.shows("1. Bo: 2 guesses")
    check(phone, "the score")

    room = phone.room
    phone.press("Menu")
    phone.press("Leave")
    phone.touch(phone.page.get_by_role("link", name=f"Back to your game in {room}"))
    phone.press("Bo is ready")
    phone.set_code("YYYY")
    phone.press("Ada is ready")
    phone.guess("YYYY")
    phone.shows("Ada wins, with 1 guess.")
    phone.press("Play again")
    phone.shows("Pass it to Ada")


def test_a_code_that_was_given_up_is_not_the_first_guess(devices):
    phone = devices.phone("/")
    phone.press("Pass and play")
    phone.field("Player 1").fill("Ada")
    phone.field("Player 2").fill("Bo")
    phone.press("Pass and play")
    phone.press("Ada is ready")
    phone.pick("RWG")
    phone.use("resign")
    phone.shows("Have the computer choose the code instead of you?")
    phone.press("Resign")
    phone.shows("Pass it to Bo")
    phone.page.reload()
    phone.press("Bo is ready")
    phone.has_board(draft="")


def test_back_shows_the_way_back_to_the_game(devices):
    phone = devices.phone("/")
    phone.press("Pass and play")
    phone.field("Player 1").fill("Ada")
    phone.field("Player 2").fill("Bo")
    phone.press("Pass and play")
    phone.shows("Pass it to Ada")
    phone.page.go_back()
    expect(phone.page.get_by_role("link", name="Back to your game")).to_be_in_viewport()


def test_one_player_gets_hints_and_the_big_screen_follows(devices, check):
    phone = devices.phone("/")
    phone.press("Pass and play")
    phone.field("Player 1").fill("Ada")
    phone.field("Player 2").fill("Bo")
    phone.press("Pass and play")
    tv = devices.tv(f"/{phone.room}/watch")
    phone.use("allow")
    phone.press("Bo")
    check(phone, "what Bo may have")
    phone.press("Hints")
    tv.shows("Bo (hints allowed)")
    check(tv, "before the first round")
    phone.press("Ada is ready")
    phone.set_code("RWGG")
    phone.press("Bo is ready")
    phone.guess("BBRR")
    tv.has_board("BBRR")
    for tab in (phone, tv):
        tab.shows("Bo (hints allowed)")
        check(tab, "a guess")
    assert "RWGG" not in str(tv.view)
    phone.guess("RWGG")
    tv.shows("Bo wins")
    check(tv, "the result")

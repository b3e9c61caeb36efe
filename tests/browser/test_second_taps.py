"""A tap that nobody meant does nothing, and one that was meant is not lost."""

import pytest

from tests.support.tabs import expect


def heard(peer, kind):
    """Every event of a kind, once the server has dealt with all that came before."""
    peer.do("list")
    return [event for event in peer.heard if event["type"] == kind]


def owner_and_maker(devices, peers, **settings):
    """Ada owns a room from her phone, and breaks the code RWGG of Cy."""
    founder = peers.create("Di", role="breaker", settings=settings)
    ada = devices.phone(f"/{founder.room}", fake_clock=True).enter("Ada")
    founder.do("leave")
    cy = peers.join(founder.room, "Cy", role="maker")
    ada.use("start")
    cy.hears("round_started")
    cy.do("set_code", round=1, code="RWGG")
    ada.is_asked("guess")
    return ada, cy


def team(devices, peers):
    """It is Cy's turn on a board that he shares with Bo."""
    ada = peers.create(settings={"mode": "coop"})
    cy = peers.join(ada.room, "Cy")
    bo = devices.phone(f"/{ada.room}", fake_clock=True).enter("Bo")
    ada.start("RWGG")
    bo.is_asked("propose")
    return ada, bo, cy


def by_tap(tab, name):
    return tab.aim(tab.button(name))


def by_enter(tab, name):
    return lambda: tab.page.keyboard.press("Enter")


each_way = pytest.mark.parametrize("aim", [by_tap, by_enter])


@each_way
def test_the_last_guess_twice_leaves_the_result(devices, peers, aim):
    ada, cy = owner_and_maker(devices, peers)
    ada.pick("RWGG")
    press = aim(ada, "Guess")
    with ada.in_one_instant():
        press()
        expect(ada.button("Play again")).to_be_visible()
        press()
    ada.use("review")
    expect(ada.dialog).to_contain_text("1,296")
    assert len(heard(cy, "round_started")) == 1


def test_enter_held_down_starts_no_round(devices, peers):
    ada, cy = owner_and_maker(devices, peers)
    ada.pick("RWGG")
    ada.page.keyboard.down("Enter")
    expect(ada.button("Play again")).to_be_enabled()
    ada.page.keyboard.down("Enter")
    ada.page.keyboard.up("Enter")
    ada.use("review")
    expect(ada.dialog).to_contain_text("1,296")
    assert len(heard(cy, "round_started")) == 1


def test_the_last_result_and_review_stay_in_the_menu(devices):
    bo = devices.phone("/")
    bo.press("Play the computer")
    bo.guess("RRYB")
    bo.has_board("RRYB")
    bo.use("resign")
    bo.press("Resign")
    bo.press("Play again")
    bo.has_board(draft="")
    expect(bo.control("review")).to_be_hidden()
    bo.use("result")
    expect(bo.dialog).to_contain_text("The code was")
    bo.press("Close")
    bo.use("review")
    expect(bo.dialog.get_by_role("img", name="red, red, yellow, blue").first).to_be_visible()


@each_way
def test_a_guess_twice_is_no_error_however_slowly(devices, peers, aim):
    ada, cy = owner_and_maker(devices, peers)
    ada.pick("BBRR")
    press = aim(ada, "Guess")
    press()
    ada.has_board("BBRR", draft="")
    ada.page.clock.run_for(1_000)
    press()
    assert ada.errors.count() == 0
    ada.pick("B")
    press()
    expect(ada.errors).to_have_text("Fill all 4 places first.")
    assert cy.guesses_scored() == ["BBRR"]


@each_way
def test_rows_that_follow_at_once_all_count(devices, peers, aim):
    ada, cy = owner_and_maker(devices, peers)
    red = ada.aim(ada.button("red"))
    ada.pick("RRRR")
    press = aim(ada, "Guess")
    with ada.in_one_instant():
        for turn in range(1, 4):
            press()
            ada.has_board(*["RRRR"] * turn)
            for _ in range(4):
                red()
    assert cy.guesses_scored() == ["RRRR"] * 3


@each_way
def test_propose_that_has_just_become_guess_plays_nothing(devices, peers, aim):
    ada, bo, cy = team(devices, peers)
    bo.pick("YYBB")
    press = aim(bo, "Propose")
    with bo.in_one_instant():
        cy.do("guess", round=1, turn=1, code="PPPP")
        expect(bo.button("Guess")).to_be_visible()
        press()
    expect(bo.button("Guess")).to_be_enabled()
    bo.has_board("PPPP", draft="YYBB")
    assert bo.errors.count() == 0
    press()
    ada.hears("guess_scored", code="YYBB")


def aim_at_take(bo, cy):
    cy.do("guess", round=1, turn=1, code="PPPP")
    cy.do("propose", round=1, turn=2, code="YYBB")
    return bo.aim(bo.control("take"))


def test_take_twice_plays_once_and_is_no_error(devices, peers):
    ada, bo, cy = team(devices, peers)
    take = aim_at_take(bo, cy)
    with bo.in_one_instant():
        take()
        take()
        bo.is_asked("propose")
        take()
    bo.has_board("PPPP", "YYBB", draft="")
    assert bo.errors.count() == 0
    assert ada.guesses_scored() == ["PPPP", "YYBB"]


def test_take_ignores_the_tap_when_its_row_has_just_changed(devices, peers):
    ada, bo, cy = team(devices, peers)
    take = aim_at_take(bo, cy)
    with bo.in_one_instant():
        cy.do("propose", round=1, turn=2, code="WWWW")
        expect(bo.page.get_by_role("img", name="white, white, white, white")).to_be_visible()
        take()
    bo.guess("RWGG")
    bo.shows("You got it!")
    assert ada.guesses_scored() == ["PPPP", "RWGG"]


def test_a_command_that_awaits_its_answer_is_not_sent_again(devices, peers, wifi):
    ada = peers.create(settings={"hints": True})
    bo = devices.phone(f"/{ada.room}", port=wifi.port).enter("Bo")
    ada.start("RWGG")
    bo.use("hint")
    bo.shows("1,296 codes")
    wifi.drops_answers = True
    bo.use("hint")
    bo.use("hint")
    bo.guess("RRRR")
    ada.hears("guess_scored")
    assert sum('"advise"' in frame for frame in bo.sent) == 2


def test_a_second_tap_leaves_a_sheet_open(devices, peers):
    ada, _ = owner_and_maker(devices, peers)
    menu = ada.aim(ada.button("Menu"))
    with ada.in_one_instant():
        menu()
        menu()
        expect(ada.dialog).to_be_visible()
    ada.page.clock.run_for(1_000)
    menu()
    expect(ada.dialog).to_have_count(0)


def test_a_second_tap_on_a_link_presses_nothing_where_it_leads(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}", fake_clock=True)
    watch = bo.button("Watch").bounding_box()
    tap = bo.aim(bo.button("Watch"))
    bo.page.goto("/")
    bo.page.get_by_role("link", name=ada.room).evaluate(
        "(link, y) => scrollBy(0, link.getBoundingClientRect().y - y)", watch["y"]
    )
    with bo.in_one_instant():
        tap()
        bo.shows("Connecting")
        bo.page.clock.run_for(200)
        expect(bo.button("Watch")).to_be_visible()
        tap()
    bo.enter("Bo")
    ada.hears("player_joined", name="Bo", role="breaker")


def test_a_warning_is_not_answered_by_the_tap_that_raised_it(devices, peers):
    ada, cy = owner_and_maker(devices, peers)
    ada.press("Menu")
    # Leave is the menu's last button, so Cancel or the Leave that confirms it takes its place.
    leave = ada.aim(ada.button("Leave"))
    with ada.in_one_instant():
        leave()
        expect(ada.dialog).to_contain_text("You give up your seat")
        leave()
        expect(ada.dialog).to_contain_text("You give up your seat")
    assert heard(cy, "board_closed") == []


def test_back_closes_a_sheet_and_then_leaves(devices):
    bo = devices.phone("/")
    bo.press("Play the computer")
    bo.pick("RW")
    for buttons in [["Menu"], ["Cross off"], ["Menu", "How to play"], ["Menu", "Leave"]]:
        for name in buttons:
            bo.press(name)
        expect(bo.dialog).to_be_visible()
        bo.page.go_back()
        expect(bo.dialog).to_have_count(0)
        bo.has_board(draft="RW")
    assert len(bo.sockets) == 2, "One is the home page's."

    bo.press("Menu")
    bo.press("Close")
    bo.page.reload()
    bo.has_board(draft="RW")
    bo.page.go_back()
    expect(bo.button("Play the computer")).to_be_visible()


def test_back_goes_from_the_chat_to_the_board(devices, peers):
    ada = peers.create(role="breaker")
    bo = devices.phone("/")
    bo.field("Room code").fill(ada.room)
    bo.press("Join")
    bo.enter("Bo")
    ada.do("start")
    bo.pick("RW")
    for _ in range(2):
        bo.show_chat()
        expect(bo.chat).to_be_visible()
        bo.page.go_back()
        expect(bo.button("Guess")).to_be_visible()
        bo.has_board(draft="RW")

    bo.press("Chat")
    bo.press("Board")
    bo.page.go_back()
    expect(bo.button("Play the computer")).to_be_visible()


def test_a_tap_takes_back_a_peg_of_a_veiled_code(devices, peers):
    ada = peers.create(role="breaker")
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    bo.use("make")
    ada.hears("role_changed", role="maker")
    ada.do("start")
    bo.pick("RYGG")
    secret = bo.page.get_by_role("group", name="The code").get_by_role("img")
    bo.touch(secret.locator(".peg").nth(1))
    expect(secret).to_have_accessible_name("hidden, empty, hidden, hidden")
    bo.set_code("W")
    ada.hears("code_set")
    ada.do("guess", round=1, turn=1, code="RWGG")
    ada.hears("guess_scored", exact=4)

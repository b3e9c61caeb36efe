"""A long board with much to say of it, presented: what each screen keeps in sight."""

import json

import pytest

from tests.support.clipping import unreadable
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

GUESSES = ["RRYY", "RBGP", "WWBG", "YYYB", "GPRW", "GGGP", "YBYR", "PPWY", "WYBG", "RRRR"]
LONGEST_REMARK = ("Guess 1 has no marks, so there is no red or yellow in the code. " * 5)[:300]
WINDOWS = [(320, 568), (568, 320), (390, 844), (900, 600), (1280, 720)]
SMALLEST_PRINT = 16


def with_the_longest_remarks(tab):
    def relay(socket):
        def rewrite(frame):
            message = json.loads(frame)
            if message["type"] == "view" and (presentation := message["view"]["presentation"]):
                remarks = presentation["remarks"]
                remarks[:] = [remarks[0] | {"text": LONGEST_REMARK}] * 5
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(rewrite)

    tab.page.route_web_socket("**/v1", relay)
    tab.page.reload()


@pytest.fixture
def lesson(devices, peers):
    """Ada leads from a page, and presents Bo's ninth guess."""
    founder = peers.create(role="spectator")
    maker, bo = peers.join(founder.room, "Di"), peers.join(founder.room, "Bo")
    founder.do("set_role", role="maker", seat=maker.seat)
    founder.do("start")
    maker.do("set_code", round=1, code="WWWG")
    for turn, code in enumerate(GUESSES, 1):
        bo.do("guess", round=1, turn=turn, code=code)
    founder.do("present", round=1, seat=bo.seat, step=9)
    ada = devices.laptop(f"/{founder.room}#card={founder.hears('seated')['card']}")
    ada.press("Yes, it is mine")
    expect(ada.dialog).to_have_count(0)
    ada.press("Carry on as Ada")
    ada.has_board(*GUESSES[:9])
    return ada


@pytest.mark.parametrize("is_wordy", [False, True])
def test_the_row_its_remarks_and_the_controls_are_in_sight(lesson, check, is_wordy):
    ada = lesson
    if is_wordy:
        with_the_longest_remarks(ada)
    remarks = ada.page.get_by_role("group", name="Remarks")
    for width, height in WINDOWS:
        ada.resize(width, height)
        for step, word in ((10, "next"), (9, "previous")):
            ada.use(word)
            ada.has_board(*GUESSES[:step])
            expect(ada.rows.last).to_be_in_viewport(ratio=0.98)
            expect(remarks).to_be_in_viewport(ratio=0.98)
            expect(remarks.locator("p").first).to_be_in_viewport(ratio=0.3)
            expect(ada.button("Stop presenting")).to_be_in_viewport(ratio=0.98)
            last_fact = remarks.get_by_role("cell").last
            last_fact.scroll_into_view_if_needed()
            expect(last_fact).to_be_in_viewport()
            expect(ada.rows.last).to_be_in_viewport(ratio=0.98)
            expect(ada.button("Menu")).to_be_in_viewport(ratio=0.98)
        assert ada.sideways_scrollers() == []
        check(ada, f"presenting at {width}x{height}")


def test_the_big_screen_has_all_of_the_longest_remarks(lesson, devices):
    tv = devices.tv(f"/{lesson.room}/watch")
    with_the_longest_remarks(tv)
    tv.shows(LONGEST_REMARK)
    assert unreadable(tv, smallest_print=SMALLEST_PRINT) == []

"""Keys on the page: layouts with other letters, and Enter while a board is presented."""

import pytest

from tests.support.tabs import expect

RUSSIAN = [("к", "KeyR"), ("ц", "KeyW"), ("П", "KeyG"), ("п", "KeyG")]
HEBREW = [("ר", "KeyR"), ("'", "KeyW"), ("ע", "KeyG"), ("ע", "KeyG")]
DVORAK = [("r", "KeyO"), ("w", "Comma"), ("g", "KeyU"), ("g", "KeyU")]
PERSIAN_DIGITS = [("۴", "Digit4"), ("۲", "Digit2"), ("۳", "Digit3"), ("۹", "Digit9")]
FRENCH_DIGITS = [("'", "Digit4"), ("é", "Digit2"), ('"', "Digit3"), ("ç", "Digit9")]


def test_each_layout_places_the_pegs_that_its_keys_show(devices, peers):
    for rules, code, layouts in [
        ("classic", "RWGG", [RUSSIAN, HEBREW, DVORAK]),
        ("bulls", "4239", [PERSIAN_DIGITS, FRENCH_DIGITS]),
    ]:
        ada = peers.create(rules=rules)
        bo = devices.laptop(f"/{ada.room}").enter("Bo")
        ada.start(code)
        keyboard = bo.page.context.new_cdp_session(bo.page)
        for keys in layouts:
            bo.has_board(draft="")
            for key, place in keys:
                keyboard.send(
                    "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": place}
                )
            bo.has_board(draft=code)
            for _ in keys:
                bo.page.keyboard.press("Backspace")


@pytest.mark.parametrize("way_in", ["menu", "summary"])
def test_enter_steps_through_a_presentation_and_starts_no_round(devices, peers, way_in):
    founder = peers.create("Di", role="breaker", settings={"clock": 600})
    ada = devices.laptop(f"/{founder.room}").enter("Ada")
    ada.use("make")
    founder.do("leave")
    bo, cy = peers.join(ada.room, "Bo"), peers.join(ada.room, "Cy")
    ada.shows("Cy")
    ada.use("start")
    ada.set_code("RWGG")
    bo.hears("code_set")
    cy.do("guess", round=1, turn=1, code="RWGG")
    rows = ["YYBB", "YYBB", "RWGG"]
    for turn, code in enumerate(rows, start=1):
        bo.do("guess", round=1, turn=turn, code=code)
    if way_in == "menu":
        ada.use("present")
        ada.press("Bo, round 1")
    else:
        ada.press("Present Bo's board")

    for step in range(1, len(rows) + 1):
        ada.has_board(*rows[:step])
        ada.page.keyboard.press("Enter")
    expect(ada.button("Play again")).to_be_enabled()
    ada.use("back")
    bo.hears("presentation_ended")
    assert [event["round"] for event in bo.heard if event["type"] == "round_started"] == [1]

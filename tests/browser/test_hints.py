"""A hint on a phone: what it lights, and that it can be read beside the rows that it cites."""

import json

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

LONG_REASON = (
    "Guess 1 has two marks, and we already know that neither red nor yellow is in the code, so "
    "both marks belong to green and purple. Guess 7 has only one black mark, and that one is for "
    "the green in place 3, so purple cannot be in place 2, and it is not in place 1 or in place "
    "4 either. Ask again for more."
)

_LIT = """(rows) => rows.flatMap((row, index) => {
    const lit = (selector) => [...row.querySelectorAll(selector)]
        .flatMap((each, place) => (each.hasAttribute("data-lit") ? [place + 1] : []));
    const highlight = { row: index + 1, pegs: lit(".peg"), marks: lit(".key, .mark") };
    return row.hasAttribute("data-cited") ? [highlight] : [];
})"""
_IS_UNCOVERED = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const found = (y) => document.elementFromPoint((left + right) / 2, y);
    return element.contains(found(top + 2)) && element.contains(found(bottom - 2));
}"""


def after_guesses(devices, peers, rules, code, guesses, before_entering=None):
    ada = peers.create(rules=rules, settings={"hints": True})
    bo = devices.phone("about:blank")
    if before_entering:
        before_entering(bo)
    bo.page.goto(f"/{ada.room}")
    bo.enter("Bo")
    ada.start(code)
    for count, guess in enumerate(guesses, 1):
        expect(bo.page.locator("[aria-current]")).to_contain_text(f"Guess #{count}")
        bo.page.keyboard.type(guess + "\n")
    bo.has_board(*guesses)
    return bo


def hint(tab):
    return tab.page.get_by_role("status").locator(".hint")


def lit(tab):
    return tab.rows.evaluate_all(_LIT)


@pytest.mark.parametrize(
    ("rules", "code", "guesses"),
    [
        ({}, "RWGG", ["BBYY", "RRPP"]),
        ({"clues": "places"}, "RWGG", ["BBYY", "GRPG"]),
        ({"preset": "bagels"}, "123", ["456", "178"]),
    ],
)
def test_each_tap_lights_what_the_view_says(devices, peers, check, rules, code, guesses):
    bo = after_guesses(devices, peers, rules, code, guesses)
    told, all_lit = [""], []
    for _ in range(3):
        bo.press("Hint")
        bo.until(lambda: hint(bo).all_inner_texts() not in ([], told[-1:]), True)
        told.append(hint(bo).inner_text())
        (board,) = bo.view["round"]["boards"]
        assert lit(bo) == board["highlights"]
        all_lit += board["highlights"]
    assert any(highlight["pegs"] or highlight["marks"] for highlight in all_lit)
    check(bo, "a hint")


def test_a_hint_stays_through_a_slip_a_sheet_and_a_reload_until_the_next_guess(devices, peers):
    bo = after_guesses(devices, peers, {}, "RWGG", ["BBYY"])
    bo.press("Hint")
    text, lights = hint(bo).inner_text(), lit(bo)
    bo.page.keyboard.type("rz")
    bo.shows("There is no peg")
    bo.use("standings")
    bo.press("Close")
    bo.page.reload()
    expect(hint(bo)).to_have_text(text)
    assert lit(bo) == lights != []
    bo.guess("RPP")
    bo.has_board("BBYY", "RRPP")
    expect(hint(bo)).to_be_hidden()
    assert lit(bo) == []


def with_a_long_reason(tab):
    """Has each hint be as long as any, and cite the first row and the seventh."""

    def relay(socket):
        def rewrite(frame):
            message = json.loads(frame)
            if message["type"] == "remark":
                message["text"] = LONG_REASON
            elif message["type"] == "view" and message["view"]["round"]:
                message["view"]["round"]["boards"][0]["highlights"] = [
                    {"row": row, "pegs": [2, 3], "marks": [1, 2]} for row in (1, 7)
                ]
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(rewrite)

    tab.page.route_web_socket("**/v1", relay)


@pytest.mark.parametrize("rules", [{"pegs": 4}, {"pegs": 8, "colors": 12}])
def test_a_long_reason_is_in_sight_with_rows_that_are_far_apart(devices, peers, rules):
    pegs = rules["pegs"]
    guesses = [(pair * 4)[:pegs] for pair in ("RY", "BG", "PW", "RB", "YG", "GP", "GW", "BR")]
    bo = after_guesses(devices, peers, rules, "G" * pegs, guesses, with_a_long_reason)
    bo.press("Hint")
    expect(hint(bo)).to_have_text(LONG_REASON)
    current = bo.page.locator("[aria-current]")
    wanted = [hint(bo), bo.rows.nth(0), bo.rows.nth(6), current, bo.button("Hint")]
    assert [element.evaluate(_IS_UNCOVERED) for element in wanted] == [True] * len(wanted)
    expect(bo.button("Guess")).to_be_in_viewport(ratio=1)


_CUT_BY_A_PINNED_ROW = """(rows) => rows.filter((row) => rows.some((pinned) => {
    const edge = pinned.getBoundingClientRect().bottom;
    const { top, bottom } = row.getBoundingClientRect();
    return pinned.hasAttribute("data-pinned") && top + 2 < edge && edge < bottom - 2;
})).map((row) => row.innerText)"""


@pytest.mark.parametrize("count", [7, 9])
def test_a_pinned_row_cuts_no_other_in_two(devices, peers, count):
    guesses = ["RRYY", "RBGP", "WWBG", "YYYB", "GPRW", "GGGP", "YBYR", "PPWY", "WYBG"][:count]
    bo = after_guesses(devices, peers, {}, "WWWG", guesses)
    bo.resize(320, 568)
    bo.press("Hint")
    expect(hint(bo)).to_be_visible()
    assert bo.rows.evaluate_all(_CUT_BY_A_PINNED_ROW) == []
    assert bo.rows.nth(lit(bo)[0]["row"] - 1).evaluate(_IS_UNCOVERED)
    assert bo.page.locator("[aria-current]").evaluate(_IS_UNCOVERED)


_COVERS_ITS_LETTER = """(mark) => {
    const peg = mark.parentElement.getBoundingClientRect();
    const box = mark.getBoundingClientRect();
    const ring = Math.max(...getComputedStyle(mark).boxShadow.match(/[\\d.]+(?=px)/g));
    // A capital's foot is about a fifth of the peg from its middle, each way.
    const across = box.x + box.width / 2 - (peg.x + peg.width * 0.69);
    const down = box.y + box.height / 2 - (peg.y + peg.height * 0.69);
    return Math.hypot(across, down) < box.width / 2 + ring * box.width / mark.offsetWidth;
}"""


def test_a_lit_mark_leaves_its_pegs_letter_clear(devices, peers):
    bo = after_guesses(devices, peers, {"preset": "junior"}, "RBY", ["RRY", "BGR"])
    bo.resize(320, 568)
    bo.press("Hint")
    bo.press("Hint")
    marks = bo.page.locator(".mark[data-lit]")
    expect(marks.first).to_be_visible()
    assert not any(mark.evaluate(_COVERS_ITS_LETTER) for mark in marks.all())

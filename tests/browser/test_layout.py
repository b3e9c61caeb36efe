"""The page stays readable: under zoom, under forced colors, with long codes and with a class."""

import io

import pytest

from tests.support.tabs import Image, expect

pytestmark = pytest.mark.timeout(300)

SMALLEST_LETTER = 11
LONGEST = {"pegs": 10, "colors": 12}
SECRET = "RYBGPWOCML"
GUESS = "KTLMCOWPGB"

_SMALLEST_LETTER = """(pegs) =>
    Math.min(...pegs.map((peg) => parseFloat(getComputedStyle(peg).fontSize)))"""
_CUT_AT_THE_SIDE = """(pegs) => pegs.filter((peg) => {
    const box = peg.getBoundingClientRect();
    const frame = peg.closest(".small-board, .board, dialog, .room").getBoundingClientRect();
    return box.left < frame.left || box.right > frame.right;
}).length"""


def has_readable_pegs(tab):
    pegs = tab.page.locator(".peg").filter(visible=True)
    expect(pegs.first).to_be_visible()
    assert pegs.evaluate_all(_SMALLEST_LETTER) >= SMALLEST_LETTER
    assert pegs.evaluate_all(_CUT_AT_THE_SIDE) == 0
    assert tab.sideways_scrollers() == []


def can_be_seen_whole(element):
    element.evaluate("element => element.scrollIntoView({ block: 'center' })")
    expect(element).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("width", "height", "rules", "secret", "guess"),
    [
        (320, 256, "classic", "RWGG", "GGWR"),
        (180, 320, "classic", "RWGG", "GGWR"),
        (180, 320, LONGEST, SECRET, GUESS),
        (320, 180, {"clues": "places"}, "RWGG", "GGWR"),
    ],
)
def test_a_zoomed_page_scrolls_to_every_row(devices, peers, width, height, rules, secret, guess):
    ada = peers.create(rules=rules, settings={"hints": True, "clock": 600})
    bo = devices.phone("/", viewport={"width": width, "height": height})
    bo.shows(ada.room)
    assert bo.sideways_scrollers() == []
    bo.page.goto(f"/{ada.room}")
    bo.enter("Bo")
    ada.start(secret)
    bo.guess(guess)
    bo.has_board(guess, draft="")
    for row in bo.rows.all():
        can_be_seen_whole(row)
    has_readable_pegs(bo)

    red = bo.button("red")
    red.evaluate("button => button.scrollIntoView({ block: 'start' })")
    place = red.bounding_box()
    bo.pick("R")
    bo.has_board(guess, draft="R")
    assert red.bounding_box() == pytest.approx(place, abs=1)

    bo.guess(secret[1:])
    can_be_seen_whole(bo.page.locator(".result"))
    bo.say("Done")
    ada.hears("chat", text="Done")
    assert bo.sideways_scrollers() == []


def test_ten_pegs_can_be_read_wherever_a_small_phone_shows_them(devices, peers):
    ada = peers.create(rules=LONGEST, settings={"show_pegs": True})
    cy = peers.join(ada.room, "Cy")
    peers.join(ada.room, "Di")
    bo = devices.phone(f"/{ada.room}")
    bo.press("Watch")
    ada.start(SECRET)
    cy.do("guess", round=1, turn=1, code=GUESS)
    expect(bo.page.locator(".small-board .played")).to_be_visible()
    has_readable_pegs(bo)

    ada = peers.create(rules=LONGEST, settings={"mode": "coop", "hints": True})
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    cy = peers.join(ada.room, "Cy")
    ada.start(SECRET)
    cy.do("propose", round=1, turn=1, code=GUESS)
    bo.use("facts")
    bo.shows("Proposed")
    bo.shows("How many")
    has_readable_pegs(bo)


def brightness(element):
    """From 0 to 255, as it is painted: to the left of the middle, clear of any letter."""
    picture = Image.open(io.BytesIO(element.screenshot(caret="initial"))).convert("L")
    return picture.getpixel((picture.width // 5, picture.height // 2))


@pytest.mark.parametrize("forcing", ["dark mode", "high contrast"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_black_and_white_stay_so_under_forced_colors(devices, peers, forcing, theme):
    ada = peers.create(rules="grid")
    bo = devices.phone(f"/{ada.room}", color_scheme=theme, device_scale_factor=2).enter("Bo")
    tv = devices.laptop(f"/{ada.room}/watch", color_scheme=theme)
    for tab in (bo, tv):
        if forcing == "dark mode":
            devtools = tab.page.context.new_cdp_session(tab.page)
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        else:
            tab.page.emulate_media(forced_colors="active")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    assert len(tv.scan()) == 1

    ada.start("KWRR")
    bo.guess("KBWB")
    row = bo.page.locator(".row.played")
    for white in (".key.partial", '.peg[data-symbol="W"]'):
        assert brightness(row.locator(white)) > 200
    for black in (".key.exact", '.peg[data-symbol="K"]'):
        assert brightness(row.locator(black)) < 70


@pytest.mark.parametrize("role", ["spectator", "breaker"])
def test_a_laptop_shows_the_standings_of_seven_pupils_whole(devices, peers, role):
    founder = peers.create("Di", role="breaker", settings={"rounds": 3})
    ada = devices.laptop(f"/{founder.room}", viewport={"width": 1366, "height": 657}).enter("Ada")
    founder.do("leave")
    if role == "spectator":
        ada.use("watch")
    count = 7 if role == "spectator" else 6
    pupils = [peers.join(ada.room, f"Pupil {number}") for number in range(1, count + 1)]
    ada.use("start")
    for pupil in pupils:
        pupil.hears("code_set")
        pupil.do("guess", round=1, turn=1, code="RRYY")
    ada.use("end")
    ada.press("End the round")
    standings = ada.page.locator(".standings > li")
    expect(standings).to_have_count(7)
    if role == "spectator":
        expect(ada.page.locator(".panel .summary")).to_be_attached()
    for line in standings.all():
        expect(line).to_be_in_viewport(ratio=0.99)
    expect(ada.field("Message")).to_be_in_viewport(ratio=0.99)


def test_the_usual_colors_are_crossed_off_in_one_line(devices):
    bo = devices.phone("/")
    bo.press("Play the computer")
    bo.use("cross")
    colors = bo.dialog.locator(".peg")
    expect(colors).to_have_count(6)
    assert len({color.bounding_box()["y"] for color in colors.all()}) == 1


def test_earlier_results_do_not_take_the_place_of_pause(devices):
    ada = devices.phone("/")
    ada.press("Open a room")
    ada.field("Name").fill("Ada")
    ada.press("Open a room")
    ada.press("Start")
    ada.use("resign")
    ada.press("Resign")
    expect(ada.button("Download results")).to_be_visible()
    ada.press("Next round")
    expect(ada.button("Pause")).to_be_visible()
    ada.press("Menu")
    expect(ada.dialog.get_by_role("button", name="Download results")).to_be_visible()

"""Where the QR code is drawn, and that it scans."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_client.network.address import Address
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.layout import draw
from mastermind_shared.view.room.pages import invitation_page
from tests.support.qr import scan
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom

USUAL = Address("192.168.100.200", 7326, "KQTZ")
LONGEST = Address("192.168.100.200", 54321, "KQTZ")
CLASS = [f"Kid{number:02}" for number in range(30)]


def screen_of(game, seat, address=USUAL, **details):
    scene = game.scene(seat, addresses=(str(address),), web_address=address.web_address)
    return room_view(scene, **details)


def scanned(state, width, height):
    """What a camera reads, if all but the code is dark."""
    rows = []
    for line in draw(state, Size(width, height)).above:
        cells = [(char, span.style) for span in line for char in span.text]
        rows.append([255 * (style == "qr" and char != "▀") for char, style in cells])
        rows.append([255 * (style == "qr" and char != "▄") for char, style in cells])
    return scan(rows)


def lines_of_code(state, width, height):
    lines = draw(state, Size(width, height)).above
    return sum(any(span.style == "qr" for span in line) for line in lines)


@pytest.mark.parametrize("address", [USUAL, LONGEST])
@pytest.mark.parametrize("seat", [1, 2, None])
def test_the_waiting_room_fits_the_code_the_addresses_and_who_is_here(address, seat):
    state = screen_of(RuledRoom("Bo", "Cy").do(2, "chat", text="hello"), seat, address)
    assert scanned(state, 80, 24) == [address.web_address]
    text = text_of(state)
    for part in (address.web_address, f"mastermind join {address} ", "Ada", "Bo", "Cy", "hello"):
        assert part in text


def test_a_whole_class_fits_beside_the_code():
    state = screen_of(RuledRoom(*CLASS), None)
    assert scanned(state, 80, 24) == [USUAL.web_address]
    assert all(name in text_of(state) for name in CLASS)


@pytest.mark.parametrize(
    ("size", "ascii"), [((40, 12), False), ((80, 17), False), ((60, 40), False), ((80, 24), True)]
)
def test_where_the_code_does_not_fit_the_address_stays(size, ascii):
    state = screen_of(RuledRoom("Bo"), 1, ascii=ascii)
    assert lines_of_code(state, *size) == 0
    assert USUAL.web_address in text_of(state, *size)


def test_a_projector_shows_it_large_and_then_small_until_the_room_is_locked():
    game = RuledRoom(*CLASS)
    gathering = screen_of(game, None)
    playing = screen_of(game.start(), None)
    assert scanned(gathering, 160, 45) == scanned(playing, 160, 45) == [USUAL.web_address]
    assert (lines_of_code(gathering, 160, 45), lines_of_code(playing, 160, 45)) == (33, 17)
    game.do(1, "configure", settings={"locked": True})
    assert lines_of_code(screen_of(game, None), 160, 45) == 0


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
def test_during_play_the_boards_come_first_and_the_address_stays(size):
    text = text_of(screen_of(RuledRoom(*CLASS, clock=45).start(), None), *size)
    assert all(name in text for name in CLASS)
    assert USUAL.web_address in text and f"mastermind join {USUAL}" in text


@pytest.mark.parametrize("address", [USUAL, LONGEST])
def test_the_invitation_page_shows_the_code_and_the_address_without_scrolling(address):
    state = screen_of(RuledRoom("Bo").start(), 2, address)
    state = state._replace(page=invitation_page(state.scene.view))
    assert scanned(state, 80, 24) == [address.web_address]
    assert address.web_address in text_of(state)


GAMES = [
    RuledRoom("Bo"),
    RuledRoom(*CLASS),
    RuledRoom("Bo", "Cy").start(),
    RuledRoom(*CLASS).start(),
]


@given(st.sampled_from(GAMES), st.integers(12, 200), st.integers(4, 70), st.booleans())
def test_in_any_window_the_code_is_whole_or_left_out(game, width, height, ascii):
    state = screen_of(game, None, ascii=ascii)
    assert text_of(state, width, height)
    if lines_of_code(state, width, height):
        assert scanned(state, width, height) == [USUAL.web_address]

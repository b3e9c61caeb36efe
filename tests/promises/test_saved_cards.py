"""A terminal's card, and a seat that refers to it, as first saved. The samples never change."""

import shutil
from pathlib import Path

import pytest

from mastermind_client.saved.cards import SavedCards
from mastermind_client.saved.seats import SavedSeats

SERVER, CARD = "9efb905a40e2e7d9", "JKYP-32XJ-2843-TPCY"


@pytest.fixture
def cards(home):
    shutil.copytree(Path(__file__).parent / "cards-1", home)
    with SavedCards("Bo", pytest.fail) as cards:
        yield cards


def test_a_saved_card_is_shown_to_its_server_alone(cards):
    assert cards.card_for(SERVER, to_play=True) == CARD
    assert cards.card_for("another", to_play=True) is None


def test_a_saved_seat_leads_to_its_card(cards):
    with SavedSeats() as seats:
        (seat,) = seats.unclaimed()
    cards.take_up(SERVER, seat.card_mark)
    assert cards.cards == {SERVER: CARD}


def test_a_damaged_file_is_passed_over_and_left_as_it_is(cards, home):
    damaged = home / "cards" / "0-0.json"
    damaged.write_text("{")
    assert cards.card_for(SERVER, to_play=True) == CARD
    assert damaged.read_text() == "{"

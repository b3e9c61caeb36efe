import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_shared.matches.league.people import people_of
from mastermind_shared.matches.league.players import MatchPlayer

SPELLINGS = ["Evan", "Eva N", "EVAN", "Evan!", "Évan", "Ev an", "Evan 2", "Evan2", "!", "?"]


def by_names(matches):
    """As in older files, which name no persons."""
    return people_of([[MatchPlayer(name) for name in names] for names in matches])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("José", "Jose"),
        ("José", "jose!"),
        ("أحمد", "احمد"),
        ("O'Brien", "O’Brien"),
        ("Mary-Ann", "Mary Ann"),
        ("Łukasz", "Lukasz"),
        ("Zoë ⭐", "Zoe"),
        ("Алёна", "Алена"),
        ("مُحَمَّد", "محمد"),
    ],
)
def test_accents_and_punctuation_make_no_new_player(first, second):
    people = by_names([[first], [second]])
    assert people.names == [[first], [first]]
    assert people.notices == [f'These names count as one player: "{first}", "{second}".']


@pytest.mark.parametrize(
    ("first", "second"), [("राम", "रीमा"), ("はな", "ばな"), ("😀", "😁"), ("Kid 1", "Kid 2")]
)
def test_other_names_stay_apart(first, second):
    assert by_names([[first], [second]]) == ([[first], [second]], [], False)


def test_names_that_have_met_stay_apart_all_term_and_keep_their_closest_spellings():
    people = by_names([["Hòa!"], ["Hóa"], ["Hòa", "hóa"], ["Hoa"]])
    assert people.names == [["Hòa!"], ["Hóa"], ["Hòa!", "Hóa"], ["Hoa"]]
    assert people.notices[-1].endswith('different players: "Hòa!", "Hóa", "Hoa".')


def test_numbered_namesakes_get_a_warning_once_they_could_have_changed_places():
    week = ["Sam", "Bo", "sam 2"]
    assert by_names([week]).notices == []
    (notice,) = by_names([week, ["Sam"]]).notices
    assert "may have changed places" in notice and '"Sam", "sam 2".' in notice


def test_a_second_seat_of_the_same_name_is_numbered():
    assert by_names([["Bo", "bo", "Bo 2"]]).names == [["Bo", "bo 3", "Bo 2"]]


@given(st.lists(st.lists(st.sampled_from(SPELLINGS), max_size=4), max_size=4))
def test_no_seat_ever_vanishes(matches):
    assert [len(set(names)) for names in by_names(matches).names] == list(map(len, matches))

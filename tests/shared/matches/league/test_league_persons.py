"""Who is who in matches that name their persons, beside older ones that do not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_shared.matches.league.people import people_of
from mastermind_shared.matches.league.players import MatchPlayer
from mastermind_shared.protocol.fields import is_removed
from mastermind_shared.room.names import likeness

A, B, C = "school.a", "school.b", "school.c"
AT_HOME = "home.a"


def people(*matches, merge_names=False):
    """Each match maps its names to their persons."""
    entrants = [[MatchPlayer(*each) for each in match.items()] for match in matches]
    return people_of(entrants, merge_names=merge_names)


def test_a_person_under_several_names_goes_by_the_latest():
    assert people({"Bo": A}, {"Captain": A}, {"Bobby": A}) == ([["Bobby"]] * 3, [], False)


@pytest.mark.parametrize("weeks", [2, 3, 4])
def test_two_sams_keep_their_rows_whatever_order_they_join_in(weeks):
    term = [{"Sam": A, "Sam 2": B}, {"Sam": B, "Sam 2": A}, {"Sam": B}, {"Sam": A}][:weeks]
    rows = {A: "Sam", B: "Sam (2)"}
    assert people(*term).names == [[rows[person] for person in week.values()] for week in term]
    assert people(*term).notices == [
        '2 people are called "Sam", and each has a row: "Sam", "Sam (2)".'
    ]
    assert people(*term, merge_names=True) == people(*term)


def test_the_number_that_tells_two_apart_is_nobodys_name():
    term = [{"Kid 1": A, "Kid 2": None, "Kid 1 (2)": B}, {"kid 1": C}]
    assert people(*term).names == [["Kid 1", "Kid 2", "Kid 1 (2)"], ["kid 1 (3)"]]


def test_a_lost_card_makes_a_new_person_until_names_are_merged():
    term = [{"José": A}, {"jose": B}, {"José": None}]
    apart, merged = people(*term[:2]), people(*term, merge_names=True)
    assert apart.names == [["José"], ["jose"]] and apart.can_merge_names
    assert apart.notices == ['2 people are called "José", and each has a row: "José", "jose".']
    assert merged.names == [["jose"]] * 3 and merged.can_merge_names


def test_merging_does_not_guess_which_of_two_sams_lost_a_card():
    merged = people({"Sam": A, "Sam 2": B}, {"Sam": C}, merge_names=True)
    assert merged.names == [["Sam", "Sam 2"], ["Sam (2)"]] and not merged.can_merge_names


def test_a_name_in_an_older_file_joins_the_one_person_who_has_gone_by_it():
    assert people({"bo": None}, {"Bo": A}, {"Bobby": A}).names == [["Bobby"]] * 3


@pytest.mark.parametrize("later", [[{"Sam": A}, {"Sam": B}], [{"Sam": A, "Sam 2": B}]])
def test_a_name_that_several_have_gone_by_joins_none_of_them(later):
    found = people({"Sam": None}, {"sam": None}, *later)
    older, also_older, *others = [name for names in found.names for name in names]
    assert older == also_older and len({older, *others}) == 3
    assert 'only the name "Sam", which could mean any of "Sam", ' in found.notices[-1]
    assert found.notices[-1].endswith(f'a row of its own: "{older}".')


def test_a_rooms_number_in_an_older_file_is_no_clue_to_the_person():
    older, later = people({"Sam": None, "Sam 2": None}, {"Sam": A, "Sam 2": B}).names
    assert len({*older, *later}) == 4


def test_a_name_joins_one_person_from_each_server():
    assert people({"Bo": A}, {"bo": AT_HOME}, {"Bo": None}) == ([["bo"]] * 3, [], False)


def test_another_server_does_not_make_two_persons_one():
    assert people({"Bo": A}, {"Bo": AT_HOME}, {"Bo": B}).names == [["Bo"], ["Bo (2)"], ["Bo (3)"]]


@pytest.mark.parametrize("merge_names", [False, True])
def test_removed_people_are_never_one_and_keep_a_name_from_later_on(merge_names):
    persons = [B, C, C, AT_HOME, None, None]
    term = [{"Removed player": A}, {"Bo": A}, *({"Removed player": person} for person in persons)]
    found = people(*term, merge_names=merge_names)
    numbers = ["", " (2)", " (2)", " (3)", " (4)", " (5)"]
    assert found.names == [["Bo"], ["Bo"], *([f"Removed player{each}"] for each in numbers)]
    assert found.notices == []


@pytest.mark.parametrize("merge_names", [False, True])
def test_a_ban_takes_the_name_from_earlier_rooms_off_the_table_and_its_notices(merge_names):
    older_file = {"Rude!": None, "Cy": None}
    term = [older_file, {"Rude": A, "Foul": B}, {"Removed player": A}, {"Removed player": B}]
    first, second = "Removed player", "Removed player (2)"
    names = [[first, "Cy"], [first, second], [first], [second]]
    assert people(*term, merge_names=merge_names) == (names, [], False)


def test_a_file_that_gives_one_person_two_seats_still_has_two_players():
    assert people({"Bo": A, "Cy": A}).names == [["Bo", "Cy"]]


def test_computers_go_by_name():
    week = {"Computer (easy)": None, "Computer (easy) 2": None}
    assert people(week | {"Bo": A}, week).names == [[*week, "Bo"], [*week]]


ENTRANTS = st.builds(
    MatchPlayer,
    st.sampled_from(["Sam", "sam", "Sam 2", "Sam (2)", "Sám", "Bo", "Removed player"]),
    st.sampled_from([A, B, C, AT_HOME, None]),
)
MATCHES = st.lists(ENTRANTS, max_size=4, unique_by=lambda each: each.person or object())


@given(st.lists(MATCHES, max_size=5), st.booleans())
def test_a_person_has_one_row_and_a_row_has_one_seat_in_a_match(matches, merge_names):
    names = people_of(matches, merge_names=merge_names).names
    assert [len(set(map(likeness, each))) for each in names] == list(map(len, matches))

    row_of, latest_name = {}, {}
    for entrants, shown in zip(matches, names, strict=True):
        for (name, person), row in zip(entrants, shown, strict=True):
            assert person is None or row_of.setdefault(person, row) == row
            latest_name[row] = name
    assert all(is_removed(row) == is_removed(name) for row, name in latest_name.items())
    at_school = [row_of[person] for person in (A, B, C) if person in row_of]
    assert merge_names or len(set(at_school)) == len(at_school)

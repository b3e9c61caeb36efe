import pytest

from mastermind_shared.matches.league.rating import Skill, after_match


def ratings(skills):
    return [skill.rating for skill in skills]


@pytest.mark.parametrize("field", [2, 5, 30, 100])
def test_the_size_of_the_field_does_not_scale_the_swing(field):
    places = list(range(1, field + 1))
    first_week = after_match([Skill()] * field, places)
    assert (first_week[0].rating, first_week[-1].rating) == (1058, 946)
    assert len(set(ratings(first_week))) == field

    first_then_last, *_, last_then_first = ratings(after_match(first_week, places[::-1]))
    assert 0 < last_then_first - first_then_last <= 16

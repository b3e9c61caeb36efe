import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_shared.errors import Refusal
from mastermind_shared.room.names import checked_name, distinct_name

REAL_NAMES = """Ian Lan Amie Arnie Ali Alí Hòa Hóa Hoa Nguyễn राम रमा रीमा नमः محمد محمود مجید
    علی‌رضا สมชาย สมหญิง น้ำ นำ Саша Маша Даша Mawa Νίκος דוד דור 李明 李朋 さくら 민준 민주 Łukasz
    Lukas Kid1 Kid10 Kid11 Computer 😀 😁 ❤️ 🩷 🩵 👩‍🚀 👨‍🚀 👍🏽 👍🏿 🇫🇷 🇮🇹 Bo:) Sam(2)"""


def seated_as(name, *others):
    return distinct_name(checked_name(name), others)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("Owner", f"Owner{char}") for char in "\ufe0f\u034f\u3164\u2800\u115f\uffa0\u17b4\u180b"),
        *(("Owner", f"Ow{char}ner") for char in "\u200d\ufe00\U000e0100\u2065\ue000"),
        ("Owner", "\u041ewner"),
        ("Owner", "\u043ewner"),
        ("Owner", "\u039fwn\u0435r"),
        ("Owner", "0wner"),
        ("Owner", "\u0301Owner"),
        ("Owner", "𝐎𝐰𝐧𝐞𝐫"),
        ("Alice", "AIice"),
        ("Alice", "Ali\u0307ce"),
        ("Bob", "\u0412ob"),
        ("Max", "\u041c\u0430\u0445"),
        ("Zoë", "Zo\u0451"),
        ("Zoë", "Zoë\u0308"),
        ("Ada Lee", "Ada\u2800Lee"),
        ("علي", "علی"),
        ("❤", "❤️"),
    ],
)
def test_a_lookalike_is_numbered_whoever_came_first(first, second):
    assert seated_as(second, checked_name(first)).endswith(" 2")
    assert seated_as(first, checked_name(second)).endswith(" 2")


def test_different_names_are_left_as_they_are():
    names = REAL_NAMES.split()
    for name in names:
        assert seated_as(name, *(other for other in names if other != name)) == name


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u115f\u1160", "\u200d"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(Refusal, match="empty"):
        checked_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Bo (you)",
        "Bo（YOU）",
        "Bo ( y\u043eu )",
        "Ada (watching)",
        "Ada (as\u034fide)",
        "Ada (maker)",
        "Computer (best)",
        "\u0421omputer (easy) 2",
    ],
)
def test_a_name_cannot_imitate_the_games_own_labels(name):
    with pytest.raises(Refusal, match="Choose another"):
        checked_name(name)


def test_a_name_cannot_pass_as_the_subject_of_a_sentence_or_as_a_speaker():
    assert seated_as("You") == "You 2"
    assert seated_as("the computer") == "the computer 2"
    assert seated_as("Ada: I resign", "Ada") == "Ada 2"
    assert seated_as("Team: red", "Ada") == "Team: red"


@given(st.text(max_size=24))
def test_any_name_is_refused_or_can_be_told_from_itself(text):
    with contextlib.suppress(Refusal):
        name = checked_name(text)
        assert distinct_name(name, [name]) != name


@pytest.mark.parametrize(
    "pair",
    [
        "עדן/עדו",
        "רון/רוו",
        "גיל/ג׳ל",
        "ثریا/پریا",
        "ต้น/ด้น",
        "ดาว/ตาว",
        "ชัน/ซัน",
        "Нур/Нүр",
        "ՆՈՆԱ/ՆՌՆԱ",
        "హణి/వాణి",
        "മിന/മീന",
        "റാണി/രാണി",
        "王士/王土",
    ],
)
def test_names_that_differ_by_a_letter_of_their_own_script_stay_different(pair):
    first, second = pair.split("/")
    assert (seated_as(first, second), seated_as(second, first)) == (first, second)


@pytest.mark.parametrize(
    "pasted",
    ["\u200fעדן", "עדן\u200e\n", "\u202bעדן\u202c", "\u2068עדן\u2069", "\ufeffע\u200bדן\u061c"],
)
def test_the_unseen_marks_of_a_pasted_name_are_dropped(pasted):
    assert checked_name(pasted) == "עדן"


@pytest.mark.parametrize("name", ["", "\u200f", "a\nb", "x" * 25, "Bo (you)"])
def test_a_refusal_names_no_flag_since_phones_show_it(name):
    with pytest.raises(Refusal) as refusal:
        checked_name(name)
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize("card", ["J3W4-CKCH-YDCT-YRP7", "j3w4 ckch ydct yrp7"])
def test_a_card_in_the_name_box_does_not_reach_the_screens(card):
    with pytest.raises(Refusal, match="is a card") as refusal:
        checked_name(card)
    assert card not in str(refusal.value)

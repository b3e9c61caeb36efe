"""What a TV shows: the race, the reveal and the podium."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.classes import a_class, a_party
from tests.support.findings import AtOnce
from tests.support.rooms import eventually
from tests.support.screens import room_view, screen_showing, screen_text, text_of
from tests.support.tables import RuledRoom

SMALL, TV = (80, 24), (160, 45)
CLASS = [f"Kid{number:02}" for number in range(25)]
LARGE_LETTERS = re.compile("[▀▄]|█ ")


def family(**fields):
    """Bo is one peg short, and Cy has hardly begun."""
    game = a_party("Bo", "Cy", "Dee", **fields).start()
    return game.guess(2, "RRBB", "RWGY").guess(3, "PPPP")


def finished_match():
    return (
        family(rounds=1).guess(2, "RWGG").guess(3, "YYYY", "BBBB", "RWGG").do(4, "resign", round=1)
    )


def lines_with(text, words):
    return [line for line in text.splitlines() if words in line]


async def test_each_racer_has_a_bar_and_hidden_pegs_are_not_question_marks():
    text = await screen_text(family().scene(None), (80, 18))
    bo, cy, dee = (lines_with(text, f"  {name}  ")[0].count("█") for name in ("Bo", "Cy", "Dee"))
    assert bo > cy == dee == 0
    assert "3 in place" in lines_with(text, "  Bo  ")[0] and "● ● ● ·" in text
    assert text.count("?") == 1  # The key for help.


async def test_shown_pegs_get_a_board_and_the_true_count():
    text = await screen_text(family(show_pegs=True).scene(None), TV)
    assert re.search(r"2 +R +W +G +Y", text) and re.search(r"■+·+ 625 left", text)


@pytest.mark.parametrize("size", [SMALL, TV])
async def test_the_clock_is_large_and_the_address_is_not(size):
    game = a_party(*CLASS, clock=45).start().guess(20, "RWGG")
    text = await screen_text(game.scene(None), size)
    assert "Kid18 has just solved it, in 1 guess." in text and "Time for this guess" in text
    assert "mastermind join 192.168.1.5/KQTZ" in text and all(name in text for name in CLASS)
    for line in text.splitlines():
        assert len(re.sub("[^▀▄█]", "", line)) < 30
    assert LARGE_LETTERS.search(text)


async def test_the_clock_of_a_round_with_no_limit_counts_up_by_itself():
    async with screen_showing(family().scene(None), (80, 12)) as console:
        await console.shows("Time played")
        before = console.text
        await eventually(lambda: console.text != before)


async def test_the_reveal_has_the_winning_board_with_its_clues():
    game = family().guess(2, "RWGG").do(1, "end_round", round=1)
    text = await screen_text(game.scene(None), TV)
    assert "Bo's winning board" in text
    assert re.search(r"2 +R +W +G +Y +● ● ● · +3 black, 0 white", text)


@pytest.mark.parametrize(("seat", "size"), [(None, SMALL), (None, TV), (2, SMALL), (2, TV)])
async def test_a_match_ends_on_a_podium_with_the_winner_highest(seat, size):
    text = await screen_text(finished_match().scene(seat, findings=AtOnce()), size)
    podium = text[: text.index("Most accurate")]
    assert podium.index("3 guesses") < podium.index("4 guesses")
    assert "11 guess" not in text
    assert "Luckiest guess" in text and ("Ctrl-E export" in text) == (seat is not None)


async def test_standings_have_a_unit_and_say_which_way_is_better():
    game = family(rounds=2).guess(2, "RWGG").do(1, "end_round", round=1)
    for seat in (None, 3):
        text = await screen_text(game.scene(seat), TV)
        assert re.search(r"1 Bo +3 guesses", text) and "lower is better" in text


async def test_a_shortened_board_says_how_many_rows_are_missing():
    game = RuledRoom("Bo", rules={"guesses": 30}).start().guess(2, *["BBRR"] * 19)
    text = await screen_text(game.scene(2))
    left_out = int(re.search(r"(\d+) earlier rows not shown", text)[1])
    assert re.findall(r"(\d+) +B +B +R +R", text) == [str(n) for n in range(left_out + 1, 20)]


async def test_without_colors_the_steps_of_the_podium_are_still_solid(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with screen_showing(finished_match().scene(None)) as console:
        cells = [cell for row in console.display.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    assert sum(cell.reverse for cell in cells) > 100


@cache
def scenes():
    lesson = RuledRoom(*CLASS, role="spectator", rounds=2).start().guess(2, "BBRR", "RWGG")
    lesson.do(1, "end_round", round=1)
    presenting = finished_match().do(1, "present", seat=3, step=2)
    team = RuledRoom("Bo", "長い名前", role="breaker", mode="coop").start()
    team.do(2, "propose", round=1, turn=1, code="RYGP")
    nobody_won = family(rounds=1).do(1, "end_round", round=1)
    games = [family(), family(show_pegs=True).do(1, "pause"), finished_match()]
    games += [lesson, presenting, team, nobody_won]
    games += [a_class(*CLASS).start(), a_class(*CLASS, rounds=2).start().guess(3, "RRYY")]
    games.append(a_class(*CLASS, rounds=1).start().do(1, "end_round", round=1))
    return [game.scene(seat, findings=AtOnce()) for game in games for seat in (None, 1, 2)]


@settings(max_examples=50)
@given(st.integers(0, 29), st.integers(12, 200), st.integers(4, 70), st.booleans())
def test_any_window_is_filled_exactly(scene, width, height, ascii):
    assert text_of(room_view(scenes()[scene], ascii=ascii), width, height)

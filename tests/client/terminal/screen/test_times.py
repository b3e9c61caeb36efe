"""A time is shown whole, wherever there is a line for it."""

import re
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom

NAMES = ["Z", "Z" * 19, "長" * 9, "Z👩\u200d🚀" * 6]
CUT_BEFORE_OR_IN_A_TIME = re.compile(r"(?:\d|\d:|,|away|to|hints?|guess) ?…|\d:\d\d t\w*…")


@cache
def clocked_game(name, breakers, pegs, clock, rounds):
    """One breaker has used a hint, one is away, and the others just think."""
    names = [f"{name}{chr(0x410 + number)}" for number in range(breakers)]
    rules = {"pegs": pegs, "guesses": 20}
    game = RuledRoom(*names, rules=rules, secret="R" * pegs, clock=clock, rounds=rounds, hints=True)
    game.start().guess(2, *["B" * pegs] * 10).do(2, "hint", round=1)
    game.away[3] = game.now - 15
    game.rule()
    return game


@settings(max_examples=150)
@given(
    game=st.builds(
        clocked_game,
        name=st.sampled_from(NAMES),
        breakers=st.sampled_from([2, 3, 4, 6, 13, 30]),
        pegs=st.sampled_from([2, 4, 10]),
        clock=st.sampled_from([45, 3600]),
        rounds=st.sampled_from([None, 3]),
    ),
    seat=st.sampled_from([None, 1, 2, 3]),
    width=st.integers(40, 100) | st.integers(40, 200),
    height=st.integers(12, 30) | st.integers(12, 60),
)
def test_no_time_is_cut_whatever_the_names_and_the_window(game, seat, width, height):
    text = text_of(room_view(game.scene(seat)), width, height)
    assert not CUT_BEFORE_OR_IN_A_TIME.search(text), text
    times = re.findall(r"\d+:\d*", re.sub(r"Guess #\d+:", "", text))
    assert times and set(times) <= {"0:45", "3:00", "60:00"}, text


def test_a_long_name_has_a_line_to_itself_and_words_give_way_to_the_time():
    game = clocked_game("Z" * 19, breakers=4, pegs=4, clock=45, rounds=3)
    assert re.search(r"Z{19}.*\n.* guess 1, 0:45", text_of(room_view(game.scene(2))))
    assert "away, 3:00 " in text_of(room_view(game.scene(None)))

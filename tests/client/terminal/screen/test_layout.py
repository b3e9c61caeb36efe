import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_client.terminal.screen.drawing import theme
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.layout import draw
from mastermind_shared.view.help import help_page
from mastermind_shared.view.prose import Remark
from tests.support.classes import a_party
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom

SIZES = [(40, 12), (80, 24), (160, 45)]


@pytest.mark.parametrize("size", SIZES)
def test_the_waiting_room_shows_who_is_here_and_what_to_type(size):
    text = text_of(room_view(RuledRoom("Bo").scene(1)), *size)
    assert "mastermind join 192.168.1.5/KQTZ" in text
    assert re.search(r"Bo +breaker", text)


@pytest.mark.parametrize("size", SIZES)
def test_the_board_previews_the_typed_guess_and_shows_an_error(size):
    scene = RuledRoom("Bo", "Cy").start().guess(2, "BBRR").guess(3, "RWPG").scene(2)
    text = text_of(room_view(scene, typed="red w", notice=Remark("Too short.", "bad")), *size)
    assert re.search(r"1 +B +B +R +R +○ · · ·", text)
    assert re.search(r"2 ▸ +R +W +_ +_", text)
    assert re.search(r"Guess #2: *\n *Too short", text)
    assert re.search(r"Cy +guess 2", text)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("played", [1, 8, 50, 98])
def test_the_newest_row_and_the_input_show_on_the_largest_board(size, played):
    game = RuledRoom("Bo", rules={"pegs": 10, "colors": 12, "guesses": 99}, secret="K" * 10).start()
    game.guess(2, *["R" * 10] * (played - 1), "RYBGPWOCMK")
    text = text_of(room_view(game.scene(2)), *size)
    assert re.search(rf"{played} +" + " *".join("RYBGPWOCMK●"), text)
    assert f"Guess #{played + 1}:" in text


def test_the_makers_code_never_shows_while_it_is_typed_or_played():
    game = RuledRoom("Bo").do(1, "start")
    assert re.search(r"\* +\* +\* +_", text_of(room_view(game.scene(1), typed="rwg")))
    game.do(1, "set_code", round=1, code="RWGG")
    assert not re.search(r"R +W +G +G", text_of(room_view(game.scene(1))))


def test_a_spectator_sees_every_board_and_the_pegs_after_the_reveal():
    game = RuledRoom("Bo", "Cy").start().guess(2, "BBRR").guess(3, "RWGG")
    during = text_of(room_view(game.scene(None)))
    assert "solved in 1" in during and "○ · · ·" in during
    assert not re.search(r"B +B +R +R", during)
    after = text_of(room_view(game.do(2, "resign", round=1).scene(None)))
    assert re.search(r"B +B +R +R", after)
    assert "Cy wins in 1 guess. The code was RWGG." in after


def test_wide_names_and_markup_shift_nothing():
    text = text_of(room_view(RuledRoom("長い名前", "<A&B>", "🎲🎲").start().scene(2)))
    assert "長い名前" in text and "<A&B>" in text


def test_help_has_a_worked_example_and_the_number_of_codes():
    state = room_view(RuledRoom("Bo").start().scene(2))
    text = text_of(state._replace(page=help_page(state.scene.rules, state.prompt.actions)))
    assert "1,296 possible codes" in text
    assert re.search(r"R +B +G +P +●○○· +1 black, 2 white", text)


@pytest.mark.parametrize("colorblind", [False, True])
def test_key_pegs_are_black_ink_on_white_whatever_the_background(colorblind):
    frame = draw(room_view(RuledRoom("Bo").start().guess(2, "RGBB").scene(2)), Size(80, 24))
    marks = [span for line in frame.above for span in line if {"●", "○"} & set(span.text)]
    looks = [theme.style(colorblind).get_attrs_for_style_str(f"class:{m.style}") for m in marks]
    assert {(look.color, look.bgcolor, look.bold) for look in looks} == {
        ("000000", "ffffff", False)
    }


GAMES = [
    RuledRoom("Bo"),
    RuledRoom("Bo", rules="grid", secret="KRBG").start().guess(2, *["BRGY"] * 7),
    RuledRoom(*map(str, range(40))).start().guess(2, "RWGG"),
    RuledRoom("Bo", "Cy").start().guess(2, "RWGG").guess(3, "RWGG"),
]


@given(
    st.sampled_from(GAMES), st.sampled_from([None, 1, 2]), st.integers(12, 200), st.integers(4, 70)
)
def test_any_window_is_filled_exactly(game, seat, width, height):
    assert text_of(room_view(game.scene(seat), typed="rw"), width, height)


@pytest.mark.parametrize("size", SIZES[1:])
def test_a_projector_shows_thirty_boards_and_after_the_reveal_their_guesses(size):
    names = [f"Kid{number:02}" for number in range(30)]
    game = a_party(*names, rounds=2, clock=45).start()
    for seat in range(2, 32):
        game.guess(seat, "BBRR")
    during = text_of(room_view(game.guess(20, "RWGG").scene(None)), *size)
    assert "mastermind join 192.168.1.5/KQTZ" in during and "█" in during
    assert (
        re.search(r"1 Kid18 +✓ 2", during) and len(re.findall(r"Kid\d\d +#2 +0:45", during)) == 29
    )
    after = text_of(room_view(game.do(1, "end_round", round=1).scene(None)), *size)
    assert "BBRR" not in during and after.count("BBRR") == 30

import re

from mastermind import Rules
from mastermind_client.terminal.line.openings import short_opening
from mastermind_client.terminal.screen.drawing.spans import Size
from mastermind_client.terminal.screen.panels.legend import draw_legend
from mastermind_shared.view.help import how_to_play
from mastermind_shared.view.rules import clue_in_words, rules_view
from tests.support.tables import RuledRoom

PLACES, BAGELS = Rules(clues="places"), Rules.preset("bagels")


def sentences_of(rules):
    return " ".join(line for line in how_to_play(rules).lines if isinstance(line, str))


def test_words_for_every_front_end_name_no_mark_that_only_some_of_them_draw():
    assert not re.search(r"\b[xo]\b", sentences_of(PLACES))
    assert 'Blue gets "elsewhere"' in sentences_of(PLACES)
    assert clue_in_words(PLACES, PLACES.score("RWGG", "BGRG")) == "no, elsewhere, elsewhere, right"
    assert clue_in_words(Rules(), (1, 2)) == "1 black, 2 white"


def test_an_example_by_place_is_explained_peg_by_peg():
    assert how_to_play(Rules.preset("junior")).lines[-4:] == [
        'Red gets "right": it is in the right place.',
        'Blue gets "elsewhere": it belongs in another place.',
        'Green gets "no": it is not in the code.',
        'If you play a color more often than the code has it, the extras get "no".',
    ]
    assert sentences_of(Rules(10, 2, clues="places")).count('Red gets "elsewhere"') == 1
    assert "the extras" not in sentences_of(Rules.preset("bulls", clues="places"))


def test_line_mode_explains_the_letters_that_it_prints():
    assert "x is right, o belongs elsewhere, and - is neither" in short_opening(PLACES)[0]


def test_a_computer_that_breaks_your_code_is_no_rival():
    def solo_against_computer(role):
        game = RuledRoom(role=role, solo=True).do(1, "add_computer", level="easy").do(1, "start")
        return game.scene(1).view

    assert "rival: easy" in solo_against_computer("breaker").headline
    as_maker = solo_against_computer("maker")
    assert "rival: easy" not in as_maker.headline and as_maker.briefing == ()


def test_the_red_of_bagels_is_explained_in_the_help_and_the_legend():
    assert "Red means that no digit is right." in sentences_of(BAGELS)
    legend = draw_legend(rules_view(BAGELS), Size(76, 3), "")
    assert "Red: no digit is right" in "".join(span.text for line in legend for span in line)
    assert "Red means" not in sentences_of(Rules())

"""What only the real translations bring out on the screen."""

import re

import pytest

from mastermind_client.terminal.screen.panels.key_bar import key_label
from mastermind_client.terminal.ui.value_words import value_typed, value_word
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import language_for, speaking
from mastermind_shared.view import actions
from mastermind_shared.view.help import help_page
from tests.support.screens import room_view, text_of
from tests.support.tables import RuledRoom


@pytest.mark.parametrize(
    ("language", "typed", "pegs"),
    [
        ("de", "rot rosa", "R"),
        ("de", "rot rosa blau", "R"),
        ("de", "rot ge", "RY"),
        ("de", "rot gelb", "RY"),
        ("fr", "rouge rose", "R"),
        ("fr", "rouge bl", "R"),
        ("en", "red black", "R"),
        ("en", "red ye", "RY"),
        ("en", "re", "R"),
        ("en", "review", ""),
        ("en", "rwg", "RWG"),
        ("en", "rryy 1 0", "RRYY"),
    ],
)
def test_a_word_that_would_be_refused_previews_no_peg(language, typed, pegs):
    with speaking(language_for(language)):
        assert room_view(RuledRoom("Bo").start().scene(2), typed=typed).typed_pegs == pegs


def test_german_nouns_are_shown_with_their_capitals_and_typed_without():
    with speaking(language_for("de")):
        keys = [key_label(each)[-1].text for each in (actions.SETTINGS, actions.REVIEW)]
        assert keys == [" Einstellungen", " Rückblick"]
        assert [value_word("race"), value_word("counts")] == ["Wettrennen", "Anzahl"]
        assert actions.SETTINGS.typed.matches("einstellungen")
        assert value_typed("wettrennen", ["coop", "race"]) == "race"


def test_the_help_of_a_command_wraps_under_itself():
    with speaking(language_for("fr")):
        page = help_page(Rules.preset("classic"), [actions.EXPORT])
        text = text_of(room_view(RuledRoom("Bo").start().scene(2), page=page), 80, 45)
    first, second = re.search(r"│ (exporter.*)\n.*?│ (.*)", text).groups()
    column = re.search(r"  +", first).end()
    assert re.match(rf" {{{column}}}\S", second)

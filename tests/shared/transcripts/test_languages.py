"""Games that were written down or printed in Spanish, French and German."""

import os
import subprocess
import sys

import pytest

from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import language_for, speaking
from mastermind_shared.transcripts.reader import read_rows

GAME = [("RRYY", (2, 0)), ("BGRR", (1, 2)), ("RGBY", (4, 0))]
LANGUAGES = ["es", "fr", "de"]


def rows_in(text, language, warn=pytest.fail):
    with speaking(language_for(language)):
        return [(row.code, row.feedback) for row in read_rows(text.encode(), Rules(), warn)]


def printed(language, *arguments, typed):
    command = [sys.executable, "-m", "mastermind", "--language", language, *arguments]
    environment = {**os.environ, "PYTHONUTF8": "1"}
    return subprocess.run(
        command, input=typed, env=environment, capture_output=True, encoding="utf-8", timeout=60
    ).stdout


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_session_and_its_review_are_read_back(language):
    session = printed(language, "solo", "--secret", "RGBY", typed="RRYY\nBGRR\nRGBY\nn\n")
    review = printed(language, "review", "-", typed=session)
    for text in (session, review):
        assert rows_in(text, language) == GAME
        retyped = text.replace("\N{NO-BREAK SPACE}", " ").replace("\n", " \r\n")
        assert rows_in(retyped, language) == GAME


@pytest.mark.parametrize(
    ("played_in", "read_in", "clue", "counts"),
    [("de", "de", "sww", (1, 2)), ("fr", "fr", "nbb", (1, 2)), ("en", "es", "bb", (2, 0))],
)
def test_a_typed_clue_is_read_in_the_language_of_its_session(played_in, read_in, clue, counts):
    session = printed(played_in, "assist", typed=f"RGBY\n{clue}\n")
    assert rows_in(session, read_in) == [("RGBY", counts)]


def test_a_row_that_is_added_to_a_review_is_kept():
    review = " 1. RRYY  2 schwarz, 0 weiß  ######   1.296 → 114\n    Gut.\nBGRR 1 2"
    assert rows_in(review, "de") == GAME[:2]


def test_and_joins_the_names_in_a_row():
    assert rows_in("rojo, azul, verde y blanco: 1 negra", "es") == [("RBGW", (1, 0))]


def test_the_other_rows_say_whose_b_it_is():
    assert rows_in("RRYY bb\nBGRR bww", "es") == GAME[:2]
    assert rows_in("YYRR bb\nBGRR nbb", "es", print) == [("YYRR", (0, 2)), GAME[1]]
    with pytest.raises(InvalidInput, match="inicial"):
        rows_in("RRYY bb", "es")


@pytest.mark.parametrize("language", LANGUAGES)
def test_counts_that_were_asked_for_one_by_one_are_read(language):
    session = printed(language, "assist", typed="RGBY\n1\n2\n")
    assert rows_in(session, language) == [("RGBY", (1, 2))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_second_game_in_a_session_is_refused(language):
    session = printed(language, "solo", typed="RRYY\nresign\ny\ny\nRRYY\nBGRR\n")
    with pytest.raises(InvalidInput):
        rows_in(session, language)

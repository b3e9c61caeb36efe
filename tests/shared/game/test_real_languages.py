"""Codes and clues as people type them, with the catalogs that are shipped."""

import pytest

from mastermind_shared.errors import InvalidClue, InvalidCode
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.typed_clues import read_clue
from mastermind_shared.language import language_for, speaking
from mastermind_shared.language.typed import spellings_in

CLASSIC = Rules()
BY_PLACE = Rules(clues="places")


@pytest.mark.parametrize(
    ("language", "typed", "clue"),
    [
        ("en", "2 right but elsewhere", (0, 2)),
        ("en", "right but elsewhere", (0, 1)),
        ("en", "1 exact, 2 right, wrong order", (1, 2)),
        ("es", "1 color correcto, en otro lugar", (0, 1)),
        ("es", "1 color correcto, en su lugar", (1, 0)),
        ("es", "2 correctas pero no en su sitio", (0, 2)),
        ("es", "ninguna negra y 2 blancas", (0, 2)),
        ("es", "1 negra, 1 blanca y 2 no están", (1, 1)),
        ("es", "2 no están y 1 negra y 1 blanca", (1, 1)),
        ("es", "nbb", (1, 2)),
        ("es", "NN", (2, 0)),
        ("es", "2b 1w", (2, 1)),
        ("fr", "2 bons mais ailleurs", (0, 2)),
        ("fr", "pas de noir, 2 blancs", (0, 2)),
        ("fr", "aucun n'est bien placé, 2 mal placés", (0, 2)),
        ("fr", "non bien placé", (0, 1)),
        ("fr", "nbb", (1, 2)),
        ("fr", "bww", (1, 2)),
        ("de", "2 richtig, aber woanders", (0, 2)),
        ("de", "keine schwarzen, 2 weiße", (0, 2)),
        ("de", "sww", (1, 2)),
        ("de", "ss", (2, 0)),
        ("de", "ws", (1, 1)),
    ],
)
def test_a_clue_is_read_without_doubt(language, typed, clue):
    with speaking(language_for(language)):
        reading = read_clue(typed, CLASSIC)
    assert (reading.feedback(4), reading.doubtful) == (clue, False)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "not in the right place"),
        ("es", "no está en su sitio"),
        ("es", "no está bien colocada"),
        ("es", "no está en el lugar correcto"),
        ("fr", "n’est pas bien placé"),
        ("de", "nicht an der richtigen Stelle"),
    ],
)
def test_a_peg_that_is_not_in_place_is_partial_and_that_is_told(language, typed):
    with speaking(language_for(language)):
        reading = read_clue(typed, CLASSIC)
    assert (reading.feedback(4), reading.doubtful) == ((0, 1), True)


@pytest.mark.parametrize(
    ("language", "typed", "why"),
    [
        ("en", "2 red elsewhere", "which count is which"),
        ("en", "2 almost right", "which count is which"),
        ("en", "2 misplaced, right color", "which count is which"),
        ("es", "color correcto, en otro lugar", "qué cuenta cada número"),
        ("es", "no está bien", "no es un indicio"),
        ("es", "no está mal colocada", "no es un indicio"),
        ("es", "2 b", "inicial de «blanca»"),
        ("es", "bb", "inicial de «blanca»"),
        ("fr", "2 b", r"initiale de «\sblanc\s»"),
        ("fr", "pas mal placé", "pas une réponse"),
        ("de", "nicht richtig", "kein Hinweis"),
        ("de", "2 teilweise richtig", "sagt"),
    ],
)
def test_an_unclear_clue_is_refused(language, typed, why):
    with speaking(language_for(language)), pytest.raises(InvalidClue, match=why):
        read_clue(typed, CLASSIC)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "right, no, right but elsewhere, no"),
        ("es", "bien, no está, no está en su sitio, no está"),
        ("es", "n-b-"),
        ("de", "s-w-"),
    ],
)
def test_marks_by_place_are_read(language, typed):
    with speaking(language_for(language)):
        assert read_clue(typed, BY_PLACE).marks == "x-o-"


@pytest.mark.parametrize(
    ("language", "typed", "code"),
    [
        ("en", "red, blue, green and white", "RBGW"),
        ("en", "red blue y green", "RBYG"),
        ("es", "rojo, azul, verde y blanco", "RBGW"),
        ("es", "rojo y azul y ver y white", "RBGW"),
        ("es", "rojo, azul, verde y _", "RBG_"),
        ("es", "r, b, y, g", "RBYG"),
        ("es", "rojo y y azul", "RYYB"),
        ("es", "r_y_", "R_Y_"),
        ("fr", "rouge, bleu, vert et blanc", "RBGW"),
        ("de", "Rot, Blau, Grün und Weiß", "RBGW"),
    ],
)
def test_and_joins_the_names_of_colors(language, typed, code):
    with speaking(language_for(language)):
        assert Rules(symbols="RYBGPW_").parse(typed) == code


def test_three_names_are_too_few_with_y_between_them():
    with speaking(language_for("es")), pytest.raises(InvalidCode, match="3 colores"):
        CLASSIC.parse("rojo, azul y verde")


def test_a_stray_comma_makes_no_spelling():
    assert spellings_in("sí, , s,") == ["sí", "s"]

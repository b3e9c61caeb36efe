"""Typing codes, clues and answers in another language, and reading the game's words in it."""

import gettext
import io
from collections import Counter
from itertools import product

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from mastermind_shared.errors import InvalidClue, InvalidCode, MastermindError
from mastermind_shared.game import clue_words, palette
from mastermind_shared.game.game import Game
from mastermind_shared.game.rows import broken_row
from mastermind_shared.game.rules import PRESETS, Rules
from mastermind_shared.game.scoring import MARKS, MarkedFeedback
from mastermind_shared.game.typed_clues import read_answer, read_clue, row_in_words
from mastermind_shared.game.vocabulary import EXACT
from mastermind_shared.game.yes_or_no import NO, YES, is_no, is_yes, read_yes_or_no, short_answers
from mastermind_shared.language import Language, language_codes, language_for, speaking
from mastermind_shared.settings import OF_A_ROOM
from mastermind_shared.transcripts.reader import read_rows
from mastermind_shared.view.catalog import catalog
from mastermind_shared.view.rules import clue_view, rules_view
from tests.support.made_up import english_in

CLASSIC = Rules()
BY_PLACE = Rules(clues="places")
EVERY_COLOR = Rules(colors=12)


def language(code, colors, clues=None, numbers=None, answers=None, fillers=""):
    """A catalog of words to type. Each is given by the first of its English spellings."""
    entries = Catalog(locale=code, fuzzy=False)
    for english, own in colors.items():
        entries.add(english, own, context="typed color, in one word")
    for english, own in (numbers or {}).items():
        entries.add(english, own, context="typed number")
    for typed in (*clue_words.IN_CLUES, YES, NO):
        kind, words = ("answer", answers) if typed in (YES, NO) else ("in a clue", clues)
        own = (words or {}).get(typed.english.split(",")[0], "")
        entries.add(typed.english, own, context=f"typed {kind}")
    entries.add(clue_words.SAYING_NOTHING.english, fillers, context="typed in a clue, and ignored")
    file = io.BytesIO()
    write_mo(file, entries)
    return Language(code, gettext.GNUTranslations(io.BytesIO(file.getvalue())))


SPANISH = language(
    "es",
    colors={
        "red": "rojo, roja",
        "blue": "azul",
        "green": "verde",
        "yellow": "amarillo, amarilla",
        "white": "blanco, blanca",
    },
    clues={
        "black": "negra, negras, n",
        "white": "blanca, blancas, b",
        "green": "verde",
        "yellow": "amarillo",
        "gray": "gris",
        "right place": "en su sitio",
        "wrong place": "en otro sitio",
        "right": "correcto, correctas",
        "no": "ninguna, no hay",
        "solved": "resuelto",
        "peg": "fichas, colores",
    },
    answers={"yes": "sí, s"},
    fillers="y, pero",
)
FRENCH = language(
    "fr",
    colors={"black": "noir"},
    clues={
        "black": "noir, noirs",
        "white": "blanc, blancs",
        "right place": "bien placé, bien placés",
        "wrong place": "mal placé, mal placés",
        "elsewhere": "ailleurs",
        "no": "non, pas de",
    },
    numbers={"one": "un, une", "two": "deux"},
    fillers="et",
)
GERMAN = language(
    "de",
    colors={"red": "rot, rote", "blue": "blau", "green": "grün, gruen", "white": "weiß"},
    clues={"black": "schwarz", "white": "weiß"},
    answers={"yes": "ja, j", "no": "nein, n"},
)


@pytest.mark.parametrize(
    ("spoken", "rules", "typed", "code"),
    [
        (SPANISH, CLASSIC, "rojo azul verde amarillo", "RBGY"),
        (SPANISH, CLASSIC, "Roja, ama, green, w", "RYGW"),
        (SPANISH, CLASSIC, "bla bla azu azu", "WWBB"),
        (GERMAN, CLASSIC, "Weiß grün WEISS grun", "WGWG"),
        (GERMAN, CLASSIC, "GRÜN gru\N{COMBINING DIAERESIS}n 🔴 🔵", "GGRB"),
        (GERMAN, EVERY_COLOR, "rot rot blau black", "RRBK"),
        (GERMAN, EVERY_COLOR, "rot b", "ROTB"),
        (GERMAN, Rules(pegs=3, colors=12), "rot", "ROT"),
        (GERMAN, Rules(pegs=3, colors=12), "rot rot rot", "RRR"),
    ],
)
def test_a_code_is_read_in_the_spoken_language_and_in_english(spoken, rules, typed, code):
    with speaking(spoken):
        assert rules.parse(typed) == code


@pytest.mark.parametrize(
    ("spoken", "typed", "why"),
    [
        (GERMAN, "rot blau", "too short"),
        (GERMAN, "bla rot rot rot", "could be blue or black"),
        (FRENCH, "rojo r r r", "not a color"),
    ],
)
def test_a_code_that_is_unclear_is_refused(spoken, typed, why):
    with speaking(spoken), pytest.raises(InvalidCode, match=why):
        EVERY_COLOR.parse(typed)


def test_a_boards_symbols_do_not_depend_on_the_language():
    with speaking(GERMAN):
        assert Rules(symbols="rot y").symbols == "ROTY"


@pytest.mark.parametrize(
    ("spoken", "typed", "clue"),
    [
        (SPANISH, "2 negras 1 blanca", (2, 1)),
        (SPANISH, "2 blancas y 1 negra", (1, 2)),
        (SPANISH, "2 fichas negras, ninguna blanca", (2, 0)),
        (SPANISH, "1N 2B", (1, 2)),
        (SPANISH, "1 en su sitio y 2 correctas pero en otro sitio", (1, 2)),
        (SPANISH, "verde y amarillo", (1, 1)),
        (SPANISH, "g y y", (1, 2)),
        (SPANISH, "1 black, 2 white", (1, 2)),
        (SPANISH, "ninguna", (0, 0)),
        (SPANISH, "¡Resuelto!", (4, 0)),
        (FRENCH, "deux noirs et un blanc", (2, 1)),
        (FRENCH, "2 mal places, 1 bien-placé", (1, 2)),
        (FRENCH, "un noir, pas de blanc", (1, 0)),
        (GERMAN, "Weiß: 2, Schwarz: 1", (1, 2)),
    ],
)
def test_a_clue_is_read_without_doubt(spoken, typed, clue):
    with speaking(spoken):
        reading = read_clue(typed, CLASSIC)
    assert (reading.feedback(4), reading.doubtful) == (clue, False)


@pytest.mark.parametrize(
    ("spoken", "typed", "clue"),
    [(GERMAN, "1 bien placé", (1, 0))],
)
def test_a_reading_is_told_if_the_words_may_be_another_languages(spoken, typed, clue):
    with speaking(spoken):
        reading = read_clue(typed, CLASSIC)
    assert (reading.feedback(4), reading.doubtful) == (clue, True)


def test_counts_that_do_not_say_which_is_which_are_refused():
    with speaking(SPANISH), pytest.raises(InvalidClue, match="which count is which"):
        read_clue("2 colores, 1 fichas", CLASSIC)


def test_a_phrase_for_none_answers_only_what_was_asked():
    with speaking(SPANISH):
        assert read_answer("no hay", CLASSIC, EXACT).labelled == {EXACT: 0}


@pytest.mark.parametrize(
    ("spoken", "typed"),
    [(SPANISH, "verde gris amarillo gris"), (FRENCH, "bien placé, non, ailleurs, non")],
)
def test_marks_by_place_are_read(spoken, typed):
    with speaking(spoken):
        assert read_clue(typed, BY_PLACE).marks == "x-o-"


def test_yes_and_no():
    with speaking(SPANISH):
        assert all(map(read_yes_or_no, ["Sí", "SÍ", "si", "s", "yes", "y"]))
        assert short_answers() == ("s", "n")
    with speaking(GERMAN):
        assert is_yes("j") and is_no("Nein!") and not is_yes("sí")


def test_an_answer_that_is_both_yes_and_no_is_neither():
    with speaking(language("cs", colors={}, answers={"yes": "ano, no"})):
        assert not is_yes("no") and not is_no("no")


def rows_in(text):
    return [(row.code, row.feedback) for row in read_rows(text.encode(), CLASSIC, pytest.fail)]


def test_a_game_that_was_written_down_is_read():
    with speaking(SPANISH):
        assert rows_in("Intento 1: rojo rojo azul azul 1 negra") == [("RRBB", (1, 0))]
        assert rows_in("Intento;Blancas;Negras\nRRBB;2;1") == [("RRBB", (1, 2))]


def test_a_session_in_english_is_read_by_someone_who_speaks_another_language(made_up):
    shown = rules_view(CLASSIC)
    session = f"{shown.introduction}\n{shown.legend}\nGuess #1: RRBB\n1 black, 2 white"
    with speaking(made_up):
        assert rows_in(session) == [("RRBB", (1, 2))]


@pytest.fixture(params=[*language_codes(), "made up"])
def each_language(request, made_up):
    with speaking(made_up if request.param == "made up" else language_for(request.param)):
        yield


@pytest.mark.usefixtures("each_language")
class TestWhatIsShownCanBeTypedBack:
    def test_colors(self):
        for rules in (EVERY_COLOR, Rules(symbols="RY_")):
            for symbol, name in palette.worded_names(rules.symbols).items():
                assert rules.parse(f"{name} " * 4) == symbol * 4

    @pytest.mark.parametrize("preset", PRESETS)
    def test_counts(self, preset):
        rules = Rules.preset(preset, clues="counts")
        for clue in product(range(rules.pegs + 1), repeat=2):
            if sum(clue) <= rules.pegs and clue != (rules.pegs - 1, 1):
                view = clue_view(rules, clue)
                for shown in filter(None, [rules.describe(clue), view.spoken]):
                    reading = read_clue(shown, rules)
                    assert (reading.feedback(rules.pegs), reading.doubtful) == (clue, False), shown

    def test_marks_by_place(self):
        for marks in map("".join, product(MARKS, repeat=3)):
            spoken = clue_view(BY_PLACE, MarkedFeedback(f"{marks}-")).spoken
            assert read_clue(spoken, BY_PLACE).marks == f"{marks}-", spoken

    def test_the_example_that_a_refusal_gives(self):
        with pytest.raises(InvalidClue) as refusal:
            read_clue("1 black 1 bull", CLASSIC)
        example = str(refusal.value).rpartition("1 ")[2]
        assert read_clue(f"1 {example}", CLASSIC).feedback(4) == (1, 2)

    def test_no_word_of_a_clue_has_two_meanings(self):
        entries = (*clue_words.IN_CLUES, clue_words.SAYING_NOTHING)
        uses = Counter(word for typed in entries for word in typed.spellings())
        assert [word for word, count in uses.items() if count > 1] == []


def refusal_of(action, *arguments, **keywords):
    with pytest.raises(MastermindError) as refusal:
        action(*arguments, **keywords)
    return str(refusal.value)


def test_no_english_is_left(made_up):
    with speaking(made_up):
        texts = [Game(Rules(5, 8, 3, False, clues="places"), True, True).worded_title]
        texts += [
            *Game(hard=True, evasive=True).briefing,
            row_in_words("RR", CLASSIC.score(1234, 1243)),
        ]
        for rules in (*map(Rules.preset, PRESETS), Rules(symbols="AB1_")):
            view = rules_view(rules)
            texts += [
                view.title,
                view.introduction,
                view.legend,
                view.exact_meaning,
                view.miss_meaning,
            ]
        for rules in (CLASSIC, BY_PLACE):
            texts += [broken_row(rules, "RRRR", [("RYYY", rules.score("BBBB", "RYYY"))]).sentence]
            texts += [refusal_of(read_clue, text, rules) for text in ("", "Z", "1 2 3", "-1 2")]
        for text in ("", "R", "RRRRR", "RRRZ", "RRYB"):
            texts += [
                refusal_of(read, text)
                for read in (Rules(repeats=False).parse, Rules(repeats=False).parse_secret)
            ]
        for changes in ({"pegs": 1}, {"symbols": "R"}, {"colors": 2, "repeats": False}):
            texts += [refusal_of(Rules, **changes)]
        for data in (b"", b"%PDF", b"RRRR 4 0\nRRRR 4 0", b"RRRR 1 0\nRRRR 2 0", b"RRRR 1 0\nZ"):
            texts += [refusal_of(read_rows, data, CLASSIC, pytest.fail)]
        forms = catalog()
        texts += [f"{each.label} {each.help}" for each in forms.fields]
        offered = (*forms.recipes, *forms.presets, *forms.puzzle_presets, *forms.puzzle_levels)
        texts += [f"{each.label} {each.description}" for each in (*offered, *forms.levels)]
        texts += [each.in_headline(each.most or True) for each in OF_A_ROOM if not each.choices]
    assert english_in(" ".join(texts)) == []
    assert rules_view(CLASSIC).title == "classic"

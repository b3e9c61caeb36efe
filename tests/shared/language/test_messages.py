"""Messages, their forms and their plurals, and whose language they are said in."""

import asyncio
import io
from datetime import date
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from hypothesis import given
from hypothesis import strategies as st

from mastermind_shared import wording
from mastermind_shared.language import (
    ENGLISH,
    Language,
    Phrase,
    Typed,
    cached_by_language,
    language_for,
    number,
    speaking,
    tr,
    trn,
)
from mastermind_shared.language.scripts import Source, messages_in_script, script_in

RED, GREEN = Phrase("red"), Phrase("green")
ROWS = ("{count} row", "{count} rows")


def language_of(code, translations):
    catalog = Catalog(locale=code, fuzzy=False)
    for english, translation in translations.items():
        catalog.add(english, translation)
    catalog.add("yes", "sí, s", context="typed answer")
    file = io.BytesIO()
    write_mo(file, catalog)
    return Language(code, GNUTranslations(io.BytesIO(file.getvalue())))


SPANISH = language_of(
    "es",
    {
        "red": "rojo|f=roja",
        "green": "verde",
        "{first} or {last}": "{first} o {last}",
        "Take the {color} peg.": "Toma la ficha {color:f}.",
        "{color} is out.": "{Color} no está.",
    },
)
POLISH = language_of("pl", {ROWS: ("{count} rząd", "{count} rzędy", "{count} rzędów")})


def test_a_word_agrees_with_its_sentence_even_in_a_list():
    with speaking(SPANISH):
        assert tr("Take the {color} peg.", color=RED) == "Toma la ficha roja."
        either = wording.any_of([GREEN, RED])
        assert tr("Take the {color} peg.", color=either) == "Toma la ficha verde o roja."
        assert tr("{color} is out.", color=RED) == "Rojo no está."
    assert tr("Take the {color} peg.", color=RED) == "Take the red peg."


@given(st.text(alphabet="{}|=:color f", max_size=12))
def test_what_a_person_wrote_is_never_read_as_a_message(name):
    with speaking(SPANISH):
        assert tr("Take the {color} peg.", color=name) == f"Toma la ficha {name}."


def test_plurals_follow_the_languages_own_rule():
    with speaking(POLISH):
        assert [trn(*ROWS, count) for count in (1, 2, 5)] == ["1 rząd", "2 rzędy", "5 rzędów"]
    assert [trn(*ROWS, count) for count in (0, 1, 1296)] == ["0 rows", "1 row", "1,296 rows"]


def test_numbers_and_dates_are_written_as_in_the_readers_country():
    with speaking(language_for("de")):
        assert (number(1296), wording.decimal(3.5)) == ("1.296", "3,5")
        assert wording.full_date(date(2027, 3, 1)) == "1. März 2027"


@pytest.mark.parametrize("text", ["sí", "SI", "s", "Yes", "si\u0301"])
def test_a_typed_word_needs_no_accent_and_may_be_english(text):
    yes = Typed("yes", "answer")
    with speaking(SPANISH):
        assert yes.matches(text)
        assert str(yes) == "sí"
    assert yes.matches(text) == (text == "Yes")


@pytest.mark.parametrize(
    ("tag", "code"),
    [("de", "de"), ("DE-at", "de"), ("fr_CA.UTF-8", "fr"), (" es ", "es"), ("en-GB", "en")],
)
def test_a_language_is_found_by_any_usual_spelling(tag, code):
    assert language_for(tag).code == code


@pytest.mark.parametrize("tag", ["", "C", "tlh", "../de", "deutsch"])
def test_any_other_is_none(tag):
    assert language_for(tag) is None


async def test_tasks_that_take_turns_each_keep_their_own_language():
    name_of = cached_by_language(str)

    async def say(language):
        with speaking(language):
            await asyncio.sleep(0)
            return name_of(RED)

    assert await asyncio.gather(say(SPANISH), say(ENGLISH), say(SPANISH)) == ["rojo", "red", "rojo"]


def test_a_script_is_sent_with_its_messages_translated():
    script = """a=w.tr("red"),b=w.trn("{count} row",'{count} rows',n)"""
    assert messages_in_script(script) == [Source("red"), Source(ROWS[0], plural=ROWS[1])]
    assert script_in(ENGLISH, script) == script
    assert '"2":"{count} rzędów"' in script_in(POLISH, script)


def test_a_script_whose_message_could_not_be_swapped_is_refused():
    with pytest.raises(ValueError, match="plain string"):
        messages_in_script("w.tr(x)")

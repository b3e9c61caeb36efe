"""The catalogs are complete and fresh, and the checks that say so notice each kind of fault."""

import pytest
from babel.messages.catalog import Catalog

from mastermind_shared.language import own_names
from mastermind_shared.language.choice import CATALOGS
from mastermind_shared.language.tools.build import Built
from mastermind_shared.language.tools.checks import faults_in
from mastermind_shared.language.tools.sources import THE_PAGE
from tests.support.made_up import sources

REBUILD = "Run python -m mastermind_shared.language.tools.build, and commit what it writes."


def test_every_catalog_is_complete_and_compiled_from_todays_source():
    assert sources().faults == []
    for code in {path.stem for path in CATALOGS.iterdir()}:
        built = Built(code, sources())
        assert built.faults == []
        assert built.is_saved(), REBUILD


def test_each_language_is_offered_under_its_own_name():
    shipped = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
    assert own_names().items() >= shipped.items()


@pytest.mark.parametrize(
    ("translation", "details", "fault"),
    [
        ("", {}, "is not translated"),
        ("{name} gana.", {"flags": ["fuzzy"]}, "is not translated"),
        ("{nombre} gana.", {}, "has other parameters"),
        ("Gana.", {}, "has other parameters"),
        ("{name} gana}.", {}, "stray brace"),
        ("<b>{name}</b> gana.", {}, "has markup"),
        ("{name:f} gana.", {}, "asks for a form that nothing has"),
        ("{name} gana.|f={name} gana.", {}, "cannot have forms"),
        ("{Name} gana.", {"locations": [(THE_PAGE, 0)]}, "is on the page"),
    ],
)
def test_a_faulty_translation_is_named(translation, details, fault):
    catalog = Catalog(locale="es")
    catalog.add("{name} wins.", translation, **details)
    [found] = faults_in(catalog)
    assert "{name} wins." in found
    assert fault in found


def test_two_commands_may_not_be_typed_alike():
    catalog = Catalog(locale="es")
    catalog.add("hint", "pista, Ayúda", context="typed command")
    catalog.add("help", "ayuda", context="typed command")
    assert list(faults_in(catalog)) == ["'ayuda' is typed for each of ['help', 'hint']."]

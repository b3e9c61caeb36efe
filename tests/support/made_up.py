"""A made-up language, "xx", whose words are longer and have no plain letter in them.

Whatever is still in plain letters on its screens has missed translation.
`python -m tests.support.made_up FOLDER` writes its catalog, for `MASTERMIND_CATALOGS=FOLDER`.
"""

import re
import string
import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from mastermind_shared.language.tools.sources import Sources

CODE = "xx"
_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúʋŵχýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚƲŴΧÝŽ"
)
_WORD_OR_PARAMETER = re.compile(r"\{[^}]*\}|[A-Za-z]+")
_PLAIN_WORD = re.compile(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Za-z]+[a-z]")


def made_up(english):
    """About a third longer, as German is: "Show the rules" is "Šĥóŵŵ ţĥéé ŕúĺéššš"."""

    def longer(found):
        word = found[0]
        if word.startswith("{"):
            return word
        return (word + word[-1] * round(len(word) / 3)).translate(_LETTERS)

    return _WORD_OR_PARAMETER.sub(longer, english)


def english_in(text, allowed=()):
    """The words that are in plain letters, apart from codes of pegs and `allowed` ones."""
    return [word for word in _PLAIN_WORD.findall(text) if word not in allowed]


@cache
def sources():
    """Of this checkout, even where the tests run on an installed wheel."""
    return Sources(Path(__file__).parents[2])


def write_catalog(folder):
    catalog = Catalog(locale="en", fuzzy=False)
    for source in sources().places:
        if source.plural is None:
            catalog.add(source.english, made_up(source.english), context=source.context)
        else:
            both = (source.english, source.plural)
            catalog.add(both, tuple(map(made_up, both)))
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{CODE}.mo").open("wb") as file:
        write_mo(file, catalog)


if __name__ == "__main__":
    write_catalog(Path(sys.argv[1]))

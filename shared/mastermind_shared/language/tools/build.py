"""Brings each catalog up to date with the source, checks it, and compiles it.

python -m mastermind_shared.language.tools.build [CODE OF A NEW LANGUAGE]
"""

import io
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po

from mastermind_shared.language.choice import CATALOGS
from mastermind_shared.language.tools.checks import faults_in
from mastermind_shared.language.tools.sources import Sources

_HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""


class Built:
    """What a language's two files should hold, and what is wrong with its translations."""

    def __init__(self, code: str, sources: Sources) -> None:
        self.po_path, self.mo_path = CATALOGS / f"{code}.po", CATALOGS / f"{code}.mo"
        before = _read(self.po_path) if self.po_path.exists() else Catalog(locale=code)
        header = _HEADER.format(code=code, plural_forms=before.plural_forms).encode()
        catalog = read_po(io.BytesIO(header))
        for message in _updated(before, sources):
            catalog[message.id] = message
        self.po = header + _written(catalog)
        self.faults = list(faults_in(catalog))

    @property
    def mo(self) -> bytes:
        """Its dates are fixed, so that the same translations give the same bytes."""
        catalog = read_po(io.BytesIO(self.po))
        catalog.creation_date = catalog.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
        catalog.fuzzy = False
        file = io.BytesIO()
        write_mo(file, catalog, use_fuzzy=False)
        return file.getvalue()

    def is_saved(self) -> bool:
        """Whether both files say all this. Another version of Babel may write other bytes."""
        saved = (_read(self.po_path), read_mo(io.BytesIO(self.mo_path.read_bytes())))
        wanted = (read_po(io.BytesIO(self.po)), read_mo(io.BytesIO(self.mo)))
        return list(map(_content, saved)) == list(map(_content, wanted))


def _content(catalog: Catalog) -> set[str]:
    entries = {repr((each.context, each.id, each.string)) for each in catalog if each.id}
    return {catalog.plural_forms, *entries}


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def _updated(before: Catalog, sources: Sources) -> Iterator[Message]:
    """Each message of the source, with the translation that it had."""
    for source, places in sources.places.items():
        id = source.english if source.plural is None else (source.english, source.plural)
        message = Message(id, context=source.context, locations=[(each, 0) for each in places])
        message.flags.clear()
        if source in sources.with_forms:
            message.auto_comments = ["Can have forms"]
        old = before.get(source.english, source.context)
        if old is not None and old.id == id:
            message.string, message.user_comments = old.string, old.user_comments
            message.flags = old.flags & {"fuzzy"}
        yield message


def _written(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalog, width=0, omit_header=True, include_lineno=False)
    return file.getvalue()


def main(new_codes: list[str]) -> int:
    if not all(re.fullmatch("[a-z]{2,3}", code) for code in new_codes):
        print('A language has a code of two or three small letters, such as "pt".')
        return 1
    sources = Sources(checkout=Path(__file__).parents[4])
    faults = list(sources.faults)
    for code in sorted({*new_codes, *(path.stem for path in CATALOGS.glob("*.po"))}):
        built = Built(code, sources)
        built.po_path.write_bytes(built.po)
        built.mo_path.write_bytes(built.mo)
        faults += [f"{code}.po: {fault}" for fault in built.faults]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

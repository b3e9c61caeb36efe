"""Finding every message in the source."""

import ast
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mastermind_shared.language.messages import PARAMETER
from mastermind_shared.language.scripts import Source, messages_in_html, messages_in_script
from mastermind_shared.language.typed import TYPED

_FOLDERS = ("shared", "server", "client", "mastermind")
THE_PAGE = "client/mastermind_client/page"
_AT_ONCE = ("tr", "trc", "trn")
_LATER = ("Phrase", "Plural", "Typed")
_DEFINITIONS = "shared/mastermind_shared/language/messages.py"


class Sources:
    """Each message with the files that have it, and what is wrong with how any is written."""

    def __init__(self, checkout: Path) -> None:
        self.places: dict[Source, list[str]] = {}
        self.with_forms: set[Source] = set()
        """Those that can be a parameter of another."""
        self.faults: list[str] = []
        for folder in _FOLDERS:
            for path in sorted((checkout / folder).rglob("*.py"), key=Path.as_posix):
                self._read_python(path, path.relative_to(checkout).as_posix())
        self._read_page(checkout / THE_PAGE / "bundle")
        keys = Counter((source.english, source.context) for source in self.places)
        for (english, _), count in keys.items():
            if count > 1:  # A catalog knows a plural by its singular alone.
                self.faults.append(f"{english!r} is written with different plurals, or with none.")

    def _add(self, source: Source, place: str) -> None:
        places = self.places.setdefault(source, [])
        if place not in places:
            places.append(place)

    def _read_page(self, bundle: Path) -> None:
        found = list(messages_in_html((bundle / "index.html").read_text(encoding="utf-8")))
        for path in bundle.glob("*.js"):
            found += messages_in_script(path.read_text(encoding="utf-8"))
        for source in sorted(found, key=str):  # The scripts' names change with every build.
            self._add(source, THE_PAGE)

    def _read_python(self, path: Path, place: str) -> None:
        for kind, call, is_in_function in _calls(ast.parse(path.read_bytes())):
            source = _source(kind, call)
            if source is None and place == _DEFINITIONS:
                continue
            if source is None:
                self.faults.append(f"{place}:{call.lineno}: A message must be a plain string.")
                continue
            self._add(source, place)
            if kind in ("Phrase", "Plural"):
                self.with_forms.add(source)
            if kind in _AT_ONCE and not is_in_function:
                self.faults.append(f"{place}:{call.lineno}: No language is known yet. Use Phrase.")
            if not _is_given_its_parameters(kind, call, source):
                self.faults.append(f"{place}:{call.lineno}: The values are not the message's.")


def parameters(text: str) -> set[str]:
    return {name.lower() for name, _ in PARAMETER.findall(text)}


def _calls(node: ast.AST, is_in_function: bool = False) -> Iterator[tuple[str, ast.Call, bool]]:
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (*_AT_ONCE, *_LATER):
        yield ast.unparse(node.func), node, is_in_function
    for child in ast.iter_child_nodes(node):
        is_body = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        yield from _calls(child, is_in_function or (is_body and child is not node.args))  # type: ignore[attr-defined]


def _source(kind: str, call: ast.Call) -> Source | None:
    written = call.args[:2]
    texts = [str(each.value) for each in written if isinstance(each, ast.Constant)]
    if len(texts) != len(written):
        return None
    if kind in ("trn", "Plural"):
        return Source(texts[0], plural=texts[1])
    if kind == "trc":
        return Source(texts[1], context=texts[0])
    if kind == "Typed":
        return Source(texts[0], context=f"{TYPED} {texts[1]}")
    return Source(*texts)


def _is_given_its_parameters(kind: str, call: ast.Call, source: Source) -> bool:
    given = {keyword.arg for keyword in call.keywords}
    if None in given or (kind in _LATER and not given):  # They come later, or in a mapping.
        return True
    wanted = parameters(source.english) | parameters(source.plural or "")
    if source.plural is not None:
        return given - {"count"} == wanted - {"count"}
    return given == wanted

"""A name means one thing, so that a search for it finds one idea."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_have_the_same_name():
    places = defaultdict(list)
    for folder in ("mastermind", "client", "server", "shared"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.parse(path.read_bytes()).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    places[node.name].append(path.relative_to(ROOT).as_posix())
    assert "Board" in places
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}

"""The page's types are written from the structs that the server sends."""

import runpy
from pathlib import Path

PAGE = Path(__file__).parents[3] / "client" / "mastermind_client" / "page"


def test_the_committed_types_are_those_of_the_structs():
    declarations = runpy.run_path(str(PAGE / "tools" / "write_types.py"))["declarations"]
    committed = (PAGE / "types.d.ts").read_text(encoding="utf-8")
    assert committed == declarations(), 'Run "npm run build", and commit what it writes.'

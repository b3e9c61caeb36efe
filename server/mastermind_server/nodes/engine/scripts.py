"""The Lua scripts in `nodes/scripts`, as the engine is given them."""

import hashlib
from importlib.resources import files

_FOLDER = files("mastermind_server.nodes") / "scripts"


class Script:
    def __init__(self, name: str, *, runs_when_full: bool = True) -> None:
        """One that does not run when the engine's memory is full is refused before it writes."""
        flags = " flags=allow-oom" if runs_when_full else ""
        prelude = (_FOLDER / "prelude.lua").read_text("utf-8")
        body = (_FOLDER / f"{name}.lua").read_text("utf-8")
        self.source = f"#!lua{flags}\n{prelude}\n{body}".encode()
        self.digest = hashlib.sha1(self.source, usedforsecurity=False).hexdigest().encode()
        """The name by which the engine knows it."""


JOIN = Script("join")
PULSE = Script("pulse")
LEAVE = Script("leave")
APPEND = Script("append", runs_when_full=False)
APPEND_WHEN_FULL = Script("append")
CROWD = Script("crowd")
DESCRIBE = Script("describe")
SNAPSHOT = Script("snapshot", runs_when_full=False)
SETTLE = Script("settle")
PRUNE = Script("prune")
PEOPLE = Script("people")
KEEP = Script("people", runs_when_full=False)
ATTEMPT = Script("attempt")
TRIAL = Script("trial", runs_when_full=False)

ALL = (
    JOIN,
    PULSE,
    LEAVE,
    APPEND,
    APPEND_WHEN_FULL,
    CROWD,
    DESCRIBE,
    SNAPSHOT,
    SETTLE,
    PRUNE,
    PEOPLE,
    KEEP,
    ATTEMPT,
    TRIAL,
)

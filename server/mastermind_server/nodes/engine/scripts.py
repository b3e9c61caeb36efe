"""The Lua scripts in `nodes/scripts`, as the engine is given them."""

import hashlib
from enum import Enum
from importlib.resources import files

_FOLDER = files("mastermind_server.nodes") / "scripts"
_NEEDS_MEMORY = True


class Script(Enum):
    """Each names its file. One that needs memory is refused by a full engine before it writes."""

    JOIN = "join"
    PULSE = "pulse"
    LEAVE = "leave"
    APPEND = "append", _NEEDS_MEMORY
    APPEND_WHEN_FULL = "append"
    CROWD = "crowd"
    DESCRIBE = "describe"
    SNAPSHOT = "snapshot", _NEEDS_MEMORY
    SETTLE = "settle"
    PRUNE = "prune"
    PEOPLE = "people"
    KEEP = "people", _NEEDS_MEMORY
    ATTEMPT = "attempt"
    TRIAL = "trial", _NEEDS_MEMORY

    def __init__(self, file: str, needs_memory: bool = False) -> None:
        flags = "" if needs_memory else " flags=allow-oom"
        prelude = (_FOLDER / "prelude.lua").read_text("utf-8")
        body = (_FOLDER / f"{file}.lua").read_text("utf-8")
        self.source = f"#!lua{flags}\n{prelude}\n{body}".encode()
        self.digest = hashlib.sha1(self.source, usedforsecurity=False).hexdigest().encode()
        """The name by which the engine knows it."""

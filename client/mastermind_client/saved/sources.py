"""The game that `review` or `replay` is asked for."""

import sys
from pathlib import Path

from mastermind_shared.errors import StorageError
from mastermind_shared.rules import Rules
from mastermind_shared.scoring import History
from mastermind_shared.transcript import read_transcript


def read_game(path: Path | None, rules: Rules) -> tuple[str, Rules, History]:
    try:
        data = sys.stdin.buffer.read() if path in (None, Path("-")) else path.read_bytes()
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from None
    return rules.title, rules, read_transcript(data, rules)

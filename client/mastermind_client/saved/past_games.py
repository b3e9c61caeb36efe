"""The games that `review` or `replay` is asked for: from a file, or from the history."""

import io
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mastermind_client.saved.export import COLUMNS, Export
from mastermind_client.saved.files import decode
from mastermind_client.saved.history import SavedGame, saved_games
from mastermind_client.saved.results import Result
from mastermind_client.transcripts.reader import read_transcript
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.room.names import likeness
from mastermind_shared.text import decoded
from mastermind_shared.wording import listed

_LARGEST_FILE = 100 * 2**20


class PastGame(NamedTuple):
    title: str
    rules: Rules
    history: History
    code: Code | None = None
    player: str = ""
    round: int = 1


def past_games(
    path: Path | None,
    rules: Rules,
    player: str | None,
    round: int | None,
    warn: Callable[[str], None],
) -> list[PastGame]:
    """A file's games in order or, with no file, the saved ones, newest first. Never empty."""
    if path is None:
        games = [_dated(game.result) for game in reversed(saved_games(warn))]
    else:
        games = _read(path, rules)
    if not (games := [game for game in games if game.history]):
        raise InvalidInput(f"{path} has no guesses." if path else "No game is saved yet. Play one.")
    chosen = [
        game
        for game in games
        if round in (None, game.round)
        if player is None or likeness(player) == likeness(game.player)
    ]
    if not chosen:
        players = listed(dict.fromkeys(game.player for game in games if game.player))
        raise InvalidInput(f"No game matches --of and --round. The players are {players}.")
    return chosen


def piped_in() -> bool:
    """Whether standard input is a file or a pipe with something in it."""
    with suppress(OSError, AttributeError):
        mode, stream = os.fstat(0).st_mode, sys.stdin.buffer
        if isinstance(stream, io.BufferedReader) and (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            return bool(stream.peek(1))
    return False


def _read(path: Path, rules: Rules) -> list[PastGame]:
    try:
        with sys.stdin.buffer if path == Path("-") else path.open("rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from None
    text = decoded(data).lstrip()
    if text.startswith(",".join(COLUMNS)):
        raise InvalidInput("A CSV export has the scores but not the guesses. Export as JSON.")
    if not text.startswith("{"):
        return [PastGame("the game", rules, read_transcript(data, rules))]
    if '"results"' not in text:
        return [_dated(decode(text, SavedGame, path).result)]
    return [_titled(f"round {each.round}", each) for each in decode(text, Export, path).results]


def _dated(result: Result) -> PastGame:
    return _titled(f"{datetime.fromtimestamp(result.ended):%Y-%m-%d %H:%M}", result)


def _titled(when: str, result: Result) -> PastGame:
    title = f"{result.player}, {when}"
    return PastGame(
        title, result.rules.rules(), result.history, result.code, result.player, result.round
    )

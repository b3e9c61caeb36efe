"""The accuracy of boards in files that lack a sound one, kept so that each is worked out only once.

The files are the user's, and are never changed. A board is known by a hash of its content.
"""

import hashlib
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeAlias

import msgspec

from mastermind_client.saved.files import load, load_or, save
from mastermind_shared.errors import StorageError
from mastermind_shared.language import tr
from mastermind_shared.matches.accuracy import (
    board_accuracy,
    limit_matters,
    needs_grading,
    with_accuracies,
)
from mastermind_shared.room.export import Export
from mastermind_shared.room.results import Accuracy, Result, SavedFile
from mastermind_shared.settings import guess_variants
from mastermind_shared.system.data_folder import data_folder

_SECONDS_BETWEEN_SAVES = 2.0
_HASH_BYTES = 12

_ShowProgress: TypeAlias = Callable[[list[str]], Iterable[str]]
"""Passes on the items of a long job, and shows how far it has come."""


class _KeptFile(SavedFile, frozen=True):
    boards: dict[str, Accuracy | None]


def with_accuracy(
    matches: list[Export], progress: _ShowProgress, warn: Callable[[str], None]
) -> list[Export]:
    """The matches with every board graded. An interrupted run keeps what it has worked out."""
    results = [result for match in matches for result in match.results]
    ungraded = {result.board: result for result in results if needs_grading(result)}
    if not ungraded:
        return matches

    keys = {board: _key(result) for board, result in ungraded.items()}
    kept = _KeptAccuracy(warn)
    unknown = {key: ungraded[board] for board, key in keys.items() if key not in kept.boards}
    saved_at = time.monotonic()
    try:
        for key in progress(list(unknown)):
            kept.boards[key] = board_accuracy(unknown[key])
            if time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                kept.save()
                saved_at = time.monotonic()
    finally:
        if unknown:
            kept.save()
    accuracies = {board: kept.boards[key] for board, key in keys.items()}
    return [with_accuracies(match, accuracies) for match in matches]


class _KeptAccuracy:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.boards: dict[str, int | None] = {}
        self._path = data_folder() / "accuracy.json"
        self._warn = warn
        self._can_save = True
        try:
            self.boards = load_or(self._path, _KeptFile({})).boards
        except StorageError as error:
            self._give_up_saving(f"{error} " + tr("It is safe to delete."))

    def save(self) -> None:
        if not self._can_save:
            return
        with suppress(StorageError):  # Another league may have added to it meanwhile.
            self.boards.update(load(self._path, _KeptFile).boards)
        try:
            save(self._path, _KeptFile(self.boards))
        except StorageError as error:
            self._give_up_saving(str(error))

    def _give_up_saving(self, problem: str) -> None:
        self._can_save = False
        self._warn(f"{problem} " + tr("Accuracy will have to be worked out again next time."))


def _key(result: Result) -> str:
    content: list[object] = [result.rules, result.hard, result.rows]
    # Other variants count only where they are on, so that adding one changes no stored key.
    content += [key for key, on in guess_variants(result.game).items() if on and key != "hard"]
    if limit_matters(result):  # So a figure that took no account of the limit is never found.
        content.append(result.outcome)
    return hashlib.blake2b(msgspec.json.encode(content), digest_size=_HASH_BYTES).hexdigest()

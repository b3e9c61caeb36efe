"""A short entry for each saved game, all in one file, so that a long history opens quickly.

The games' own files are the truth. An entry counts only while its file has the same size and time,
and everything in the index can be worked out again from those files.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from mastermind_client.saved.files import SAVING, NewerFile, cannot_read, json_files, load, save
from mastermind_client.saved.history.games import SavedGame
from mastermind_shared.errors import StorageError
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.fields import Number, RuleSheet, Time
from mastermind_shared.room.results import SavedFile, StoredVariants, rules_of
from mastermind_shared.solver import NEAR_THE_LIMIT
from mastermind_shared.stats.counted_game import CountedGame
from mastermind_shared.stats.opponents import COMPUTER, Opponent, is_outraced, won_if

GRADER = 2
"""The version of the grading. The first took no account of the limit, or of why a board closed,
and blamed a guess for what the best guess did too."""


class IndexEntry(Struct, array_like=True, kw_only=True, gc=False):
    """What lists and figures need of one game. The fields, and their order, are a stored format."""

    file: str
    size: int
    modified: int
    """The file's time, in nanoseconds."""
    role: Literal["breaker", "maker"]
    sheet: RuleSheet
    player: str
    round: Number
    ended: Time
    seconds: float
    guesses: Number
    visible_guesses: Number
    """Those that can be replayed: not hidden, and not a missed turn."""
    solved: bool
    hints: Number
    day: str | None
    opponents: tuple[Opponent, ...]
    graded: bool = False
    accuracy: Number | None = None
    """None until the game is graded, and afterwards if it could not be."""
    slips: tuple[str, ...] = ()
    variants: StoredVariants = StoredVariants()
    grader: Number = 1

    def __post_init__(self) -> None:
        rules_of(self.sheet)  # Impossible rules make a damaged index, not a later failure.

    @property
    def rules(self) -> Rules:
        return rules_of(self.sheet)

    @property
    def has_stale_grades(self) -> bool:
        """Whether it was graded in an earlier way, which may give it other marks."""
        if self.accuracy is not None and not self.visible_guesses:
            return True
        if not self.graded or self.grader == GRADER:
            return False
        if not self.solved or self.guesses > self.rules.guesses - NEAR_THE_LIMIT:
            return True
        return "ignored_clue" in self.slips or "ruled_out_symbol" in self.slips

    def counted(self) -> CountedGame:
        day = _date_of(self.day)
        return CountedGame(
            is_as_maker=self.role == "maker",
            rules=self.rules,
            variants=self.variants,
            ended=self.ended,
            seconds=self.seconds,
            guesses=self.guesses,
            solved=self.solved,
            outraced=is_outraced(self.variants.rival, self.opponents),
            hints=self.hints,
            graded=self.graded,
            accuracy=self.accuracy,
            slips=self.slips,
            day=day,
            is_on_its_day=day is not None and day in self._dates_played(),
            opponents=self.opponents,
        )

    def _dates_played(self) -> list[date]:
        """When it began and when it ended, by this computer's clock. Midnight may come between."""
        try:
            return [date.fromtimestamp(time) for time in (self.ended - self.seconds, self.ended)]
        except (OSError, OverflowError, ValueError):  # The file's times are no dates.
            return []


def _date_of(day: str | None) -> date | None:
    try:
        return None if day is None else date.fromisoformat(day)
    except ValueError:  # A file may hold any text.
        return None


class _IndexFile(SavedFile, frozen=True):
    entries: list[IndexEntry]
    other_entries: tuple[IndexEntry, ...] = ()
    """Only read: a stored index may have some of its entries here."""


class GameIndex:
    """The games in a folder. A file that cannot be read is reported and passed over."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self.entries: list[IndexEntry] = []
        """Oldest first."""
        self._folder = folder
        self._path = folder.with_name("index.json")
        self._is_from_newer_release = False

        stored = self._stored_entries()
        known = {entry.file: entry for entry in stored}
        try:
            files = json_files(folder)
        except StorageError as error:
            warn(str(error))
            files = []
        for file in files:
            try:
                self.entries.append(_entry_for(file, known.get(file.name)))
            except StorageError as error:
                warn(str(error))
        if self.entries != sorted(stored, key=lambda entry: entry.file):
            self.save()

    def open(self, entry: IndexEntry) -> SavedGame:
        """The whole game, from its own file, or `StorageError`."""
        return load(self._folder / entry.file, SavedGame)

    def save(self) -> None:
        """Store the entries if that is possible. If not, the next run is only slower."""
        if self._is_from_newer_release:
            return
        # A file's name may hold bytes that are not text, and so cannot be written as JSON.
        with SAVING, suppress(StorageError, UnicodeError):
            save(self._path, _IndexFile(self.entries))

    def _stored_entries(self) -> list[IndexEntry]:
        """Nothing, if the index is missing, damaged or newer than this release."""
        try:
            stored = load(self._path, _IndexFile)
        except StorageError as error:
            self._is_from_newer_release = isinstance(error, NewerFile)
            return []
        return [*stored.entries, *stored.other_entries]


def _entry_for(file: os.DirEntry[str], known: IndexEntry | None) -> IndexEntry:
    try:
        status = file.stat()
    except OSError as error:
        raise cannot_read(file.path, error) from None
    if known and known.size == status.st_size and known.modified == status.st_mtime_ns:
        if known.has_stale_grades:
            return replace(known, graded=False, accuracy=None, slips=())
        return known
    return _new_entry(load(Path(file.path), SavedGame), file.name, status)


def _new_entry(game: SavedGame, file: str, status: os.stat_result) -> IndexEntry:
    result = game.result
    return IndexEntry(
        file=file,
        size=status.st_size,
        modified=status.st_mtime_ns,
        role=game.role,
        sheet=result.rules,
        player=result.player,
        round=result.round,
        ended=result.ended,
        seconds=result.seconds,
        guesses=result.guesses,
        visible_guesses=len(result.history),
        solved=result.solved,
        hints=result.hints,
        day=game.day,
        opponents=_opponents_of(game),
        variants=StoredVariants.of(result),
    )


def _opponents_of(game: SavedGame) -> tuple[Opponent, ...]:
    """Those that the file names, or else the one that follows from the kind of game."""
    if game.opponents is not None:
        return game.opponents
    if game.role == "maker":
        return (Opponent(game.result.player, won_if(not game.result.solved)),)
    if game.room is None:
        return (Opponent(COMPUTER, won_if(game.result.solved)),)
    return ()

"""A solo series as far as it has got. It is saved after each guess, so it can be continued."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mastermind_client.saved.record_folder import RecordFolder
from mastermind_shared.errors import StorageError
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.game.secret_codes import seeded_secrets
from mastermind_shared.language import tr
from mastermind_shared.protocol.fields import HelpKind, Level, Number, Row, RuleSheet
from mastermind_shared.room.results import SavedFile, worded_title
from mastermind_shared.system.data_folder import data_folder


class SoloGame(SavedFile, frozen=True):
    """How a series was set up, and the state of its current game."""

    newest_version = 2

    rules: RuleSheet
    seed: str
    role: str = "breaker"
    level: Level = "best"
    strict: bool = False
    secret: Code | None = None
    """A fixed code, which makes the series practice."""
    day: str | None = None
    """The date of a daily puzzle."""
    number: Number = 1
    """Which of the seed's secrets is, or is next to be, played."""
    making: bool = False
    """Whether the computer is the one guessing."""
    rows: tuple[Row, ...] = ()
    hints: Number = 0
    hard: bool = False
    evasive: bool = False
    rival: Level | None = None
    """The level of the computer that races the player."""
    helps: tuple[tuple[Number, HelpKind], ...] = ()
    """The turn and the kind of each hint. A file without it has only their number, in `hints`."""

    @property
    def game(self) -> Game:
        return Game.of(self.rules.rules(), self)

    @property
    def title(self) -> str:
        return worded_title(self.game, self.rival)

    def secret_of(self, rules: Rules, round: int) -> Code:
        """The code for a round of the solo room, whose round 1 is this game."""
        if self.secret:
            return self.secret
        nth_secret = seeded_secrets(self.seed)
        return nth_secret(rules, self.number + round - 1)


class UnfinishedGames(RecordFolder[SoloGame]):
    """The solo games and daily puzzles that were left before their end."""

    def __init__(self) -> None:
        super().__init__(data_folder() / "unfinished", SoloGame)
        self._warned = False

    @contextmanager
    def sole_use(self, name: str) -> Iterator[bool]:
        """Hold a name until the block ends. It gives False if another process holds it."""
        from filelock import FileLock, Timeout

        path = self._folder / f"{name}.lock"
        lock = FileLock(path, mode=0o600)
        is_free = True
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except Timeout:
            is_free = False
        except OSError:
            pass  # Where nothing can be saved, no game counts.
        try:
            yield is_free
        finally:
            if lock.is_locked:
                lock.release()
                with suppress(OSError):
                    path.unlink()

    def save_progress(self, game: SoloGame, warn: Callable[[str], None]) -> None:
        """Save a game that has a guess, or forget one that has none. A failure warns just once."""
        try:
            if game.rows:
                self.save(game)
            else:
                self.forget()
        except StorageError as error:
            if not self._warned:
                warn(f"{error} " + tr("You can play, but not continue this game later."))
            self._warned = True

"""Saved games made to order."""

from itertools import count

from mastermind_client.saved.history.games import SavedGame, games_folder, save_game
from mastermind_client.saved.history.index import GameIndex
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import score
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.room.results import Result

SECRET = "RWGG"
_times = count(1_798_200_000)


def result_of(*guesses, hints=0, seconds=60, rows=None, ended=None):
    """A classic game against `SECRET`, which ends after all the earlier ones."""
    if rows is None:
        rows = tuple(Row.of(guess, score(SECRET, guess)) for guess in guesses)
    return Result(
        player="Ada",
        round=1,
        guesses=len(rows),
        solved=SECRET in guesses,
        seconds=seconds,
        hints=hints,
        score=len(rows),
        code=SECRET,
        rules=RuleSheet.of(Rules()),
        rows=rows,
        ended=ended or next(_times),
    )


def save(*guesses, hints=0, seconds=60, role="breaker", rows=None, ended=None, **fields):
    """Add such a game to the history."""
    result = result_of(*guesses, hints=hints, seconds=seconds, rows=rows, ended=ended)
    save_game(SavedGame(role, result, **fields), identity="test")


def fail(warning):
    raise AssertionError(warning)


def open_index():
    return GameIndex(games_folder(), warn=fail)


def counted_games():
    return [entry.counted() for entry in open_index().entries]

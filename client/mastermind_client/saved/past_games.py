"""The games that `review` or `replay` is asked for: from a file, or from the history."""

import io
import os
import stat
import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from mastermind_client.saved.files import decode, load
from mastermind_client.saved.game_files import is_json, read_game_file
from mastermind_client.saved.history.games import SavedGame, games_folder
from mastermind_client.saved.history.index import GameIndex, IndexEntry
from mastermind_client.saved.matches.listing import ListedMatch, saved_matches
from mastermind_shared.errors import InvalidInput, StorageError
from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import MOST_GUESSES, Rules
from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.matches.boards import named_boards
from mastermind_shared.room.export import Export
from mastermind_shared.room.names import likeness
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result, worded_title
from mastermind_shared.shown_names import shown_name, shown_team, stored_name
from mastermind_shared.text import decoded
from mastermind_shared.transcripts.reader import read_rows
from mastermind_shared.wording import date_in_report, listed

_NOTHING_SAVED = Phrase("No game is saved yet. Play one.")


class PastGame(NamedTuple):
    """One board to review or replay. A typed transcript has no more than that."""

    title: str
    board: PlayedBoard
    code: Code | None = None
    player: str = ""
    round: int = 1
    ended: float = 0
    rival: str | None = None
    members: tuple[str, ...] = ()
    """If `player` is a team, those whose names find its board too."""

    @property
    def rules_title(self) -> str:
        return worded_title(self.board.game, self.rival)


class ListedGame(Struct, frozen=True, gc=False):
    """A past game as a list shows it. Its rows may not have been read yet."""

    title: str
    rules_title: str
    player: str
    round: int
    guesses: int
    solved: bool
    ended: float
    open: Callable[[], PastGame]
    members: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player, *self.members)


def past_games(
    path: Path | None,
    rules: Rules,
    player: str | None,
    round: int | None,
    warn: Callable[[str], None],
) -> list[ListedGame]:
    """A file's games in order or, with no file, the saved ones, newest first. Never empty.

    `rules` are for a file that does not state its own. `player` and `round` narrow the list,
    which then takes in the boards of saved matches too.
    `warn` hears of damaged games in the history, and of a transcript's doubtful readings.
    """
    if path is None:
        games = _saved_games(warn)
        if not games or player is not None or round is not None:
            games += _boards_of_matches(warn)
        if player is not None or round is None:
            games.sort(key=lambda game: game.ended, reverse=True)
    else:
        games = [_listed(game) for game in _games_in_file(path, rules, warn) if game.board.history]

    if not games and path is None:
        raise InvalidInput(str(_NOTHING_SAVED))
    if not games:
        raise InvalidInput(tr("{path} has no guesses.", path=path))

    players = dict.fromkeys(name for game in games for name in game.names if name)
    chosen = games
    if round is not None:
        chosen = [game for game in chosen if game.round == round]
    if player is not None:
        wanted = likeness(stored_name(player, players))
        chosen = [game for game in chosen if wanted in map(likeness, game.names)]
    if not chosen:
        raise InvalidInput(
            tr(
                "No game matches --of and --round. The players are {players}.",
                players=listed(map(shown_name, players)),
            )
        )
    return _each_once(chosen) if path is None else chosen


def all_saved(warn: Callable[[str], None]) -> list[ListedGame | ListedMatch]:
    """The player's own games and the saved matches, newest first. Never empty."""
    saved: list[ListedGame | ListedMatch] = [*_saved_games(warn), *saved_matches(warn)]
    if not saved:
        raise InvalidInput(str(_NOTHING_SAVED))
    return sorted(saved, key=lambda item: item.ended, reverse=True)


def boards_of(match: ListedMatch) -> list[ListedGame]:
    """A saved match's boards by round, and within each the players from best to worst."""
    games = _games_in_export(load(match.path, Export), match)
    return [_listed(game) for game in games if game.board.history]


def _boards_of_matches(warn: Callable[[str], None]) -> list[ListedGame]:
    games = []
    for match in saved_matches(warn):
        try:
            games += boards_of(match)
        except (StorageError, InvalidInput) as error:
            warn(str(error))
    return games


def _each_once(games: list[ListedGame]) -> list[ListedGame]:
    """An owner who played has a board both in the history and in the saved match."""
    firsts: dict[tuple[str, float], ListedGame] = {}
    for game in games:
        if not any((name, game.ended) in firsts for name in game.names):
            firsts[game.player, game.ended] = game
    return list(firsts.values())


def piped_in() -> bool:
    """Whether standard input is a file or a pipe with something in it."""
    try:
        mode = os.fstat(0).st_mode
        stream = sys.stdin.buffer
        is_file_or_pipe = stat.S_ISREG(mode) or stat.S_ISFIFO(mode)
        return is_file_or_pipe and isinstance(stream, io.BufferedReader) and bool(stream.peek(1))
    except (OSError, AttributeError):  # Standard input is closed.
        return False


def _saved_games(warn: Callable[[str], None]) -> list[ListedGame]:
    """The saved games that have a guess to show, newest first."""
    index = GameIndex(games_folder(), warn)
    kinds = {(entry.sheet, entry.variants) for entry in index.entries}
    rules_titles = {(sheet, variants): variants.worded_title(sheet) for sheet, variants in kinds}

    def open_game(entry: IndexEntry) -> PastGame:
        return _titled_by_date(index.open(entry))

    return [
        ListedGame(
            title=f"{shown_name(entry.player)}, {date_and_time(entry.ended)}",
            rules_title=rules_titles[entry.sheet, entry.variants],
            player=entry.player,
            round=entry.round,
            guesses=entry.guesses,
            solved=entry.solved,
            ended=entry.ended,
            open=partial(open_game, entry),
        )
        for entry in reversed(index.entries)
        if entry.visible_guesses
    ]


def _listed(game: PastGame) -> ListedGame:
    return ListedGame(
        title=game.title,
        rules_title=game.rules_title,
        player=game.player,
        round=game.round,
        guesses=len(game.board.rows),
        solved=game.board.solved,
        ended=game.ended,
        open=lambda: game,
        members=game.members,
    )


def _games_in_file(path: Path, rules: Rules, warn: Callable[[str], None]) -> list[PastGame]:
    """The file may be a transcript, one game of the history, or a JSON export."""
    data = read_game_file(path)
    if not is_json(data):
        return [
            PastGame(
                trc("the title of one that was typed in", "the game"),
                PlayedBoard(Game(rules), read_rows(data, rules, warn)),
            )
        ]
    text = decoded(data).lstrip()
    if '"results"' not in text:
        return [_titled_by_date(decode(text, SavedGame, path))]
    return _games_in_export(decode(text, Export, path))


def _games_in_export(export: Export, match: ListedMatch | None = None) -> list[PastGame]:
    """A team's name always means the team, even if a player in another has taken it."""
    team_names = {likeness(standing.name) for standing in export.standings if standing.is_team}
    games = []
    for name, result, members in named_boards(export.results):
        shown = shown_team(name) if result.team else shown_name(name)
        title = f"{shown}, {_which_round(result.round, match)}"
        game = _past_game(replace(result, player=name), title)
        members = tuple(member for member in members if likeness(member) not in team_names)
        games.append(game._replace(members=members))
    return games


def _which_round(number: int, match: ListedMatch | None) -> str:
    if match is None:
        return tr("round {number}", number=number)
    time = date_and_time(match.ended)
    return tr("round {number} of {room}, {time}", number=number, room=match.room, time=time)


def _titled_by_date(game: SavedGame) -> PastGame:
    title = f"{shown_name(game.result.player)}, {date_and_time(game.result.ended)}"
    return _past_game(game.result, title)._replace(board=game.board)


def date_and_time(time: float) -> str:
    moment = datetime.fromtimestamp(time)
    return f"{date_in_report(moment.date())} {moment:%H:%M}"


def _past_game(result: Result, title: str) -> PastGame:
    if len(result.rows) > MOST_GUESSES:
        raise InvalidInput(
            tr("A game may have up to {most} guesses, and one here has more.", most=MOST_GUESSES)
        )
    return PastGame(
        title=title,
        board=result.board,
        code=result.code,
        player=result.player,
        round=result.round,
        ended=result.ended,
        rival=result.rival,
    )

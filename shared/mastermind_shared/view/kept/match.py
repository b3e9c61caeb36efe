"""A kept match: its standings, the boards of one of its rounds, and what can be done with it."""

from statistics import fmean

from msgspec import UNSET

from mastermind_shared.errors import Refusal
from mastermind_shared.matches.boards import NamedBoard, fullest, named_boards
from mastermind_shared.matches.performances import accuracies_of, performances
from mastermind_shared.protocol.card_commands import DeleteKept, ExportKept, ReviewKept
from mastermind_shared.protocol.events import Standing
from mastermind_shared.room.export import Export
from mastermind_shared.room.modes import TEAM
from mastermind_shared.room.results import Result, rules_of
from mastermind_shared.view.kept.lists import STILL_GRADING
from mastermind_shared.view.kept.model import (
    Button,
    KeptBoard,
    KeptMatch,
    KeptRound,
    ListLine,
    StandingRow,
    Standings,
)
from mastermind_shared.view.room.words.statuses import progress_in_words
from mastermind_shared.view.rules import row_views, rules_view

_HEADINGS = ("Total", "Played", "Accuracy")
_CAPTION = (
    "Places go by the guesses for each code, and fewer is better. "
    "An unsolved or missed code counts as the guess limit plus one."
)
_CANNOT_BE_UNDONE = "This cannot be undone."


def match_view(line: ListLine, export: Export, round_number: int) -> KeptMatch:
    """An export with no standings is one of the person's own games."""
    is_game = not export.standings
    is_graded = all(result.accuracy is not UNSET for result in export.results)
    return KeptMatch(
        line=line,
        standings=None if is_game else standings_view(export),
        rounds=export.rounds,
        round=round_view(line.key, export, round_number),
        notes=() if is_graded else (STILL_GRADING,),
        buttons=_game_buttons(line.key) if is_game else _match_buttons(line.key),
    )


def board_at(export: Export, round_number: int, place: int) -> tuple[str, Result]:
    """The title of a board's review, and the board. Rounds and places count from 1."""
    boards = _named_boards(export, round_number)
    if not 1 <= place <= len(boards) or not boards[place - 1].result.history:
        raise Refusal("unknown_seat", "There are no guesses to review.")
    name, result, _members = boards[place - 1]
    is_plain = not export.standings or _is_shared(export, round_number)
    return "Review" if is_plain else f"Review of {name}", result


def standings_view(export: Export) -> Standings:
    if export.mode == "teams":
        rows = [_row_of_team(export, team) for team in export.standings]
    else:
        rows = [
            StandingRow(
                each.rank, each.name, _figures(each.total, len(each.scores), each.accuracies)
            )
            for each in performances(export)
        ]
    return Standings(headings=_HEADINGS, rows=tuple(rows), caption=_CAPTION)


def _row_of_team(export: Export, team: Standing) -> StandingRow:
    results = [board.result for board in named_boards(export.results) if board.name == team.name]
    figures = _figures(team.guesses, len(results), accuracies_of(results))
    members = ", ".join(player.name for player in export.players_in(team))
    return StandingRow(team.place, team.name, figures, team.color, members)


def _figures(total: int, played: int, accuracies: tuple[int, ...]) -> tuple[str, ...]:
    return str(total), str(played), str(round(fmean(accuracies))) if accuracies else "-"


def _results_of(export: Export, round_number: int) -> list[Result]:
    """A round that did not count has no results, and no number here."""
    numbers = sorted({result.round for result in export.results})
    if not 1 <= round_number <= len(numbers):
        message = f"There is no round {round_number}. The last is round {len(numbers)}."
        raise Refusal("no_round", message)
    return [result for result in export.results if result.round == numbers[round_number - 1]]


def _is_shared(export: Export, round_number: int) -> bool:
    """Whether all had one board, as in co-op, so that their first row is the same seat's."""
    if export.mode is not UNSET:
        return False
    openers = [result.rows[0].seat for result in _results_of(export, round_number) if result.rows]
    return len(openers) > 1 and len(set(openers)) == 1


def _named_boards(export: Export, round_number: int) -> list[NamedBoard]:
    """A shared board is listed once, in the copy of whoever stayed longest."""
    results = _results_of(export, round_number)
    if not export.standings:  # One's own game has only one's own part of a team's board.
        return [NamedBoard(result.player, result) for result in results]
    if _is_shared(export, round_number):
        return [NamedBoard(TEAM, fullest(results))]
    return named_boards(result for result in results if result.had_board)


def round_view(key: str, export: Export, number: int) -> KeptRound:
    first = _results_of(export, number)[0]
    is_duel = export.mode == "duel"
    colors = {standing.name: standing.color for standing in export.standings}
    boards = []
    for place, (name, result, members) in enumerate(_named_boards(export, number), start=1):
        review = Button("Review", ReviewKept(key=key, round=number, board=place))
        outcome = "solved" if result.solved else result.outcome or "ended"
        board = KeptBoard(
            name=name,
            rows=row_views(rules_of(result.rules), result.rows),
            solved=result.solved,
            status=progress_in_words(outcome, result.guesses, result.hints),
            accuracy=f"accuracy {result.accuracy}" if isinstance(result.accuracy, int) else "",
            review=review if result.history else None,
            code=result.code if is_duel else None,
            color=colors.get(name, ""),
            members=", ".join(members),
        )
        boards.append(board)
    return KeptRound(
        number=number,
        title=f"Round {number} of {export.rounds}" if export.standings else "Your game",
        rules=rules_view(rules_of(first.rules)),
        code=None if is_duel else first.code,
        boards=tuple(boards),
    )


def _match_buttons(key: str) -> tuple[Button, ...]:
    return (
        Button("Download each board (CSV)", ExportKept(key=key, format="csv")),
        Button("Download each player (CSV)", ExportKept(key=key, format="csv", players=True)),
        Button("Download all of it (JSON)", ExportKept(key=key, format="json")),
        Button("Delete", DeleteKept(key=key), f"Delete this match? {_CANNOT_BE_UNDONE}"),
    )


def _game_buttons(key: str) -> tuple[Button, ...]:
    return (
        Button("Download (JSON)", ExportKept(key=key, format="json")),
        Button("Delete", DeleteKept(key=key), f"Delete this game? {_CANNOT_BE_UNDONE}"),
    )

"""A kept match: its standings, the boards of one of its rounds, and what can be done with it."""

from statistics import fmean

from msgspec import UNSET

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, tr, trc
from mastermind_shared.matches.boards import NamedBoard, fullest, named_boards
from mastermind_shared.matches.performances import accuracies_of, performances
from mastermind_shared.protocol.card_commands import DeleteKept, ExportKept, ReviewKept
from mastermind_shared.protocol.events import Standing
from mastermind_shared.room.export import Export
from mastermind_shared.room.modes import TEAM
from mastermind_shared.room.results import Result, rules_of
from mastermind_shared.shown_names import shown_name, shown_team
from mastermind_shared.view.kept.lists import still_grading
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

_HEADINGS = (
    Phrase("Total", "a short column"),
    Phrase("Played", "a short column: how many codes"),
    Phrase("Accuracy", "a short column"),
)
_CAPTION = Phrase(
    "Places go by the guesses for each code, and fewer is better. "
    "An unsolved or missed code counts as the guess limit plus one."
)


def match_view(line: ListLine, export: Export, round_number: int) -> KeptMatch:
    """An export with no standings is one of the person's own games."""
    is_game = not export.standings
    is_graded = all(result.accuracy is not UNSET for result in export.results)
    return KeptMatch(
        line=line,
        standings=None if is_game else standings_view(export),
        rounds=export.rounds,
        round=round_view(line.key, export, round_number),
        notes=() if is_graded else (still_grading(),),
        buttons=_game_buttons(line.key) if is_game else _match_buttons(line.key),
    )


def board_at(export: Export, round_number: int, place: int) -> tuple[str, Result]:
    """The title of a board's review, and the board. Rounds and places count from 1."""
    boards = _named_boards(export, round_number)
    if not 1 <= place <= len(boards) or not boards[place - 1].result.history:
        raise Refusal("unknown_seat", tr("There are no guesses to review."))
    board = boards[place - 1]
    if not export.standings or _is_shared(export, round_number):
        return trc("a title: the coach's comments on a game", "Review"), board.result
    return tr("Review of {name}", name=_name_of(board)), board.result


def standings_view(export: Export) -> Standings:
    if export.mode == "teams":
        rows = [_row_of_team(export, team) for team in export.standings]
    else:
        rows = [
            StandingRow(
                each.rank,
                shown_name(each.name),
                _figures(each.total, len(each.scores), each.accuracies),
            )
            for each in performances(export)
        ]
    return Standings(headings=tuple(map(str, _HEADINGS)), rows=tuple(rows), caption=str(_CAPTION))


def _row_of_team(export: Export, team: Standing) -> StandingRow:
    results = [board.result for board in named_boards(export.results) if board.name == team.name]
    figures = _figures(team.guesses, len(results), accuracies_of(results))
    members = ", ".join(shown_name(player.name) for player in export.players_in(team))
    return StandingRow(team.place, shown_team(team.name), figures, team.color, members)


def _figures(total: int, played: int, accuracies: tuple[int, ...]) -> tuple[str, ...]:
    return str(total), str(played), str(round(fmean(accuracies))) if accuracies else "-"


def _results_of(export: Export, round_number: int) -> list[Result]:
    """A round that did not count has no results, and no number here."""
    numbers = sorted({result.round for result in export.results})
    if not 1 <= round_number <= len(numbers):
        message = tr(
            "There is no round {number}. The last is round {last}.",
            number=round_number,
            last=len(numbers),
        )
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
    for place, named in enumerate(_named_boards(export, number), start=1):
        result = named.result
        review = Button(
            trc("a button: see the coach's comments", "Review"),
            ReviewKept(key=key, round=number, board=place),
        )
        outcome = "solved" if result.solved else result.outcome or "ended"
        board = KeptBoard(
            name=_name_of(named),
            rows=row_views(rules_of(result.rules), result.rows),
            solved=result.solved,
            status=progress_in_words(outcome, result.guesses, result.hints),
            accuracy=_accuracy_in_words(result),
            review=review if result.history else None,
            code=result.code if is_duel else None,
            color=colors.get(named.name, ""),
            members=", ".join(map(shown_name, named.members)),
        )
        boards.append(board)
    title = tr("Round {number} of {rounds}", number=number, rounds=export.rounds)
    return KeptRound(
        number=number,
        title=title if export.standings else tr("Your game"),
        rules=rules_view(rules_of(first.rules)),
        code=None if is_duel else first.code,
        boards=tuple(boards),
    )


def _name_of(board: NamedBoard) -> str:
    is_one_player_s = board.name == board.result.player and not board.members
    return shown_name(board.name) if is_one_player_s else shown_team(board.name)


def _accuracy_in_words(result: Result) -> str:
    if isinstance(result.accuracy, int):
        return tr("accuracy {accuracy}", accuracy=result.accuracy)
    return ""


def _match_buttons(key: str) -> tuple[Button, ...]:
    return (
        Button(tr("Download each board (CSV)"), ExportKept(key=key, format="csv")),
        Button(tr("Download each player (CSV)"), ExportKept(key=key, format="csv", players=True)),
        Button(tr("Download all of it (JSON)"), ExportKept(key=key, format="json")),
        Button(tr("Delete"), DeleteKept(key=key), tr("Delete this match? This cannot be undone.")),
    )


def _game_buttons(key: str) -> tuple[Button, ...]:
    return (
        Button(tr("Download (JSON)"), ExportKept(key=key, format="json")),
        Button(tr("Delete"), DeleteKept(key=key), tr("Delete this game? This cannot be undone.")),
    )

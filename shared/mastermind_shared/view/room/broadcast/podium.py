"""The end of a match: the first three, the most accurate player and the luckiest guess."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round, Table
from mastermind_shared.view.room.broadcast.model import Award, Podium, PodiumPlace
from mastermind_shared.view.room.grades import GradedBoard, graded_boards
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.wording import guesses, listed

_STEPS = 3
_MOST_BOARDS_GRADED = 500
"""In a longer match, the awards are for its last rounds."""
_LEAST_LUCK = 0.05
"""In guesses saved. Less would be shown as 0.0."""


def podium_of(viewpoint: Viewpoint, ranked: Sequence[Standing]) -> Podium | None:
    """None if nobody solved a single code, which leaves nothing to celebrate."""
    table = viewpoint.table
    if not any(round.winners for round in table.played):
        return None
    places = _places(viewpoint, ranked)
    if viewpoint.findings is None:
        return Podium(title="Podium", places=places, awards=())
    rounds = _rounds_to_grade(table)
    grading = graded_boards(viewpoint.findings, rounds)
    awards = (*_most_accurate(table, grading.boards, rounds), *_luckiest(table, grading.boards))
    return Podium(title="Podium", places=places, awards=awards, pending=grading.pending)


def _places(viewpoint: Viewpoint, ranked: Sequence[Standing]) -> tuple[PodiumPlace, ...]:
    steps = []
    for place in range(1, _STEPS + 1):
        tied = [standing for standing in ranked if standing.place == place]
        if tied:
            step = PodiumPlace(
                place=place,
                name=listed(standing.name for standing in tied),
                total=guesses(tied[0].guesses),
                is_me=any(standing.seat == viewpoint.seat for standing in tied),
            )
            steps.append(step)
    return tuple(steps)


def _rounds_to_grade(table: Table) -> Sequence[Round]:
    most_boards = max(len(round.boards) for round in table.played)
    return table.played[-(_MOST_BOARDS_GRADED // most_boards) :]


def _most_accurate(table: Table, boards: list[GradedBoard], rounds: Sequence[Round]) -> list[Award]:
    if not boards:
        return []
    span = f", over the last {len(rounds)} rounds" if len(rounds) < len(table.played) else ""
    if boards[0].round.shared:
        accuracy = round(fmean(graded.accuracy for graded in boards))
        return [_award("Accuracy", "The team", f"{accuracy} out of 100{span}")]

    accuracies: dict[Seat, list[int]] = defaultdict(list)
    names = {}
    for graded in boards:
        accuracies[graded.board.seat].append(graded.accuracy)
        names[graded.board.seat] = graded.board.name
    means = {seat: round(fmean(each)) for seat, each in accuracies.items()}
    best = max(means.values())
    winners = listed(names[seat] for seat, mean in means.items() if mean == best)
    return [_award("Most accurate", winners, f"{best} out of 100{span}")]


def _luckiest(table: Table, boards: list[GradedBoard]) -> list[Award]:
    if not boards:
        return []
    graded = max(boards, key=lambda graded: graded.luckiest.luck)
    luck, turn = graded.luckiest.luck, graded.luckiest.turn
    if luck < _LEAST_LUCK:
        return []
    row = graded.board.rows[turn - 1]
    player = graded.round.boards.get(row.seat, graded.board)
    where = f"guess {turn} of round {round_number_shown(table, graded.round)}"
    detail = f"{row.code}, {where}, saved {luck:.1f} guesses"
    return [_award("Luckiest guess", player.name, detail)]


def _award(title: str, name: str, detail: str) -> Award:
    return Award(title=title, name=name, detail=detail, text=f"{title}: {name} ({detail}).")

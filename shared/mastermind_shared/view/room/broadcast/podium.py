"""The end of a match: the first three, the most accurate player and the luckiest guess."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.standings import Scorecard
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.broadcast.model import Award, Podium, PodiumPlace
from mastermind_shared.view.room.grades import GradedBoard, graded_boards
from mastermind_shared.view.room.spotlight import scorecards_in_sight
from mastermind_shared.view.room.titles import round_number_shown
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.totals import has_uneven_codes, total_in_words
from mastermind_shared.wording import decimal, listed

_STEPS = 3
_MOST_BOARDS_GRADED = 500
"""In a longer match, the awards are for its last rounds."""
_LEAST_LUCK = 0.05
"""In guesses saved. Less would be shown as 0.0."""


def podium_of(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> Podium | None:
    """It is for those who broke a code. None if nobody did, which leaves nothing to celebrate."""
    table = viewpoint.table
    places = _places(viewpoint, cards)
    if not places:
        return None
    rounds = _rounds_to_grade(table)
    grading = graded_boards(viewpoint.findings, rounds)
    banned = {ban.name for ban in table.banned}
    boards = _boards_for_awards(grading.boards, [card for card in cards if card.name not in banned])
    unnamed = _names_kept_back(viewpoint, cards)
    awards = (*_most_accurate(table, boards, rounds, unnamed), *_luckiest(table, boards, unnamed))
    return Podium(title=tr("Podium"), places=places, awards=awards, pending=grading.pending)


def _places(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> tuple[PodiumPlace, ...]:
    # A pupil's own place is no step for others to see, so all are shown the big screen's podium.
    for_all = replace(viewpoint, seat=None) if viewpoint.top_only else viewpoint
    top = scorecards_in_sight(for_all, cards)
    steps = []
    for place in range(1, _STEPS + 1):
        tied = [card for card in top if card.place == place and card.solved_any]
        if tied:
            step = PodiumPlace(
                place=place,
                name=listed(card.shown_name for card in tied),
                total=str(total_in_words(tied, with_codes=has_uneven_codes(cards))),
                is_me=any(viewpoint.seat in card.seats for card in tied),
                colors=tuple(card.color for card in tied if card.is_team),
            )
            steps.append(step)
    return tuple(steps)


def _names_kept_back(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> set[str]:
    """An award tells nobody's place, so anyone may be named for one but the last of a class."""
    last = {card.name for card in cards if card.place == cards[-1].place}
    return last - {card.name for card in scorecards_in_sight(viewpoint, cards)}


def _boards_for_awards(boards: list[GradedBoard], cards: Sequence[Scorecard]) -> list[GradedBoard]:
    """Those that count in the score of someone who has broken a code, and had no hint."""
    counted: set[tuple[int, Seat]] = set()
    for card in cards:
        if card.solved_any:
            counted.update((score.round.number, score.seat) for score in card.scores)
    return [
        graded
        for graded in boards
        if not graded.board.hints
        and any((graded.round.number, seat) in counted for seat in graded.board.members)
    ]


def _rounds_to_grade(table: Table) -> Sequence[Round]:
    most_boards = max(len(round.boards) for round in table.played)
    return table.played[-(_MOST_BOARDS_GRADED // most_boards) :]


def _most_accurate(
    table: Table, boards: list[GradedBoard], rounds: Sequence[Round], unnamed: set[str]
) -> list[Award]:
    if not boards:
        return []
    if boards[0].round.is_one_team:
        accuracy = round(fmean(graded.accuracy for graded in boards))
        return [_award(tr("Accuracy"), boards[0].board.shown_name, _score(table, rounds, accuracy))]

    accuracies: dict[str, list[int]] = defaultdict(list)
    for graded in boards:
        accuracies[graded.board.name].append(graded.accuracy)
    means = {name: round(fmean(each)) for name, each in accuracies.items()}
    best = max(means.values())
    shown = {graded.board.name: graded.board.shown_name for graded in boards}
    winners = [shown[name] for name, mean in means.items() if mean == best and name not in unnamed]
    if not winners:
        return []
    return [_award(tr("Most accurate"), listed(winners), _score(table, rounds, best))]


def _score(table: Table, rounds: Sequence[Round], accuracy: int) -> str:
    if len(rounds) == len(table.played):
        return tr("{accuracy} out of 100", accuracy=accuracy)
    return trn(
        "{accuracy} out of 100, over the last {count} round",
        "{accuracy} out of 100, over the last {count} rounds",
        len(rounds),
        accuracy=accuracy,
    )


def _luckiest(table: Table, boards: list[GradedBoard], unnamed: set[str]) -> list[Award]:
    if not boards:
        return []
    graded = max(boards, key=lambda graded: graded.luckiest.luck)
    luck, turn = graded.luckiest.luck, graded.luckiest.turn
    row = graded.board.rows[turn - 1]
    if luck < _LEAST_LUCK or table.name(row.seat) in unnamed:
        return []
    detail = tr(
        "{code}, guess {turn} of round {round}, saved {luck} guesses",
        code=row.code,
        turn=turn,
        round=round_number_shown(table, graded.round),
        luck=decimal(luck, 1),
    )
    return [_award(tr("Luckiest guess"), table.shown_name(row.seat), detail)]


def _award(title: str, name: str, detail: str) -> Award:
    text = tr("{award}: {name} ({detail}).", award=title, name=name, detail=detail)
    return Award(title=title, name=name, detail=detail, text=text)

"""Whose results a viewer is shown. In a led room that is the top and their own, never the last.

The top is at most half of the class, and leaves at least two people out, so that nobody is last
merely by being the one who is missing. Only winners are named whatever their number.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr, trn
from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.standings import Scorecard, is_one_team
from mastermind_shared.view.room.viewpoint import Viewpoint, once_for_each_view

_LOWEST_PLACE_SHOWN = 10
_FEWEST_LEFT_OUT = 2
_COUNTS = attrgetter("exact", "partial")
_IS_MISSED = attrgetter("missed")


def ranks_everyone(round: Round | None) -> bool:
    """A duel is there to be watched, and in a team nobody is last alone."""
    return round is not None and (round.is_part_of_duel or round.has_rival_teams)


def hides_boards(viewpoint: Viewpoint, round: Round) -> bool:
    """A lone breaker, or the one team, has nobody to come after."""
    return viewpoint.top_only and round.is_race and not ranks_everyone(round)


def boards_in_sight(viewpoint: Viewpoint, round: Round) -> Sequence[Board]:
    """In seat order."""
    return _top_and_own(viewpoint, round) if hides_boards(viewpoint, round) else round.boards


@once_for_each_view
def _top_and_own(viewpoint: Viewpoint, round: Round) -> Sequence[Board]:
    boards = round.boards
    if round.over:
        ranks = {board.seat: len(board.rows) for board in boards if board.solved}
    else:
        ranks = {board.seat: rank for rank, board in enumerate(race_order(boards))}
    top = _top(viewpoint, ranks, among=round.breakers)
    seats = {viewpoint.seat, *top}
    return [board for board in boards if not seats.isdisjoint(board.members)]


def seats_out_of_sight(viewpoint: Viewpoint, round: Round | None) -> Collection[Seat]:
    """The racers of whose progress the viewer is told nothing."""
    if round is None or not hides_boards(viewpoint, round):
        return ()
    in_sight = {seat for board in boards_in_sight(viewpoint, round) for seat in board.members}
    return round.breakers.keys() - in_sight


def board_in_sight(viewpoint: Viewpoint, round: Round, seat: Seat) -> Board:
    """The board that the viewer asks for by its seat, or a `Refusal`."""
    if seat not in round.breakers:
        raise no_board(seat)
    if seat in seats_out_of_sight(viewpoint, round):
        raise Refusal(
            "not_owner", tr("In this room you can see your own board, and those at the top.")
        )
    return round.board(seat)


def no_board(seat: Seat) -> Refusal:
    return Refusal("unknown_seat", tr("Seat {number} has no board in this round.", number=seat))


def counts_as_own(round: Round, board: Board, viewer: Seat | None) -> bool:
    """Where all play as one team, its board is everyone's, even a watcher's."""
    return round.is_one_team or viewer in board.members


def scorecards_in_sight(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> Sequence[Scorecard]:
    if not viewpoint.top_only or is_one_team(cards):
        return cards
    if cards and ranks_everyone(cards[0].scores[0].round):
        return cards
    ranks = {card.seat: card.place for card in cards if card.solved_any}
    top = _top(viewpoint, ranks, among={card.seat for card in cards})
    return [card for card in cards if card.seat in top or card.seat == viewpoint.seat]


def lines_in_sight(viewpoint: Viewpoint, lines: Sequence[Standing]) -> Sequence[Standing]:
    """The same for a match that has left the table, of which only the places are known."""
    if not viewpoint.top_only or not lines or ranks_everyone(viewpoint.table.last_ended):
        return lines
    last_place = max(line.place for line in lines)
    ranks = {line.seat: line.place for line in lines if line.place < last_place}
    top = _top(viewpoint, ranks, among=[line.seat for line in lines])
    return [line for line in lines if line.seat in top or line.seat == viewpoint.seat]


def race_order(boards: Iterable[Board]) -> list[Board]:
    """The solved by their guesses, then those who play on by their closest row. Ties go by time."""

    def lead(board: Board) -> tuple[int, int, int, float]:
        exact, partial = max(map(_COUNTS, board.rows))
        return -exact, -partial, len(board.rows), board.since

    racing = [board for board in boards if board.solved or board.outcome is None]
    return sorted((board for board in racing if _has_guessed(board)), key=lead)


def tally(viewpoint: Viewpoint, round: Round) -> str:
    """It never says how many are left, since that may be one child."""
    if not hides_boards(viewpoint, round) or not round.codes_set:
        return ""
    solved = sum(board.solved for board in round.boards)
    if round.over:
        return (
            trn("{count} racer solved it.", "{count} racers solved it.", solved) if solved else ""
        )
    played = sum(not row.missed for board in round.boards for row in board.rows)
    if not played:
        return tr("Whoever is closest to the code is shown here.")
    made = trn("The class has made {count} guess.", "The class has made {count} guesses.", played)
    if not solved:
        return made
    return f"{made} " + trn(
        "{count} racer has solved it.", "{count} racers have solved it.", solved
    )


def _has_guessed(board: Board) -> bool:
    return not all(map(_IS_MISSED, board.rows))


def _top(viewpoint: Viewpoint, ranks: Mapping[Seat, int], among: Collection[Seat]) -> set[Seat]:
    """The seats with the lowest ranks. Those who tie are all in, or all out."""
    # Computers, and people who have gone, are no cover for whoever is last of the class.
    class_size = sum(person.seat in among for person in viewpoint.table.people)
    most = min(math.ceil(class_size / 2), class_size - _FEWEST_LEFT_OUT)
    top: set[Seat] = set()
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__), key=ranks.__getitem__):
        tied = set(group)
        if top and (len(top) >= _LOWEST_PLACE_SHOWN or len(top) + len(tied) > most):
            break
        top |= tied
    return top

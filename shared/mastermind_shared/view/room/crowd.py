"""What a view lists of a class, or of a crowd. In a crowd, that keeps its cost about the same."""

from collections.abc import Collection, Sequence
from itertools import islice

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.standings import Scorecard
from mastermind_shared.room.table import Player
from mastermind_shared.view.room.spotlight import (
    boards_in_sight,
    counts_as_own,
    hides_boards,
    scorecards_in_sight,
    seats_out_of_sight,
)
from mastermind_shared.view.room.viewpoint import Viewpoint

MOST_RIVALS = 10
MOST_WHOLE_BOARDS = 12
LATEST_ROWS = 3
"""How many rows each board keeps, when there are too many boards to list them whole."""


def seats_to_list(viewpoint: Viewpoint) -> set[Seat] | None:
    """In a crowd or a class, only the round's leading racers are shown. None means everyone."""
    round, seat = viewpoint.table.round, viewpoint.seat
    if round is not None and hides_boards(viewpoint, round):
        return {each for board in boards_in_sight(viewpoint, round) for each in board.members}
    if round is None or not _is_in_a_crowd(viewpoint, round):
        return None
    leading = sorted(round.boards, key=_lead)
    rivals = (each for board in leading for each in board.members if each != seat)
    always = [seat, *round.makers, viewpoint.focus, leading[0].turn_of]
    return {*islice(rivals, MOST_RIVALS), *(each for each in always if each is not None)}


def players_to_list(viewpoint: Viewpoint, seats: Collection[Seat] | None) -> list[Player]:
    """`seats` is `seats_to_list`. A terminal lists everyone, since it tells who comes and goes."""
    players, round = list(viewpoint.table.players.values()), viewpoint.table.round
    if round is None or seats is None or not viewpoint.compact:
        return players
    if hides_boards(viewpoint, round):
        return [each for each in players if each.seat in seats or each.seat not in round.breakers]
    return [player for player in players if player.seat in seats]


def scorecards_to_list(viewpoint: Viewpoint, cards: Sequence[Scorecard]) -> Sequence[Scorecard]:
    """For a player who is shown only some rivals: the top of the table, and their own line."""
    round = viewpoint.table.round
    cards = scorecards_in_sight(viewpoint, cards)
    if round is None or not _is_in_a_crowd(viewpoint, round):
        return cards
    own = [card for card in cards[MOST_RIVALS:] if card.seat == viewpoint.seat]
    return [*cards[:MOST_RIVALS], *own]


def reviews_to_list(viewpoint: Viewpoint) -> list[Board]:
    """The boards with a guess in the last round that ended, the viewer's own first.

    While the next round is played, a player in a crowd gets their own board and the winners'.
    """
    ended, live, seat = viewpoint.table.last_ended, viewpoint.table.live, viewpoint.seat
    if ended is None:
        return []
    boards = ended.played_boards
    if live is not None and not ended.is_one_team and _is_in_a_crowd(viewpoint, live):
        seats = {seat, *ended.winners[:MOST_RIVALS]}
        boards = [board for board in boards if not seats.isdisjoint(board.members)]
    out_of_sight = seats_out_of_sight(viewpoint, ended)
    own, others = [], []
    for board in boards:
        if counts_as_own(ended, board, seat):
            own.append(board)
        elif board.seat not in out_of_sight:
            others.append(board)
    return own + others


def rows_to_leave_out(viewpoint: Viewpoint, round: Round, board: Board) -> int:
    """For a board that is not the featured one."""
    if not viewpoint.compact or len(round.boards) <= MOST_WHOLE_BOARDS:
        return 0
    return max(len(board.rows) - LATEST_ROWS, 0)


def _is_in_a_crowd(viewpoint: Viewpoint, round: Round) -> bool:
    """The maker, a leader, and whoever watches get every board. So does a team, of at most 12."""
    if not viewpoint.compact or len(round.breakers) <= MOST_RIVALS + 1 or round.has_rival_teams:
        return False
    return not (viewpoint.watching or viewpoint.is_leader or round.is_maker(viewpoint.seat))


def _lead(board: Board) -> tuple[int, int]:
    """Lowest first: the solved by their guesses, then the rest by their latest exact matches."""
    if board.outcome == "solved":
        return 0, len(board.rows)
    if board.outcome is None and board.rows:
        return 1, -board.rows[-1].exact
    return 2, 0

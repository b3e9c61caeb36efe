"""Who leads a match, or a run of single rounds. The fewest guesses for each code is best.

Screens, podiums, sheets and leagues all go by the scorecards that are made here.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Table
from mastermind_shared.shown_names import TEAMS, shown_name, shown_team


class Score(Struct, frozen=True):
    """What one round counts for one player."""

    round: Round
    seat: Seat
    """The seat whose board counts. It has none in a round that the player missed."""
    points: int


class Scorecard(Struct, frozen=True):
    """One player's rounds, in whichever seats they played them, or one team's."""

    seat: Seat
    """The one that they have now, or else their first. For a team, its first member's, or 0."""
    seats: tuple[Seat, ...]
    """For a team, everyone who last played in it."""
    name: str
    scores: tuple[Score, ...]
    """One for each code that was theirs to break."""
    total: int
    unsolved: int
    color: str = ""
    """Only a team has one."""
    place: int = 0

    @property
    def is_team(self) -> bool:
        return bool(self.color)

    @property
    def shown_name(self) -> str:
        return shown_team(self.name) if self.color else shown_name(self.name)

    @property
    def per_code(self) -> float:
        return self.total / len(self.scores)

    @property
    def solved_any(self) -> bool:
        return self.unsolved < len(self.scores)


def board_that_counts(round: Round, seat: Seat) -> Board | None:
    """A team has one result, which holds for a member who resigned, left or had not yet come."""
    if seat in round.breakers:
        return round.board(seat)
    return round.boards[0] if round.is_one_team else None


def points(round: Round, seat: Seat) -> int:
    """A seat's score for one round. An unsolved or missed round counts the limit plus one."""
    board = board_that_counts(round, seat)
    if board is not None and board.solved:
        return len(board.rows)
    return round.rules.guesses + 1


def scorecards(table: Table) -> list[Scorecard]:
    """The players or teams that have had a code to break in `played`, best first."""
    rounds = [round for round in table.played if round.counts]
    if rounds and rounds[0].has_rival_teams:
        cards = _cards_of_teams(rounds)
    else:
        cards = _cards_of_players(table, rounds)
    cards.sort(key=lambda card: (card.per_code, card.seat))
    merits = [card.per_code for card in cards]
    return [replace(card, place=merits.index(card.per_code) + 1) for card in cards]


def cards_of_team_members(table: Table) -> list[Scorecard]:
    """Everyone who has played in a team, with only the rounds that they were in. None is ranked."""
    cards = []
    for card in _cards_of_players(table, [round for round in table.played if round.counts]):
        scores = tuple(score for score in card.scores if score.seat in score.round.breakers)
        if scores:
            cards.append(_card(card.seat, list(card.seats), card.name, scores))
    return cards


def _cards_of_players(table: Table, rounds: Sequence[Round]) -> list[Scorecard]:
    cards = []
    for name, seats in _seats_by_name(table, rounds).items():
        scores = _scores(rounds, seats)
        if scores:
            seated = [seat for seat in seats if seat in table.players]
            cards.append(_card(min(seated or seats), seats, name, scores))
    return cards


def _cards_of_teams(rounds: Sequence[Round]) -> list[Scorecard]:
    """A team keeps its score whoever joins or leaves it. A round with nobody in it is missed."""
    boards = [board for round in rounds for board in round.boards]
    last_team = {seat: board.team for board in boards for seat in board.members}
    cards = []
    for team in TEAMS[: rounds[0].settings.teams]:
        scores = []
        for round in rounds:
            seat = next((board.seat for board in round.boards if board.team == team.name), 0)
            scores.append(Score(round, seat, points(round, seat)))
        seats = sorted(seat for seat, name in last_team.items() if name == team.name)
        cards.append(_card(min(seats, default=0), seats, team.name, tuple(scores), team.color))
    return cards


def _card(
    seat: Seat, seats: list[Seat], name: str, scores: tuple[Score, ...], color: str = ""
) -> Scorecard:
    total = sum(score.points for score in scores)
    unsolved = sum(score.points > score.round.rules.guesses for score in scores)
    return Scorecard(seat, tuple(seats), name, scores, total, unsolved, color)


def standings(table: Table) -> tuple[Standing, ...]:
    """The scorecards as they are sent and stored. Ties share a place."""
    return tuple(standing_of(card) for card in scorecards(table))


def standing_of(card: Scorecard) -> Standing:
    members = card.seats if card.is_team else ()
    return Standing(card.seat, card.total, card.place, card.name, card.color, members)


def live_scorecards(table: Table) -> list[Scorecard]:
    """The scorecards if the latest round ended now. Outside a match, they are of it alone."""
    if table.round is None:
        return []
    if table.match is None:
        return scorecards(replace(table, played=(table.round,)))
    if table.round.over:
        return scorecards(table)
    return scorecards(replace(table, played=(*table.played, table.round)))


def is_one_team(cards: Sequence[Scorecard]) -> bool:
    """Whether all shared every board. Those who take turns to make are rivals, even in co-op."""
    rounds = {score.round.number: score.round for card in cards for score in card.scores}
    if not rounds or not all(round.is_one_team for round in rounds.values()):
        return False
    return all(len(card.scores) == len(rounds) for card in cards)


def _seats_by_name(table: Table, rounds: Sequence[Round]) -> dict[str, list[Seat]]:
    """Everyone who had a board or takes turns to make, with every seat that they have had.

    No two players have one name at once, and a seat that was handed in goes by its player's name.
    """
    names = {member.seat: member.name for round in rounds for member in round.members}
    contestants = {*names, *(table.match.rotation if table.match else ())}
    names |= {seat: table.name(seat) for seat in (*table.players, *table.former_names)}
    seats_of: defaultdict[str, list[Seat]] = defaultdict(list)
    for seat in sorted(names):
        seats_of[names[seat]].append(seat)
    return {name: seats for name, seats in seats_of.items() if not contestants.isdisjoint(seats)}


def _scores(rounds: Sequence[Round], seats: list[Seat]) -> tuple[Score, ...]:
    """A player's score in each round that they did not sit out as its maker."""
    scores = []
    for round in rounds:
        seat = _seat_that_counts(round, seats)
        if seat in round.breakers or round.turn_to_make not in seats:
            scores.append(Score(round, seat, points(round, seat)))
    return tuple(scores)


def _seat_that_counts(round: Round, seats: list[Seat]) -> Seat:
    """Of a player's two boards in one round, the one that they played and did not leave behind."""
    if len(seats) == 1:
        return seats[0]
    return min(
        (seat for seat in seats if seat in round.breakers),
        key=lambda seat: (points(round, seat), -len(round.part(seat).rows)),
        default=seats[0],
    )

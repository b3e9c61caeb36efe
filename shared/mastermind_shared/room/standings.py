"""Who leads a match. The lowest total of guesses is best."""

from collections import defaultdict

from msgspec.structs import replace

from mastermind_shared.protocol.events import Standing
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round, Table


def points(round: Round, seat: Seat) -> int:
    """A breaker's score for one round. An unsolved or missed round counts the limit plus one."""
    board = round.boards.get(seat)
    if board is not None and round.shared:
        # Whoever finds the code finds it for the team, even for a member who has resigned.
        board = next((each for each in round.boards.values() if each.solved), board)
    if board is not None and board.solved:
        return len(board.rows)
    return round.rules.guesses + 1


def standings(table: Table) -> tuple[Standing, ...]:
    """The breakers of the finished rounds, best first. Ties share a place."""
    names = _contestants(table)
    scores = _scores(table)
    by_average = ranks_by_average(table)
    merit: dict[Seat, float] = {}
    for seat, of_rounds in scores.items():
        if by_average:
            merit[seat] = sum(of_rounds) / len(of_rounds)
        else:
            merit[seat] = sum(of_rounds)

    lines: list[Standing] = []
    for seat in sorted(merit, key=lambda seat: (merit[seat], seat)):
        place = len(lines) + 1
        if lines and merit[lines[-1].seat] == merit[seat]:
            place = lines[-1].place
        lines.append(Standing(seat=seat, guesses=sum(scores[seat]), place=place, name=names[seat]))
    return tuple(lines)


def ranks_by_average(table: Table) -> bool:
    """Whether places go by guesses per code, as they do midway through a rotating match.

    Until everyone has made equally often, a low total may only mean fewer codes to break.
    """
    if table.match is None or not table.match.rotation:
        return False
    return len(table.played) < table.match.rounds


def codes_counted(table: Table) -> dict[Seat, int]:
    """For each seat in the standings, how many rounds its total is made of."""
    return {seat: len(of_rounds) for seat, of_rounds in _scores(table).items()}


def _scores(table: Table) -> dict[Seat, list[int]]:
    """Each contestant's points, for the finished rounds in which it was not their turn to make."""
    contestants = _contestants(table)
    scores: defaultdict[Seat, list[int]] = defaultdict(list)
    for index, round in enumerate(table.played):
        maker = turn_to_make(table, index)
        for seat in contestants:
            if seat != maker:
                scores[seat].append(points(round, seat))
    return scores


def live_standings(table: Table) -> tuple[Standing, ...]:
    """The standings if the latest round ended now. Outside a match, they are of it alone."""
    if table.round is None:
        return ()
    if table.match is None:
        rounds: tuple[Round, ...] = (table.round,)
    elif table.round.over:
        rounds = table.played
    else:
        rounds = (*table.played, table.round)
    return standings(replace(table, played=rounds))


def turn_to_make(table: Table, index: int) -> Seat | None:
    """Whose turn it was to make in a round of a match, counting from 0. None if nobody rotates."""
    rotation = _rotation(table)
    if not rotation:
        return None
    return rotation[index % len(rotation)]


def _contestants(table: Table) -> dict[Seat, str]:
    """The name of everyone who takes turns to make, or has had a board in a finished round."""
    names = {seat: table.name(seat) for seat in _rotation(table)}
    for round in table.played:
        for seat, board in round.boards.items():
            names[seat] = board.name
    return names


def _rotation(table: Table) -> tuple[Seat, ...]:
    if table.match is None:
        return ()
    return table.match.rotation

"""How a round starts and ends, and how rounds make up a match."""

import math

from mastermind_server.referee.draft import Draft
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import standings
from mastermind_shared.room.table import Table


def start(draft: Draft, seat: Seat, command: commands.Start) -> None:
    draft.require_owner(seat, "start a round")
    draft.require_break("start the next round")
    if draft.table.in_match and not _playing(draft.table, draft.table.match):
        _end_match(draft)
    table = draft.table
    opening = None if table.in_match else _plan(table)
    match = table.match if table.in_match else opening
    playing = _playing(table, match)
    if match and match.rotation:
        maker = match.rotation[(0 if opening else len(table.played)) % len(match.rotation)]
        if not opening and playing == [maker]:
            maker = 0  # The rest have gone, so the one who is left breaks the computer's code.
    else:
        maker = table.maker.seat if table.maker else 0
    breakers = tuple(player for player in playing if player != maker)
    if not breakers:
        raise Refusal("no_breaker", "A round needs a breaker. Wait for one, or add a computer.")
    human = maker in playing and not table.players[maker].computer
    number = table.round.number + 1 if table.round else 1
    draft.record(events.RoundStarted(number, maker if human else None, breakers, opening))


def _playing(table: Table, match: events.MatchPlan | None) -> list[Seat]:
    """Who takes part in the next round. A rotating match admits no latecomer."""
    seats = [player.seat for player in table.players.values() if player.role != "spectator"]
    return [seat for seat in seats if not (match and match.rotation) or seat in match.rotation]


def _plan(table: Table) -> events.MatchPlan | None:
    rounds = table.settings.rounds
    if not table.settings.rotate:
        return events.MatchPlan(rounds) if rounds else None
    order = sorted(_playing(table, None), key=lambda seat: table.players[seat].role != "maker")
    each = math.ceil((rounds or 1) / max(len(order), 1))
    return events.MatchPlan(each * len(order), tuple(order))


def end_early(draft: Draft, seat: Seat, command: commands.EndRound) -> None:
    draft.require_owner(seat, "end a round")
    draft.live_round(command.round)
    reveal(draft)


def reveal(draft: Draft) -> None:
    """End the round, and the match with it if this was its last."""
    round, vault = draft.live_round(), draft.state.vault
    solvers = [board for board in round.boards.values() if board.solved]
    fewest = min((len(board.rows) for board in solvers), default=0)
    draft.record(
        events.RoundEnded(
            round.number,
            secret=vault.secret if round.commitment else None,
            salt=vault.salt if round.commitment else None,
            winners=tuple(board.seat for board in solvers if len(board.rows) == fewest),
            boards=tuple(
                events.RevealedBoard(board.seat, board.solved, board.rows)
                for board in round.boards.values()
            ),
        )
    )
    table = draft.table
    if table.match and len(table.played) == table.match.rounds:
        _end_match(draft)


def _end_match(draft: Draft) -> None:
    draft.record(events.MatchEnded(standings(draft.table)))

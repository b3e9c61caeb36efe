"""How a round starts and ends, and how rounds make up a match."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.referee.vault import Vault
from mastermind_shared.deduction.evasion import surviving_code
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.standings import standings
from mastermind_shared.room.table import Round
from mastermind_shared.room.turns import match_goes_on, next_lineup


def start(draft: Draft, seat: Seat, command: commands.Start) -> None:
    """Start the next round, after ending a match that all its players have left."""
    if draft.table.in_match and not match_goes_on(draft.table):
        _end_match(draft)
    table = draft.table
    lineup = next_lineup(table)
    number = table.round.number + 1 if table.round else 1
    started = events.RoundStarted(number, lineup.maker, lineup.breakers, lineup.new_match)
    with_people = replace(started, people=draft.state.vault.people_in(table))
    draft.record(started, private=with_people, audience=draft.owner_alone)


def end_early(draft: Draft, seat: Seat, command: commands.EndRound) -> None:
    reveal(draft)


def end_match_early(draft: Draft, seat: Seat, command: commands.EndMatch) -> None:
    round = draft.table.live
    if round is not None:
        has_begun = any(board.rows or board.outcome for board in round.boards.values())
        reveal(draft, called_off=not has_begun)
    if draft.table.in_match:  # Unless that was its last round.
        _end_match(draft)


def reveal(draft: Draft, *, called_off: bool = False) -> None:
    """End the round, and the match with it if this was its last."""
    round = draft.live_round()
    secret, salt = _secret_and_salt(round, draft.state.vault)
    boards = [
        events.RevealedBoard(board.seat, board.solved, board.rows)
        for board in round.boards.values()
    ]
    draft.record(
        events.RoundEnded(
            round.number,
            secret=secret,
            salt=salt,
            winners=_winners(round),
            boards=tuple(boards),
            called_off=called_off,
        )
    )
    table = draft.table
    if table.match and len(table.played) == table.match.rounds:
        _end_match(draft)


def _secret_and_salt(round: Round, vault: Vault) -> tuple[Code | None, str | None]:
    """What there is to reveal. An evasive maker names any code that fits its clues."""
    if not round.commitment:
        return None, None
    if round.evasive:
        (board,) = round.boards.values()
        return surviving_code(round.rules, board.history), None
    return vault.secret, vault.salt


def _winners(round: Round) -> tuple[Seat, ...]:
    """Whoever solved the code in the fewest guesses."""
    solved = [board for board in round.boards.values() if board.solved]
    fewest = min((len(board.rows) for board in solved), default=0)
    return tuple(board.seat for board in solved if len(board.rows) == fewest)


def _end_match(draft: Draft) -> None:
    draft.record(events.MatchEnded(standings(draft.table)))

"""How a round starts and ends, and how rounds make up a match."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.referee.vault import Vault
from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round
from mastermind_shared.room.standings import standings
from mastermind_shared.room.teams import taking_turns_to_begin, teams_of
from mastermind_shared.room.turns import match_goes_on, next_lineup


def start(draft: Draft, seat: Seat, command: commands.Start) -> None:
    """Start the next round, after ending a match that all its players have left."""
    if draft.table.in_match and not match_goes_on(draft.table):
        _end_match(draft)
    table = draft.table
    lineup = next_lineup(table)
    number = table.round.number + 1 if table.round else 1
    teams = taking_turns_to_begin(teams_of(table), number) or None
    started = events.RoundStarted(
        number, lineup.maker, lineup.breakers, lineup.new_match, teams=teams
    )
    if table.settings.local:  # The device's card may be anyone's, so results go by name.
        draft.record(started)
        return
    with_people = replace(started, people=draft.state.vault.people_in(table))
    draft.record(started, private=with_people, audience=draft.owner_alone)


def end_early(draft: Draft, seat: Seat, command: commands.EndRound) -> None:
    reveal(draft)


def end_match_early(draft: Draft, seat: Seat, command: commands.EndMatch) -> None:
    round = draft.table.live
    if round is not None:
        has_begun = bool(round.played_boards) or len(round.guessing) < len(round.breakers)
        reveal(draft, called_off=not has_begun)
    if draft.table.in_match:  # Unless that was its last round.
        _end_match(draft)


def keep_clubs_round(draft: Draft) -> None:
    """As a room closes. A lesson often stops at the bell, and its last boards must still count."""
    if draft.state.vault.club is not None and draft.table.live is not None:
        end_match_early(draft, draft.table.head, commands.EndMatch())


def reveal(draft: Draft, *, called_off: bool = False) -> None:
    """End the round, and the match with it if this was its last.

    A board that is still open gets the outcome "ended", which the views put down to the owner.
    """
    round, vault = draft.live_round(), draft.state.vault
    secret, salt = _secret_and_salt(round, 0, vault)
    boards = [_revealed_board(round, seat, vault) for seat in round.breakers]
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


def _revealed_board(round: Round, seat: Seat, vault: Vault) -> events.RevealedBoard:
    """Each seat gets one, with the rows that it was there for."""
    part = round.part(seat)
    revealed = events.RevealedBoard(seat, part.solved, part.rows)
    if not round.is_duel:
        return revealed
    secret, salt = _secret_and_salt(round, part.target, vault)
    return replace(revealed, secret=secret, salt=salt)


def _secret_and_salt(round: Round, target: int, vault: Vault) -> tuple[Code | None, str | None]:
    """What there is to reveal. An evasive maker names the code that it last had in mind."""
    if round.targets[target].commitment is None:
        return None, None
    secret, salt = vault.secrets[target]
    return secret, salt or None


def _winners(round: Round) -> tuple[Seat, ...]:
    """Whoever solved their code in the fewest guesses."""
    solved = [board for board in round.boards if board.solved]
    fewest = min((len(board.rows) for board in solved), default=0)
    return tuple(seat for board in solved if len(board.rows) == fewest for seat in board.playing)


def _end_match(draft: Draft) -> None:
    draft.record(events.MatchEnded(standings(draft.table)))

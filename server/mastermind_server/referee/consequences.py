"""What follows by itself from the log, the time and who is here."""

from mastermind_server.referee import deadlines, moves, rounds
from mastermind_server.referee.draft import Draft
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Round


def settle(draft: Draft) -> None:
    """Add every consequence, until the room waits for a person or for the clock."""
    while _advance_round(draft):
        pass
    deadlines.mind_owner(draft)


def _advance_round(draft: Draft) -> bool:
    """Take the first step that changes the round. False if there is none to take."""
    round = draft.table.live
    if round is None:
        return False
    for step in _STEPS_IN_A_PAUSE if round.paused else _STEPS:
        step(draft, round)
        if draft.table.round is not round:
            return True
    return False


def _drop_leavers(draft: Draft, round: Round) -> None:
    """Close the boards of those who have left, and replace a maker who left too early."""
    players = draft.table.players
    if not round.codes_set:
        for maker in round.awaited:
            if maker not in players:
                draft.record(events.MakerReplaced(round.number, maker))
    for seat in round.breakers.keys() - players.keys():
        if round.is_guessing(seat):
            draft.record(events.BoardClosed(round.number, seat, "left"))


def _move_on(draft: Draft, round: Round) -> None:
    """Do what waits for nobody: the reveal, the computer's code, or passing a stuck turn."""
    if all(board.outcome for board in round.boards):
        rounds.reveal(draft)
    elif not round.codes_set:
        if round.target_to_set(maker=None) is not None:
            moves.seal_computers_code(draft)
    else:
        for board in round.boards:
            if board.team and _is_stuck(draft, round, board.turn_of):
                moves.pass_turn(draft, board.turn_of)


def _is_stuck(draft: Draft, round: Round, on_turn: Seat) -> bool:
    is_away = on_turn in draft.situation.gone and not draft.deserted
    return not round.is_guessing(on_turn) or (is_away and not round.paused)


_STEPS_IN_A_PAUSE = (_drop_leavers, _move_on)
_STEPS = (*_STEPS_IN_A_PAUSE, deadlines.mind_absences, deadlines.enforce)

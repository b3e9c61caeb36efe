"""What follows by itself from the log, the time and who is here."""

from mastermind_server.referee import deadlines, moves, rounds
from mastermind_server.referee.draft import Draft
from mastermind_shared.protocol import events
from mastermind_shared.room.table import Round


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
    if round.maker is not None and round.maker not in players and not round.commitment:
        draft.record(events.MakerReplaced(round.number, round.maker))
    for seat in round.boards.keys() - players.keys():
        if not round.boards[seat].outcome:
            draft.record(events.BoardClosed(round.number, seat, "left"))


def _move_on(draft: Draft, round: Round) -> None:
    """Do what waits for nobody: the reveal, the computer's code, or passing a stuck turn."""
    guessing = round.guessing
    if not guessing:
        rounds.reveal(draft)
    elif not round.commitment:
        if round.maker is None:
            moves.seal_computers_code(draft)
    elif round.shared:
        is_away = round.turn_of in draft.moment.gone and not draft.deserted
        has_stopped = round.turn_of not in guessing
        if has_stopped or (is_away and not round.paused):
            moves.pass_turn(draft)


_STEPS_IN_A_PAUSE = (_drop_leavers, _move_on)
_STEPS = (*_STEPS_IN_A_PAUSE, deadlines.mind_absences, deadlines.enforce)

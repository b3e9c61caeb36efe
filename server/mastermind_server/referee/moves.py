"""What a maker and a breaker do during a round."""

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience, Seal
from mastermind_shared.errors import InvalidCode, Refusal, UnknownSymbol
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Board, Round

_MOST_HINTS = 999


def set_code(draft: Draft, seat: Seat, command: commands.SetCode) -> None:
    round = draft.live_round(command.round)
    if seat != round.maker:
        raise Refusal("not_maker", "Only this round's maker sets the code.")
    if round.commitment:
        raise Refusal("code_already_set", "The code is already set.")
    try:
        seal_code(draft, round.rules.parse_secret(command.code))
    except InvalidCode as error:
        raise Refusal("bad_code", str(error)) from None


def seal_code(draft: Draft, secret: Code) -> None:
    """Commit to the round's secret. Only a human maker is sent it."""
    round, salt = draft.live_round(), draft.moment.salt()
    promise = commitment(salt, secret)
    maker = frozenset(() if round.maker is None else [round.maker])
    draft.record(
        events.CodeSet(round.number, promise),
        events.CodeSet(round.number, promise, secret) if maker else None,
        Audience(maker),
        Seal(secret=secret, salt=salt),
    )


def guess(draft: Draft, seat: Seat, command: commands.Guess) -> None:
    round = draft.live_round(command.round)
    board = _open_board(round, seat)
    if not round.commitment:
        raise Refusal("code_not_set", f"{round.maker_name} has not set the code yet.")
    if command.turn != board.turn:
        raise Refusal("stale_turn", f"The next guess is #{board.turn}, not #{command.turn}.")
    _require_turn(draft, round, seat)
    try:
        code = round.rules.parse(command.code)
    except InvalidCode as error:
        if not (round.settings.strict and isinstance(error, UnknownSymbol)):
            raise Refusal("bad_code", str(error)) from None
        draft.record(events.BoardClosed(round.number, seat, "illegal"))
        return
    clue = (round.number, seat, board.turn, *score(draft.state.vault.secret, code))
    if round.shared or len(round.boards) == 1:
        draft.record(events.GuessScored(*clue, code))
    else:
        draft.record(
            events.GuessScored(*clue), events.GuessScored(*clue, code), _seers(round, seat)
        )
    pass_turn(draft)


def _seers(round: Round, racer: Seat) -> Audience:
    """Who sees a racer's pegs before the reveal."""
    if round.settings.show_pegs:
        return Audience(frozenset(round.boards) - {racer}, excluded=True)
    return Audience(frozenset([racer] if round.maker is None else [racer, round.maker]))


def resign(draft: Draft, seat: Seat, command: commands.Resign) -> None:
    round = draft.live_round(command.round)
    if seat != round.maker:
        _open_board(round, seat)
        draft.record(events.BoardClosed(round.number, seat, "resigned"))
    elif round.commitment:
        raise Refusal("code_already_set", "Your code is set, so you have nothing left to resign.")
    else:
        draft.record(events.MakerReplaced(round.number, seat))


def hint(draft: Draft, seat: Seat, command: commands.Hint) -> None:
    """Mark a board as helped. The client works the hint out for itself."""
    round = draft.live_round(command.round)
    if not round.settings.hints:
        raise Refusal("hints_off", "Hints are off in this room. Its owner can allow them.")
    if _open_board(round, seat).hints < _MOST_HINTS:
        draft.record(events.HintTaken(round.number, seat))


def skip(draft: Draft, seat: Seat, command: commands.Skip) -> None:
    """Pass a shared board on: one's own turn, or anyone's for the owner."""
    round = draft.live_round()
    if not (round.shared and round.commitment):
        raise Refusal("not_your_turn", "Only a turn on a shared board can be skipped.")
    if seat != draft.table.owner:
        _require_turn(draft, round, seat)
    if not pass_turn(draft):
        raise Refusal("no_breaker", "There is nobody to pass the turn to.")


def pass_turn(draft: Draft) -> bool:
    """Hand a shared board to the next breaker who is here, if there is one."""
    round = draft.live_round()
    if not round.shared:
        return False
    current = round.turn_of or 0
    others = sorted(set(round.guessing) - {current}, key=lambda seat: (seat < current, seat))
    here = [seat for seat in others if seat not in draft.moment.away]
    heirs = here if current in round.guessing else here or others
    if heirs:
        draft.record(events.TurnPassed(round.number, heirs[0]))
    return bool(heirs)


def _open_board(round: Round, seat: Seat) -> Board:
    board = round.boards.get(seat)
    if board is None:
        raise Refusal("not_breaker", "You are not a breaker in this round.")
    if board.outcome:
        raise Refusal("board_closed", "You have finished this round.")
    return board


def _require_turn(draft: Draft, round: Round, seat: Seat) -> None:
    if round.shared and seat != round.turn_of:
        raise Refusal("not_your_turn", f"It is {draft.table.name(round.turn_of)}'s turn.")

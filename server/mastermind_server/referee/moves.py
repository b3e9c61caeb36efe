"""What a maker and a breaker do during a round."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience, Seal
from mastermind_shared.errors import InvalidCode, Refusal, UnknownSymbol
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Round
from mastermind_shared.room.turns import next_on_shared_board

_MOST_HINTS = 999


def set_code(draft: Draft, seat: Seat, command: commands.SetCode) -> None:
    try:
        secret = draft.live_round().rules.parse_secret(command.code)
    except InvalidCode as error:
        raise Refusal("bad_code", str(error)) from None
    seal_code(draft, secret)


def seal_code(draft: Draft, secret: Code) -> None:
    """Commit to the round's secret. Only a human maker is sent it."""
    round, salt = draft.live_round(), draft.moment.salt()
    code_set = events.CodeSet(round.number, commitment(salt, secret))
    seal = Seal(secret=secret, salt=salt)
    if round.maker is None:
        draft.record(code_set, seal=seal)
    else:
        maker = Audience(frozenset([round.maker]))
        draft.record(code_set, private=replace(code_set, code=secret), audience=maker, seal=seal)


def guess(draft: Draft, seat: Seat, command: commands.Guess) -> None:
    """Score a guess. In a race, rivals get its clue but not its pegs."""
    round = draft.live_round()
    try:
        code = round.rules.parse(command.code)
    except InvalidCode as error:
        if round.settings.strict and isinstance(error, UnknownSymbol):
            draft.record(events.BoardClosed(round.number, seat, "illegal"))
            return
        raise Refusal("bad_code", str(error)) from None

    exact, partial = score(draft.state.vault.secret, code)
    scored = events.GuessScored(round.number, seat, command.turn, exact, partial, code)
    if round.shared:
        draft.record(scored)
        pass_turn(draft)
    elif len(round.boards) == 1:
        draft.record(scored)
    else:
        without_pegs = events.GuessScored(round.number, seat, command.turn, exact, partial)
        draft.record(without_pegs, private=scored, audience=_who_sees_pegs(round, seat))


def _who_sees_pegs(round: Round, racer: Seat) -> Audience:
    """Who sees a racer's pegs before the reveal."""
    if round.settings.show_pegs:
        rivals = frozenset(round.boards) - {racer}
        return Audience(rivals, excluded=True)
    if round.maker is None:
        return Audience(frozenset([racer]))
    return Audience(frozenset([racer, round.maker]))


def resign(draft: Draft, seat: Seat, command: commands.Resign) -> None:
    """A breaker gives up the board, and a maker hands the code to the computer."""
    round = draft.live_round()
    if seat == round.maker:
        draft.record(events.MakerReplaced(round.number, seat))
    else:
        draft.record(events.BoardClosed(round.number, seat, "resigned"))


def hint(draft: Draft, seat: Seat, command: commands.Hint) -> None:
    """Mark a board as helped. The client works the hint out for itself."""
    round = draft.live_round()
    if round.boards[seat].hints < _MOST_HINTS:
        draft.record(events.HintTaken(round.number, seat))


def skip(draft: Draft, seat: Seat, command: commands.Skip) -> None:
    pass_turn(draft)


def pass_turn(draft: Draft) -> bool:
    """Hand a shared board to the next breaker. False if there is nobody to hand it to."""
    round = draft.live_round()
    next_seat = next_on_shared_board(round, draft.moment.sitting_out)
    if next_seat is None:
        return False
    draft.record(events.TurnPassed(round.number, next_seat))
    return True

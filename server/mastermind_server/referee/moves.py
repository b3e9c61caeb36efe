"""What a maker and a breaker do during a round."""

from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience, Seal
from mastermind_shared.deduction.evasion import evade
from mastermind_shared.errors import InvalidCode, Refusal, UnknownSymbol
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import NO_COMMITMENT, Round, Table
from mastermind_shared.room.turns import next_on_shared_board

_MOST_HINTS = 999
_NAME_A_TURN = (commands.Guess, commands.Propose)
_NAME_A_ROUND = (
    commands.Peek,
    *_NAME_A_TURN,
    commands.SetCode,
    commands.Resign,
    commands.Hint,
    commands.EndRound,
)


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


def seal_computers_code(draft: Draft) -> None:
    """The computer sets a code or, if it is evasive, only lets the guessing begin."""
    round = draft.live_round()
    if round.game.evasive:
        draft.record(events.CodeSet(round.number, NO_COMMITMENT))
    else:
        seal_code(draft, draft.moment.secrets(round.rules, round.number))


def guess(draft: Draft, seat: Seat, command: commands.Guess) -> None:
    """Score a guess. In a race, rivals get its counts, but neither its pegs nor its marks."""
    round = draft.live_round()
    try:
        code = round.rules.parse(command.code)
    except InvalidCode as error:
        if round.settings.strict and isinstance(error, UnknownSymbol):
            draft.record(events.BoardClosed(round.number, seat, "illegal"))
            return
        raise Refusal("bad_code", str(error)) from None
    _require_allowed(round, seat, code)

    if round.evasive:
        clue = evade(round.rules, round.boards[seat].history, code).clue
    else:
        clue = score(draft.state.vault.secret, code, round.rules.clues)
    counts = events.GuessScored(round.number, seat, command.turn, clue.exact, clue.partial)
    scored = replace(counts, code=code, marks=clue.marks)
    if round.shared:
        draft.record(scored)
        pass_turn(draft)
    elif len(round.boards) == 1:
        draft.record(scored)
    else:
        draft.record(counts, private=scored, audience=_who_sees_pegs(round, seat))


def propose(draft: Draft, seat: Seat, command: commands.Propose) -> None:
    """Offer a row that could be played. Taking it is an ordinary guess."""
    round = draft.live_round()
    try:
        code = round.rules.parse(command.code)
    except InvalidCode as error:
        raise Refusal("bad_code", str(error)) from None
    _require_allowed(round, seat, code)
    if round.proposed.get(seat) != code:
        draft.record(events.RowProposed(round.number, seat, code))


def _require_allowed(round: Round, seat: Seat, code: Code) -> None:
    """Refuse a row that the game does not allow after the board's earlier ones."""
    forbidding = round.boards[seat].forbidding_row(round.game, code)
    if forbidding is not None:
        raise Refusal("contradicts_clue", forbidding.sentence)


def _who_sees_pegs(round: Round, racer: Seat) -> Audience:
    """Who sees a racer's pegs before the reveal."""
    if round.settings.show_pegs:
        rivals = frozenset(round.boards) - {racer}
        return Audience(rivals, excluded=True)
    seats = [racer, *(leader for leader, watched in round.peeks if watched == racer)]
    if round.maker is not None:
        seats.append(round.maker)
    return Audience(frozenset(seats))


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
        draft.record(events.HintTaken(round.number, seat, command.kind))


def skip(draft: Draft, seat: Seat, command: commands.Skip) -> None:
    pass_turn(draft)


def pass_turn(draft: Draft) -> bool:
    """Hand a shared board to the next breaker. False if there is nobody to hand it to."""
    round = draft.live_round()
    next_seat = next_on_shared_board(round, draft.moment.gone)
    if next_seat is None:
        return False
    draft.record(events.TurnPassed(round.number, next_seat))
    return True


def refuse_if_stale(table: Table, seat: Seat | None, command: commands.RoomCommand) -> None:
    """Refuse a command that was meant for another round or turn, which makes resending safe."""
    round = table.live
    if round is None or seat not in table.players:
        return
    if isinstance(command, _NAME_A_ROUND) and command.round != round.number:
        raise Refusal("stale_round", f"This is round {round.number}, not round {command.round}.")
    if isinstance(command, _NAME_A_TURN) and round.commitment:
        board = round.board_of(seat)
        if board and not board.outcome and command.turn != board.turn:
            raise Refusal("stale_turn", f"The next guess is #{board.turn}, not #{command.turn}.")

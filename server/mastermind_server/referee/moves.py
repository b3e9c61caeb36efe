"""What a maker and a breaker do during a round."""

from msgspec import UNSET
from msgspec.structs import replace

from mastermind_server.referee.draft import Draft
from mastermind_server.storage.entries import Audience, Seal
from mastermind_shared.deduction.evasion import evade
from mastermind_shared.errors import InvalidCode, Refusal, UnknownSymbol
from mastermind_shared.game.scoring import Code, score
from mastermind_shared.game.secret_codes import commitment
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import NO_COMMITMENT, Board, Round
from mastermind_shared.room.table import Table
from mastermind_shared.room.turns import next_on_board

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
    _seal_code(draft, seat, secret)


def _seal_code(draft: Draft, maker: Seat | None, secret: Code) -> None:
    """Commit to the secret that a maker owes. Only a maker with their own device is sent it."""
    round, salt = draft.live_round(), draft.situation.salt()
    place = round.target_to_set(maker)
    assert place is not None
    target = place if round.is_duel else UNSET
    code_set = events.CodeSet(round.number, commitment(salt, secret), target=target)
    seal = Seal(secret=secret, salt=salt)
    if maker is None or round.settings.local:
        draft.record(code_set, seal=seal)
    else:
        alone = Audience(frozenset([maker]))
        draft.record(code_set, private=replace(code_set, code=secret), audience=alone, seal=seal)


def seal_computers_code(draft: Draft) -> None:
    """The computer sets a code. An evasive one has a code in mind, but is not held to it."""
    round = draft.live_round()
    if round.game.evasive:
        in_mind = Seal(secret=draft.situation.secrets(round.rules, round.number))
        draft.record(events.CodeSet(round.number, NO_COMMITMENT), seal=in_mind)
    else:
        is_first_code = round.target_to_set(maker=None) == 0
        draw = round.number if is_first_code else -round.number  # A seed must not repeat itself.
        _seal_code(draft, None, draft.situation.secrets(round.rules, draw))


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
    board = round.board(seat)
    _require_allowed(round, board, code)

    secret, seal = draft.state.vault.secrets[board.target].code, None
    if round.has_no_secret:  # Its new code is sealed, so that the reveal needs no search.
        secret = evade(round.rules, tuple(board.history), code)
        seal = Seal(secret=secret)
    clue = score(secret, code, round.rules.clues)
    counts = events.GuessScored(round.number, seat, command.turn, clue.exact, clue.partial)
    _record_pegs(draft, board, counts, replace(counts, code=code, marks=clue.marks), seal)
    if board.team:
        pass_turn(draft, seat)


def propose(draft: Draft, seat: Seat, command: commands.Propose) -> None:
    """Offer a row that could be played. Taking it is an ordinary guess."""
    round = draft.live_round()
    try:
        code = round.rules.parse(command.code)
    except InvalidCode as error:
        raise Refusal("bad_code", str(error)) from None
    board = round.board(seat)
    _require_allowed(round, board, code)
    if board.proposed.get(seat) != code:
        hidden = events.RowProposed(round.number, seat, code=None)
        _record_pegs(draft, board, hidden, shown=replace(hidden, code=code))


def _require_allowed(round: Round, board: Board, code: Code) -> None:
    """Refuse a row that the game does not allow after the board's earlier ones."""
    forbidding = board.forbidding_row(round.game, code)
    if forbidding is not None:
        raise Refusal("contradicts_clue", forbidding.sentence)


def _record_pegs(
    draft: Draft, board: Board, hidden: events.Event, shown: events.Event, seal: Seal | None = None
) -> None:
    """Record an event that has a board's pegs in one of its forms."""
    round = draft.live_round()
    if round.hides_pegs:
        draft.record(hidden, private=shown, audience=_who_sees_pegs(round, board), seal=seal)
    else:
        draft.record(shown, seal=seal)


def _who_sees_pegs(round: Round, board: Board) -> Audience:
    """Who sees a racing board's pegs before the reveal."""
    seats = set(board.members)
    maker = round.targets[board.target].maker
    if maker is not None:
        seats.add(maker)
    if round.settings.show_pegs:
        return Audience(frozenset(round.breakers) - seats, excluded=True)
    return Audience(board.peeked_by | seats)


def resign(draft: Draft, seat: Seat, command: commands.Resign) -> None:
    """A breaker gives up the board, and a maker hands the code to the computer. Or both."""
    round = draft.live_round()
    if round.target_to_set(seat) is not None:
        draft.record(events.MakerReplaced(round.number, seat))
    if round.is_guessing(seat):
        draft.record(events.BoardClosed(round.number, seat, "resigned"))


def hint(draft: Draft, seat: Seat, command: commands.Hint) -> None:
    """Mark a board as helped. The client works the hint out for itself."""
    round = draft.live_round()
    if len(round.member(seat).helps) < _MOST_HINTS:
        draft.record(events.HintTaken(round.number, seat, command.kind))


def skip(draft: Draft, seat: Seat, command: commands.Skip) -> None:
    board = draft.live_round().board_to_follow(seat)
    assert board is not None  # Or it would not be permitted.
    pass_turn(draft, board.turn_of)


def pass_turn(draft: Draft, seat: Seat) -> bool:
    """Hand a seat's board to its next member. False if there is nobody to hand it to."""
    round = draft.live_round()
    next_seat = next_on_board(round.board(seat), draft.situation.gone)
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
        why = tr("This is round {now}, not round {sent}.", now=round.number, sent=command.round)
        raise Refusal("stale_round", why)
    if isinstance(command, _NAME_A_TURN) and round.codes_set:
        board = round.board_of(seat)
        if board and command.turn != board.turn and round.is_guessing(seat):
            raise Refusal(
                "stale_turn",
                tr("The next guess is #{next}, not #{sent}.", next=board.turn, sent=command.turn),
            )

"""Who may make a move, or hurry one."""

from mastermind_shared.errors import Refusal
from mastermind_shared.language import Phrase, Plural
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.permissions.asking import (
    Asker,
    Check,
    Permission,
    live_round,
    require_owner,
)
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.turns import next_on_board

PATIENCE = 60.0
"""How many seconds a move may be owed before anyone who waits for it can hurry it."""
LONG_PATIENCE = 600.0
"""The same for a player who is allowed more time. Even the owner waits for this."""
_TOO_SOON = Plural(
    "Only the room's owner can hurry someone before {count} second has passed.",
    "Only the room's owner can hurry someone before {count} seconds have passed.",
)
_HAS_MORE_TIME = Plural(
    "Someone with more time can be hurried only after {count} minute.",
    "Someone with more time can be hurried only after {count} minutes.",
)


def hurry_times(asker: Asker) -> dict[Seat, float]:
    """The people whom the asker may hurry, each with the time from which they may.

    The owner may hurry anyone at once, and so may a player who is waiting for the owner. Anyone
    else who is waiting must first have some patience.
    """
    table, round = asker.table, asker.table.live
    if round is None or round.paused or asker.seat not in table.players:
        return {}
    awaited = round.awaited
    is_owner, is_waiting = table.is_owner(asker.seat), asker.seat not in awaited
    if not (is_owner or is_waiting):
        return {}
    people = {player.seat for player in table.people} - {asker.seat}
    hurried = {seat for seat, begun in round.countdowns.items() if begun.reason == "idle"}
    idle = [seat for seat in awaited if seat in people and seat not in hurried]
    times = {}
    for seat in idle:
        if table.has_more_time(seat):
            times[seat] = round.awaited_since(seat) + LONG_PATIENCE
        elif is_owner or table.owner in awaited:
            times[seat] = 0.0
        else:
            times[seat] = round.awaited_since(seat) + PATIENCE
    return times


def seats_to_hurry(asker: Asker) -> list[Seat]:
    return [seat for seat, time in hurry_times(asker).items() if time <= asker.now]


def _set_code(asker: Asker) -> None:
    round = live_round(asker)
    if not round.is_maker(asker.seat):
        raise Refusal("not_maker", Phrase("Only this round's maker sets the code."))
    if round.target_to_set(asker.seat) is None:
        raise Refusal("code_already_set", Phrase("The code is already set."))


def _guess(asker: Asker) -> None:
    round = live_round(asker)
    board = _open_board(asker, round)
    _require_codes(round)
    _require_turn(asker, board)


def _hint(asker: Asker) -> None:
    round = live_round(asker)
    if not round.may_have_hints(asker.seat):
        if round.settings.local:
            raise Refusal("hints_off", Phrase("Hints are off. You can allow them for one player."))
        raise Refusal("hints_off", Phrase("Hints are off in this room. Its owner can allow them."))
    _open_board(asker, round)
    if round.target_to_set(asker.seat) is not None:  # Or it would read their veiled code out.
        raise Refusal("code_not_set", Phrase("Set your code first. Hints are for guessing."))


def _skip(asker: Asker) -> None:
    """A breaker may skip their own turn, and the owner anyone's on the board that they follow."""
    round = live_round(asker)
    board = round.board_to_follow(asker.seat)
    if board is None and round.has_rival_teams:
        raise Refusal(
            "not_your_turn", Phrase("Only a team can skip its turns. You can hurry a slow one.")
        )
    if board is None or not (board.team and round.codes_set):
        raise Refusal("not_your_turn", Phrase("Only a turn on a shared board can be skipped."))
    if not asker.table.is_owner(asker.seat):
        _require_turn(asker, board)
    if next_on_board(board, asker.gone) is None:
        raise Refusal("no_breaker", Phrase("There is nobody to pass the turn to."))


def _resign(asker: Asker) -> None:
    round = live_round(asker)
    if round.target_to_set(asker.seat) is not None:
        return
    if round.is_maker(asker.seat) and asker.seat not in round.breakers:
        raise Refusal(
            "code_already_set", Phrase("Your code is set, so you have nothing left to resign.")
        )
    _open_board(asker, round)


def _hurry(asker: Asker) -> None:
    round = live_round(asker)
    if asker.seat in round.awaited:
        require_owner(asker, Phrase("Only {owner} can hurry the others before making a move."))
    if seats_to_hurry(asker):
        return
    idle = hurry_times(asker)
    if idle and all(asker.table.has_more_time(seat) for seat in idle):
        raise Refusal("nobody_idle", _HAS_MORE_TIME.of(int(LONG_PATIENCE / 60)))
    if idle:
        raise Refusal("not_owner", _TOO_SOON.of(int(PATIENCE)))
    raise Refusal("nobody_idle", Phrase("Nobody else owes a move, or their countdown has begun."))


def _propose(asker: Asker) -> None:
    round = live_round(asker)
    if not round.boards[0].team:
        raise Refusal("not_waiting", Phrase("A row can be proposed only on a shared board."))
    board = _open_board(asker, round)
    _require_codes(round)
    if asker.seat == board.turn_of:
        raise Refusal("not_waiting", Phrase("It is your turn, so play the row yourself."))


def _require_codes(round: Round) -> None:
    if not round.codes_set:
        maker = next(each.shown_maker for each in round.targets if each.commitment is None)
        raise Refusal("code_not_set", Phrase("{maker} has not set the code yet.", maker=maker))


def _open_board(asker: Asker, round: Round) -> Board:
    if asker.seat is None or asker.seat not in round.breakers:
        raise Refusal("not_breaker", Phrase("You are not a breaker in this round."))
    board = round.board(asker.seat)
    if not board.is_open_to(asker.seat):
        raise Refusal("board_closed", Phrase("You have finished this round."))
    return board


def _require_turn(asker: Asker, board: Board) -> None:
    if asker.seat != board.turn_of:
        name = asker.table.shown_name(board.turn_of)
        raise Refusal("not_your_turn", Phrase("It is {name}'s turn.", name=name))


CHECKS: dict[Permission, Check] = {
    Permission.SET_CODE: _set_code,
    Permission.GUESS: _guess,
    Permission.HINT: _hint,
    Permission.SKIP: _skip,
    Permission.RESIGN: _resign,
    Permission.HURRY: _hurry,
    Permission.PROPOSE: _propose,
}

"""What each player is doing, in a few words."""

from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Board, Player, Round
from mastermind_shared.room.turns import Plays, when_plays
from mastermind_shared.view.prose import Tone
from mastermind_shared.view.room.model import TIME, Status
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.wording import counted

ENDINGS = {
    "exhausted": "out of guesses",
    "timed_out": "out of time",
    "illegal": "played an unknown color",
    "resigned": "resigned",
    "left": "left",
}
"""The words for each way in which a board ends unsolved."""


def progress(round: Round, board: Board) -> str:
    """How far a board has got: "guess 3", "solved in 4, 1 hint"."""
    waits_for_turn = round.shared and round.turn_of != board.seat
    if board.solved:
        words = f"solved in {len(board.rows)}"
    elif board.outcome:
        words = ENDINGS.get(board.outcome, "unsolved")
    elif not round.commitment or waits_for_turn:
        words = "waiting"
    else:
        words = f"guess {board.turn}"
    if board.hints:
        return f"{words}, {counted(board.hints, 'hint')}"
    return words


def board_status(viewpoint: Viewpoint, round: Round, board: Board) -> Status:
    return _status(viewpoint, board.seat, progress(round, board))


def player_status(viewpoint: Viewpoint, player: Player) -> Status:
    table = viewpoint.table
    if table.round and player.seat in table.round.boards:
        words = progress(table.round, table.round.boards[player.seat])
    elif table.live and table.live.is_maker(player.seat):
        words = "maker"
    elif player.role == "spectator":
        words = "watching"
    elif when_plays(table, player.seat) is Plays.NEXT_MATCH:
        words = "plays next match"
    elif table.live:
        words = "plays next"
    else:
        words = player.role
    if table.is_owner(player.seat) and not table.live:
        words += ", owner"
    if table.is_muted(player.seat):
        words += ", muted"
    return _status(viewpoint, player.seat, words)


def _status(viewpoint: Viewpoint, seat: Seat, words: str) -> Status:
    """The words, with whether the player is away and whatever time they have left."""
    round = viewpoint.table.round
    away = seat in viewpoint.presence.away
    text = f"away, {words}" if away else words
    if round is None:
        return Status(text=text, tone="muted")
    board = round.board_of(seat)
    brief = TIME
    if away:
        brief = f"away, {TIME}"
    elif board and not board.outcome:
        brief = f"#{board.turn}, {TIME}"

    if seat in round.countdowns and not round.paused:
        ticking = f"away, {TIME} to return" if away else f"{TIME} to move"
        deadline = round.countdowns[seat].deadline
        return Status(text=text, tone="bad", ticking=ticking, brief=brief, deadline=deadline)
    tone: Tone = "good" if board and board.solved else "muted"
    ticking = f"{text}, {TIME}"
    return Status(text=text, tone=tone, ticking=ticking, brief=brief, deadline=round.deadline(seat))

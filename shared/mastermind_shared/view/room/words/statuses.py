"""What each player is doing, in a few words."""

from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Player
from mastermind_shared.room.turns import Plays, when_plays
from mastermind_shared.settings import EXTRAS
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
    "removed": "left",
}
"""The words for each way in which a board ends unsolved."""
_CHOOSING = "choosing a code"
OUT_OF_SIGHT = Status(text="racer", tone="muted")
"""For everyone below the top alike, where only the top is shown."""


def board_progress(round: Round, board: Board) -> str:
    """How far a board has got: "guess 3", "solved in 4, 1 hint"."""
    waiting = not round.codes_set
    if waiting and round.is_duel and board.seat in round.awaited:
        return _CHOOSING
    return progress_in_words(board.outcome, len(board.rows), board.hints, waiting=waiting)


def board_status(viewpoint: Viewpoint, round: Round, board: Board, words: str) -> Status:
    """`words` is its progress. A team's board has the time of whoever is on turn."""
    if not board.team:
        return _status(viewpoint, board.turn_of, words)
    if board.outcome or not round.codes_set:
        return Status(text=words, tone="good" if board.solved else "muted")
    if board.turn_of == viewpoint.seat:
        return _status(viewpoint, board.turn_of, f"your turn, {words}")
    name = viewpoint.table.name(board.turn_of)
    return _status(viewpoint, board.turn_of, f"{name}'s turn, {words}")


def head_count(viewpoint: Viewpoint) -> str:
    """How many are in the room: "3 players, 1 watching"."""
    seated = viewpoint.table.players.values()
    players = sum(player.role != "spectator" for player in seated)
    watching = len(seated) - players + viewpoint.presence.spectators
    if watching:
        return f"{counted(players, 'player')}, {watching:,} watching"
    return counted(players, "player")


def extras_in_words(extras: tuple[Extra, ...]) -> str:
    """Such as "no clock, hints allowed"."""
    return ", ".join(each.headline for each in EXTRAS if each.value in extras)


def player_status(viewpoint: Viewpoint, player: Player) -> Status:
    table = viewpoint.table
    if table.live and table.live.is_duel and table.live.target_to_set(player.seat) is not None:
        words = _CHOOSING
    elif table.round and player.seat in table.round.breakers:
        is_on_turn = table.round.codes_set and table.round.board(player.seat).turn_of == player.seat
        part = table.round.part(player.seat)
        words = progress_in_words(part.outcome, len(part.rows), part.hints, waiting=not is_on_turn)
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
    if table.is_owner(player.seat) and not table.live and not viewpoint.local:
        words += ", leader" if table.led else ", owner"
    if table.is_muted(player.seat):
        words += ", muted"
    return _status(viewpoint, player.seat, words)


def progress_in_words(outcome: str | None, rows: int, hints: int, *, waiting: bool = False) -> str:
    if outcome == "solved":
        words = f"solved in {rows}"
    elif outcome:
        words = ENDINGS.get(outcome, "unsolved")
    elif waiting:
        words = "waiting"
    else:
        words = f"guess {rows + 1}"
    if hints:
        return f"{words}, {counted(hints, 'hint')}"
    return words


def _status(viewpoint: Viewpoint, seat: Seat, words: str) -> Status:
    """The words, with whether the player is away and whatever time they have left."""
    round = viewpoint.table.round
    away = seat in viewpoint.presence.away
    text = f"away, {words}" if away else words
    if round is None:
        return Status(text=text, tone="muted")
    board = round.part_of(seat)
    brief = TIME
    if away:
        brief = f"away, {TIME}"
    elif board and not board.outcome:
        brief = f"#{board.turn}, {TIME}"

    tone: Tone = "good" if board and board.solved else "muted"
    if not viewpoint.clocks_run:
        return Status(text=text, tone=tone)
    if seat in round.countdowns and not round.paused:
        ticking = f"away, {TIME} to return" if away else f"{TIME} to move"
        deadline = round.countdowns[seat].deadline
        return Status(text=text, tone="bad", ticking=ticking, brief=brief, deadline=deadline)
    ticking = f"{text}, {TIME}"
    return Status(text=text, tone=tone, ticking=ticking, brief=brief, deadline=round.deadline(seat))

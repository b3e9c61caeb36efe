"""What each player is doing, in a few words."""

from mastermind_shared.language import Phrase, cached_by_language, tr, trc, trn
from mastermind_shared.protocol.fields import Extra, Seat
from mastermind_shared.room.round import Board, Round
from mastermind_shared.room.table import Player
from mastermind_shared.room.turns import Plays, when_plays
from mastermind_shared.settings import EXTRAS
from mastermind_shared.view.prose import Tone
from mastermind_shared.view.room.model import TIME, Status
from mastermind_shared.view.room.viewpoint import Viewpoint

_ENDINGS = {
    "exhausted": Phrase("out of guesses"),
    "timed_out": Phrase("out of time"),
    "illegal": Phrase("played an unknown color", "a player's status"),
    "resigned": Phrase("resigned", "a player's status"),
    "left": Phrase("left", "a player's status: has gone"),
    "removed": Phrase("left", "a player's status: has gone"),
}
"""The words for each way in which a board ends unsolved."""
_AWAY = Phrase("away", "a player's status")
_UNSOLVED = Phrase("unsolved", "a player's status")
_CHOOSING = Phrase("choosing a code", "a player's status")
_LEADER = Phrase("leader", "a player's status")
_OWNER = Phrase("owner", "a player's status")
_ROLES = {
    "maker": Phrase("maker", "a player's status"),
    "breaker": Phrase("breaker", "a player's status"),
    "spectator": Phrase("watching", "a player's status"),
}


def out_of_sight_status() -> Status:
    """For everyone below the top alike, where only the top is shown."""
    return Status(text=trc("a player's status", "racer"), tone="muted")


def with_status(name: str, status: str) -> str:
    return tr("{name}: {status}", name=name, status=status)


def board_progress(round: Round, board: Board) -> str:
    """How far a board has got: "guess 3", "solved in 4, 1 hint"."""
    waiting = not round.codes_set
    if waiting and round.is_duel and board.seat in round.awaited:
        return str(_CHOOSING)
    return progress_in_words(board.outcome, len(board.rows), board.hints, waiting=waiting)


def board_status(viewpoint: Viewpoint, round: Round, board: Board, words: str) -> Status:
    """`words` is its progress. A team's board has the time of whoever is on turn."""
    if not board.team:
        return _status(viewpoint, board.turn_of, words)
    if board.outcome or not round.codes_set:
        return Status(text=words, tone="good" if board.solved else "muted")
    if board.turn_of == viewpoint.seat:
        turn = tr("your turn")
    else:
        turn = tr("{name}'s turn", name=viewpoint.table.shown_name(board.turn_of))
    return _status(viewpoint, board.turn_of, f"{turn}, {words}")


def head_count(viewpoint: Viewpoint) -> str:
    """How many are in the room: "3 players, 1 watching"."""
    seated = viewpoint.table.players.values()
    players = sum(player.role != "spectator" for player in seated)
    watching = len(seated) - players + viewpoint.presence.spectators
    count = trn("{count} player", "{count} players", players)
    if watching:
        return f"{count}, " + trn("{count} watching", "{count} watching", watching)
    return count


def extras_in_words(extras: tuple[Extra, ...]) -> str:
    """Such as "no clock, hints allowed"."""
    return ", ".join(str(each.headline) for each in EXTRAS if each.value in extras)


def player_status(viewpoint: Viewpoint, player: Player) -> Status:
    table = viewpoint.table
    if table.live and table.live.is_duel and table.live.target_to_set(player.seat) is not None:
        words = str(_CHOOSING)
    elif table.round and player.seat in table.round.breakers:
        is_on_turn = table.round.codes_set and table.round.board(player.seat).turn_of == player.seat
        part = table.round.part(player.seat)
        words = progress_in_words(part.outcome, len(part.rows), part.hints, waiting=not is_on_turn)
    elif table.live and table.live.is_maker(player.seat):
        words = str(_ROLES["maker"])
    elif player.role == "spectator":
        words = str(_ROLES["spectator"])
    elif when_plays(table, player.seat) is Plays.NEXT_MATCH:
        words = trc("a player's status", "plays next match")
    elif table.live:
        words = trc("a player's status", "plays next")
    else:
        words = str(_ROLES[player.role])
    if table.is_owner(player.seat) and not table.live and not viewpoint.local:
        words += f", {_LEADER if table.led else _OWNER}"
    if table.muted and table.is_muted(player.seat):
        words += ", " + trc("a player's status", "muted")
    return _status(viewpoint, player.seat, words)


@cached_by_language
def progress_in_words(outcome: str | None, rows: int, hints: int, *, waiting: bool = False) -> str:
    if outcome == "solved":
        words = trn("solved in {count}", "solved in {count}", rows)
    elif outcome:
        words = str(_ENDINGS.get(outcome, _UNSOLVED))
    elif waiting:
        words = trc("a player's status", "waiting")
    else:
        words = trc("a player's status", "guess {turn}", turn=rows + 1)
    if hints:
        return f"{words}, " + trn("{count} hint", "{count} hints", hints)
    return words


def _status(viewpoint: Viewpoint, seat: Seat, words: str) -> Status:
    """The words, with whether the player is away and whatever time they have left."""
    round = viewpoint.table.round
    away = seat in viewpoint.presence.away
    text = f"{_AWAY}, {words}" if away else words
    if round is None:
        return Status(text=text, tone="muted")
    board = round.part_of(seat)
    tone: Tone = "good" if board and board.solved else "muted"
    if not round.has_deadlines:
        return Status(text=text, tone=tone)
    countdown = None if round.paused else round.countdowns.get(seat)
    deadline = countdown.deadline if countdown else round.deadline(seat)
    if deadline is None or not viewpoint.clocks_run:
        return Status(text=text, tone=tone)

    brief = TIME
    if away:
        brief = f"{_AWAY}, {TIME}"
    elif board and not board.outcome:
        brief = f"{_turn_in_brief(board.turn)}, {TIME}"
    if countdown is None:
        ticking = f"{text}, {TIME}"
    elif away:
        ticking, tone = tr("away, {time} to return", time=TIME), "bad"
    else:
        ticking, tone = tr("{time} to move", time=TIME), "bad"
    return Status(text=text, tone=tone, ticking=ticking, brief=brief, deadline=deadline)


@cached_by_language
def _turn_in_brief(turn: int) -> str:
    return trc("a guess's number, very short", "#{turn}", turn=turn)

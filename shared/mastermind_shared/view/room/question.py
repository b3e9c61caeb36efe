"""What a room asks of a viewer, or else what it is waiting for."""

from msgspec.structs import replace

from mastermind_shared.protocol import commands
from mastermind_shared.room.permissions import Permission
from mastermind_shared.room.table import Round, Table
from mastermind_shared.view.room.model import Question
from mastermind_shared.view.room.viewpoint import Phase, Viewpoint
from mastermind_shared.wording import listed

PLAY_AGAIN = "Play again? (y/n)"


def question_for(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> Question:
    return replace(
        _question(viewpoint, permissions), takes_late_answer=viewpoint.phase is Phase.OVERTAKEN
    )


def _question(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> Question:
    table, round, board = viewpoint.table, viewpoint.table.live, viewpoint.own_board
    alert = _alert(viewpoint)
    if round and board and Permission.GUESS in permissions:
        return Question(
            kind="guess",
            label=f"Guess #{board.turn}:",
            status=alert,
            submit="guess",
            button="Guess",
            command=commands.Guess(round.number, board.turn, code=""),
        )
    if round and Permission.SET_CODE in permissions:
        return Question(
            kind="code",
            label="Your secret code:",
            status=alert,
            submit="set the code",
            button="Set the code",
            command=commands.SetCode(round.number, code=""),
        )
    if viewpoint.phase is Phase.DECIDING and not round:
        label = "Next round? (y/n)" if table.in_match else PLAY_AGAIN
        return Question(kind="again", label=label, status=alert, submit=_what_is_next(table))
    if Permission.START in permissions:
        return Question(
            kind="start",
            label="Press Enter to start:",
            status=alert,
            submit="start",
            button=_what_is_next(table).capitalize() if table.round else "Start",
            command=commands.Start(),
        )
    return Question(kind="nothing", status=alert or _waiting_for(viewpoint))


def _alert(viewpoint: Viewpoint) -> str:
    """What the viewer must know before anything else, if anything."""
    round = viewpoint.table.live
    if not viewpoint.connected:
        return (
            "Connection lost. Reconnecting... If the host has a new address, quit and run "
            f'"mastermind join NEW-ADDRESS/{viewpoint.table.room}".'
        )
    if round and viewpoint.seat in round.countdowns:
        return "Others are waiting: move before the countdown ends."
    return ""


def _what_is_next(table: Table) -> str:
    if table.match is None:
        return "play again"
    return "rematch" if table.match_over else "next round"


def _waiting_for(viewpoint: Viewpoint) -> str:
    table = viewpoint.table
    if table.live:
        return _waiting_in_round(viewpoint, table.live)
    if viewpoint.is_owner:
        return "Waiting for a breaker to join."
    if table.owner is None:
        return "Waiting."
    return f"Waiting for {table.name(table.owner)} to start."


def _waiting_in_round(viewpoint: Viewpoint, round: Round) -> str:
    table, seat = viewpoint.table, viewpoint.seat
    if not round.commitment:
        if round.maker is None:
            return ""  # The computer's code follows at once.
        return f"Waiting for {round.maker_name} to set the code."
    if table.role_of(seat) == "breaker" and not round.includes(seat):
        if table.match and table.match.rotation and seat not in table.match.rotation:
            return "You play from the next match."
        return "You play from the next round."
    if round.awaited:
        return f"Waiting for {listed(table.name(other) for other in round.awaited)}."
    return ""

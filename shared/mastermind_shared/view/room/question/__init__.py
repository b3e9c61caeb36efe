"""What a room asks of a viewer, or else what it is waiting for."""

from msgspec.structs import replace

from mastermind_shared.protocol import commands
from mastermind_shared.room.permissions import Permission
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.model import Question
from mastermind_shared.view.room.question.waiting import pause_notice, waiting_for
from mastermind_shared.view.room.viewpoint import Phase, Viewpoint
from mastermind_shared.view.room.words.leader import leader_absence

PLAY_AGAIN = "Play again? (y/n)"
YOUR_TURN = "Your turn."


def question_for(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> Question:
    return replace(
        _question(viewpoint, permissions), takes_late_answer=viewpoint.phase is Phase.OVERTAKEN
    )


def _question(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> Question:
    table, round, board = viewpoint.table, viewpoint.table.live, viewpoint.own_board
    alert = _alert(viewpoint, permissions)
    if round and board and Permission.GUESS in permissions:
        return Question(
            kind="guess",
            label=f"Guess #{board.turn}:",
            status=alert or (YOUR_TURN if board.team else ""),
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
    if round and board and Permission.PROPOSE in permissions:
        return Question(
            kind="propose",
            status=alert or f"{waiting_for(viewpoint)} You can propose a row.",
            submit="propose",
            button="Propose",
            command=commands.Propose(round.number, board.turn, code=""),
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
    return Question(kind="nothing", status=alert or waiting_for(viewpoint))


def _alert(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> str:
    """What the viewer must know before anything else, if anything."""
    round = viewpoint.table.live
    if not viewpoint.connected:
        return (
            "Connection lost. Reconnecting... If the host has a new address, quit and run "
            f'"mastermind join NEW-ADDRESS/{viewpoint.table.room}".'
        )
    if viewpoint.table.paused:
        return pause_notice(viewpoint.table, may_resume=Permission.RESUME in permissions)
    if round and viewpoint.seat in round.countdowns:
        return "Others are waiting: move before the countdown ends."
    return "" if round else leader_absence(viewpoint)


def _what_is_next(table: Table) -> str:
    if table.match is None:
        return "play again"
    return "rematch" if table.match_over else "next round"

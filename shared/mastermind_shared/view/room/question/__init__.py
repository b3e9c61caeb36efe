"""What a room asks of a viewer, or else what it is waiting for."""

from msgspec.structs import replace

from mastermind_shared.game.yes_or_no import short_answers
from mastermind_shared.language import Phrase, Words, tr, trc
from mastermind_shared.protocol import commands
from mastermind_shared.room.permissions import Permission
from mastermind_shared.room.table import Table
from mastermind_shared.view.room.model import Question
from mastermind_shared.view.room.question.waiting import pause_notice, waiting_for
from mastermind_shared.view.room.viewpoint import Phase, Viewpoint
from mastermind_shared.view.room.words.leader import leader_absence


class _YesOrNo(Words):
    """A question, with the short answers that can be typed."""

    def __init__(self, question: Phrase) -> None:
        self._question = question

    def in_form(self, form: str) -> str:
        return f"{self._question} ({'/'.join(short_answers())})"


ASKED_ABOUT = (
    Permission.GUESS,
    Permission.SET_CODE,
    Permission.PROPOSE,
    Permission.START,
    Permission.RESUME,
)
"""The permissions on which a question depends."""
PLAY_AGAIN = _YesOrNo(Phrase("Play again?"))
_NEXT_ROUND = _YesOrNo(Phrase("Next round?"))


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
            label=tr("Guess #{turn}:", turn=board.turn),
            status=alert or (tr("Your turn.") if board.team else ""),
            submit=trc("what Enter does", "guess"),
            button=trc("a button", "Guess"),
            command=commands.Guess(round.number, board.turn, code=""),
        )
    if round and Permission.SET_CODE in permissions:
        return Question(
            kind="code",
            label=tr("Your secret code:"),
            status=alert,
            submit=trc("what Enter does", "set the code"),
            button=trc("a button", "Set the code"),
            command=commands.SetCode(round.number, code=""),
        )
    if round and board and Permission.PROPOSE in permissions:
        return Question(
            kind="propose",
            status=alert or f"{waiting_for(viewpoint)} " + tr("You can propose a row."),
            submit=trc("what Enter does", "propose"),
            button=trc("a button", "Propose"),
            command=commands.Propose(round.number, board.turn, code=""),
        )
    if viewpoint.phase is Phase.DECIDING and not round:
        label = str(_NEXT_ROUND if table.in_match else PLAY_AGAIN)
        submit, _ = _what_is_next(table)
        return Question(kind="again", label=label, status=alert, submit=submit)
    if Permission.START in permissions:
        _, button = _what_is_next(table)
        return Question(
            kind="start",
            label=tr("Press Enter to start:"),
            status=alert,
            submit=trc("what Enter does", "start"),
            button=button if table.round else trc("a button", "Start"),
            command=commands.Start(),
        )
    return Question(kind="nothing", status=alert or waiting_for(viewpoint))


def _alert(viewpoint: Viewpoint, permissions: frozenset[Permission]) -> str:
    """What the viewer must know before anything else, if anything."""
    round = viewpoint.table.live
    if not viewpoint.connected:
        return tr(
            "Connection lost. Reconnecting... If the host has a new address, quit and run "
            '"mastermind join NEW-ADDRESS/{room}".',
            room=viewpoint.table.room,
        )
    if viewpoint.table.paused:
        return pause_notice(viewpoint.table, may_resume=Permission.RESUME in permissions)
    if round and viewpoint.seat in round.countdowns:
        return tr("Others are waiting: move before the countdown ends.")
    return "" if round else leader_absence(viewpoint)


def _what_is_next(table: Table) -> tuple[str, str]:
    """As what Enter does, and as a button."""
    if table.match is None:
        return trc("what Enter does", "play again"), trc("a button", "Play again")
    if table.match_over:
        return trc("what Enter does", "rematch"), trc("a button", "Rematch")
    return trc("what Enter does", "next round"), trc("a button", "Next round")

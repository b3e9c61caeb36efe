"""A room's question as a prompt, and the commands or other values that its answers become."""

from functools import partial
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from mastermind_client.terminal.ui.intents import Answer
from mastermind_client.terminal.ui.prompts import Doubtful, Prompt, nothing_is_asked, with_held_pegs
from mastermind_shared.errors import InvalidCode, InvalidInput, UnknownSymbol
from mastermind_shared.game.game import Game
from mastermind_shared.game.notation import words
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, feedback_of
from mastermind_shared.game.yes_or_no import is_no, is_yes, read_yes_or_no
from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.commands import Guess, Propose, SetCode
from mastermind_shared.view import actions
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.rules import RowView

_LONGEST_ILLEGAL_GUESS = 200


class PlayUnknownSymbol(Struct, frozen=True):
    """Under strict rules such a guess is played, and loses the game."""

    guess: Guess
    complaint: str


class StartRound(Struct, frozen=True):
    first_code: Code | None = None
    """A guess or a secret that was typed ahead, to be played as soon as the round starts."""


class PlayAgain(Struct, frozen=True):
    wanted: bool


class NextStep(Struct, frozen=True):
    """Enter, from an owner who is presenting a board."""


class TakeDevice(Struct, frozen=True):
    """The next player has the shared terminal."""

    typed_ahead: str = ""
    """A maker's secret, if they did not wait to be asked for it."""


RoomAnswer: TypeAlias = (
    Guess | SetCode | Propose | PlayUnknownSymbol | StartRound | PlayAgain | NextStep | TakeDevice
)


def prompt_for(view: RoomView, rules: Rules) -> Prompt[RoomAnswer | None]:
    question = view.question
    prompt: Prompt[RoomAnswer | None] = Prompt(
        read=partial(read_answer, view, rules),
        label=question.label,
        status=question.status,
        actions=view.actions,
        code_rules=rules if question.kind in ("guess", "code", "propose", "ready") else None,
        held=view.held,
        proposes=question.kind == "propose",
        hidden=question.kind in ("code", "ready"),
        default="y" if question.kind == "again" else "",
        submit=question.submit,
        unattended=Answer(TakeDevice()) if question.kind == "ready" else None,
    )
    if view.presentation is None or not _is_stepping(view):
        return prompt
    if view.presentation.step == view.presentation.steps:
        label, submit = (
            tr("Press Enter to stop presenting:"),
            trc("what Enter does", "stop presenting"),
        )
    else:
        label, submit = tr("Press Enter for the next guess:"), trc("what Enter does", "next guess")
    return replace(prompt, label=label, submit=submit, default="")


def read_answer(view: RoomView, rules: Rules, text: str) -> RoomAnswer | None:
    """None for Enter alone while nothing is asked."""
    question = view.question
    if not text.strip() and _is_stepping(view):
        return NextStep()
    if question.takes_late_answer and (is_yes(text) or is_no(text)):
        return PlayAgain(is_yes(text))
    if isinstance(question.command, Guess):
        return _read_guess(text, question.command, view, rules)
    if isinstance(question.command, SetCode):
        return SetCode(question.command.round, rules.parse_secret(text))
    if question.kind == "start":
        return _read_start(text, rules)
    if question.kind == "ready":
        return TakeDevice("" if is_yes(text) else text.strip())
    if question.kind == "again":
        return PlayAgain(read_yes_or_no(text))
    if not text.strip():
        return None
    if question.kind == "propose":
        return read_proposal(text, view, rules)
    raise nothing_is_asked(question.status)


def _is_stepping(view: RoomView) -> bool:
    """Enter alone steps through a presentation, so that it cannot start a round by mistake."""
    is_presenting = view.presentation is not None and view.is_owner
    return is_presenting and view.question.kind in ("start", "again")


def _read_guess(text: str, asked: Guess, view: RoomView, rules: Rules) -> RoomAnswer:
    assert view.round is not None and view.round.own_board is not None
    try:
        code = rules.parse(with_held_pegs(text, view.held, rules))
    except UnknownSymbol as error:
        if view.round.strict:
            illegal = Guess(asked.round, asked.turn, text[:_LONGEST_ILLEGAL_GUESS])
            return PlayUnknownSymbol(illegal, complaint=str(error))
        raise
    guess = Guess(asked.round, asked.turn, code)
    rows = view.round.own_board.rows
    played = [row.code for row in rows]
    if code in played and _is_allowed(code, rows, Game.of(rules, view.settings)):
        turn = played.index(code) + 1
        raise Doubtful(
            tr("You already played {code} as guess {turn}.", code=code, turn=turn), guess
        )
    return guess


def _is_allowed(code: Code, rows: tuple[RowView, ...], game: Game) -> bool:
    """There is no need to doubt a guess that the room will refuse."""
    history = [
        (row.code, feedback_of(row.clue.exact, row.clue.partial, row.clue.places or None))
        for row in rows
        if row.code and row.clue
    ]
    return game.forbidding_row(code, history) is None


def read_proposal(text: str, view: RoomView, rules: Rules) -> Propose:
    assert view.round is not None and view.round.own_board is not None
    turn = len(view.round.own_board.rows) + 1
    return Propose(view.round.number, turn, rules.parse(with_held_pegs(text, view.held, rules)))


def _read_start(text: str, rules: Rules) -> StartRound:
    try:
        return StartRound(first_code=rules.parse(text))
    except InvalidCode:
        if words(text) and not is_yes(text):
            advice = tr(
                'Press Enter to start the round, or type "{help}".', help=actions.HELP.typed
            )
            raise InvalidInput(advice) from None
    return StartRound()

"""What a flow may ask of a front end, and the behavior that both front ends share.

A flow never learns which front end it has. It hands over scenes and prompts, and gets intents.
"""

from abc import ABC, abstractmethod
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from mastermind_client.terminal.ui import typed_lines
from mastermind_client.terminal.ui.faults import debug_lines, fault_message
from mastermind_client.terminal.ui.intents import Answer, PickItem, UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.prompts import Doubtful, Prompt, waiting
from mastermind_client.terminal.ui.scenes import MenuScene, RoomScene, Scene
from mastermind_client.terminal.ui.taps import TapGuard
from mastermind_shared.errors import InvalidInput
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.events import Event
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.help import help_page
from mastermind_shared.view.prose import Page, PageLine, PegLine, Remark
from mastermind_shared.view.room import pages

_T = TypeVar("_T")

Input: TypeAlias = str | UseAction | PickItem
"""A typed line, or what a key or a click means."""
Cause: TypeAlias = Event | Action | None
"""What changed a room's view: an event, the viewer's own action, or anything else."""


class Preferences(NamedTuple):
    """How the player likes the game to look and sound."""

    colorblind: bool = False
    ascii: bool = False
    bell: bool = True


class _Question(NamedTuple):
    """What tells one question from the next."""

    label: str
    subject: object = None
    """The menu's title, or the scene that a pause keeps in sight."""


class Frontend(ABC):
    def __init__(self) -> None:
        self.preferences = Preferences()
        self._scene: Scene = MenuScene()
        self._prompt: Prompt[Any] = waiting()
        self._doubted: object = None
        self._had_turn = False
        self._taps = TapGuard()
        self._after_input = TapGuard()
        """Raised by every input, since a second tap may follow it."""
        self._last_answered: _Question | None = None
        """The question that was on show at the last input."""
        self._faults_told: set[str] = set()
        """Since the last input. Telling of a fault in drawing draws again, and must not loop."""

    # What a flow calls.

    @property
    def is_piped(self) -> bool:
        """Whether the input is a script's, which needs each thing done before the next."""
        return False

    def show(self, scene: Scene, prompt: Prompt[Any]) -> None:
        """Say how things stand. It may be called while the player is typing."""
        before, was_idle = self._question(), self._is_idle()
        self._scene, self._prompt = scene, prompt
        if self._question() != before and not was_idle:
            self._guard_new_question()

    async def ask(self, scene: Scene, prompt: Prompt[_T]) -> _T | UseAction:
        """Show a question, and return its answer or one of the prompt's actions."""
        self.show(scene, prompt)
        intent = await self.next_intent()
        if isinstance(intent, UseAction):
            return intent
        answer: _T = intent.value
        return answer

    async def next_intent(self) -> Answer[Any] | UseAction:
        """Wait for the player to answer whichever prompt is on show by then, or use an action.

        Mistakes are explained here, and the actions that work everywhere are carried out here.
        """
        if self._question() != self._last_answered:  # A tap may have waited while the flow worked.
            self._guard_new_question()
        while True:
            given = await self._next_input()
            self._after_input.raise_now()
            if self._is_second_tap(given):
                continue
            self._last_answered = self._question()
            self._faults_told.clear()
            with self.surviving_faults():
                intent = self._understand(given)
                if isinstance(intent, UseAction) and intent.action in actions.EVERYWHERE:
                    self._use_general_action(intent.action)
                elif intent is not None:
                    return intent

    @contextmanager
    def surviving_faults(self) -> Iterator[None]:
        """An error inside this block ends only the block, and the player is told of it."""
        try:
            yield
        except Quit:
            raise
        except Exception as fault:
            self.report_fault(fault)

    def report_fault(self, fault: BaseException) -> None:
        """Tell the player of an error that nobody expected. This itself never raises."""
        message = fault_message(fault)
        if message in self._faults_told:
            return
        self._faults_told.add(message)
        with suppress(Exception):  # The fault may lie in the front end's own printing.
            self.print_for_good(*debug_lines(fault))
            self.warn(message)

    def enter_room(self, scene: RoomScene) -> None:
        """The player has arrived in a room. `room_changed` follows for every change."""
        self._had_turn = _has_turn(scene)

    def room_changed(self, scene: RoomScene, cause: Cause) -> None:
        has_turn = _has_turn(scene)
        if has_turn and not self._had_turn and self.preferences.bell and _has_others(scene):
            self._ring_bell()
        self._had_turn = has_turn

    async def open_solo_game(self, rules: Rules, name: str, is_login: bool) -> None:  # noqa: B027
        """The player is about to break the computer's codes. A screen needs no preamble."""

    @abstractmethod
    def notify(self, remark: Remark, keep: str = "") -> None:
        """Put a message beside the input, and give `keep` back for correcting."""

    def warn(self, problem: object, keep: str = "") -> None:
        self.notify(Remark(str(problem), "bad"), keep)

    @abstractmethod
    def open_page(self, page: Page) -> None: ...

    @abstractmethod
    def print_for_good(self, *lines: str) -> None:
        """Print lines that are still in the terminal after the program has ended."""

    # What a front end supplies.

    @abstractmethod
    async def hold_terminal(self, flow: Coroutine[Any, Any, None]) -> None:
        """Take over the terminal while a flow runs, and then put it back as it was."""

    @abstractmethod
    async def _next_input(self) -> Input:
        """Wait for the player, or raise `EndOfInput`."""

    @abstractmethod
    def _ring_bell(self) -> None: ...

    def _question(self) -> _Question:
        if self._prompt.only_a_pause:
            return _Question(self._prompt.label, self._scene)
        if isinstance(self._scene, MenuScene):
            return _Question(self._prompt.label, self._scene.title)
        return _Question(self._prompt.label)

    def _is_idle(self) -> bool:
        """Whether the player is only waiting, so that Enter can be meant only for what comes."""
        is_asked = bool(self._prompt.label) or self._prompt.proposes
        return not is_asked and not self._after_input.is_raised()

    def _guard_new_question(self) -> None:
        """Before the first input, no tap can be a second one."""
        if self._last_answered is not None:
            self._taps.raise_now()

    def _is_second_tap(self, given: Input) -> bool:
        """Whether it is Enter alone, or a pick from a menu, too soon to be meant."""
        is_tap = given == "" or isinstance(given, PickItem)
        return is_tap and self._taps.stops_tap()

    def _confirms(self, doubt: Doubtful, line: str) -> bool:
        """Whether a doubtful answer counts: not at first, but if it is entered again."""
        if doubt.value == self._doubted:
            return True
        self._doubted = doubt.value
        self.warn(f"{doubt} {tr('Enter it again to repeat it.')}", keep=line)
        return False

    def _understand(self, given: Input) -> Answer[Any] | UseAction | None:
        """The intent behind some input, or None after telling the player what is wrong with it."""
        if isinstance(given, PickItem):
            return self._picked(given.index)
        line = given if isinstance(given, str) else ""
        try:
            intent = typed_lines.intent_of(given, self._prompt) if isinstance(given, str) else given
            if isinstance(intent, UseAction):
                typed_lines.require_offered(intent.action, self._prompt)
        except typed_lines.NotOnOffer as problem:
            self.warn(problem)
        except InvalidInput as problem:
            self.warn(problem, keep=line)
        except Doubtful as doubt:
            if self._confirms(doubt, line):
                return Answer(doubt.value, line)
        else:
            return intent
        return None

    def _picked(self, index: int) -> Answer[int] | None:
        """None if the menu has gone since, as after a double click."""
        if isinstance(self._scene, MenuScene) and index < len(self._scene.choices):
            return Answer(index)
        return None

    def _use_general_action(self, action: Action) -> None:
        if action is actions.QUIT:
            raise Quit
        if action is actions.HELP:
            self.open_page(self._prompt.help or _help(self._scene, self._prompt.actions))
        else:
            self.open_page(pages.game_so_far(_lines_so_far(self._scene)))


def _help(scene: Scene, offered: tuple[Action, ...]) -> Page:
    if isinstance(scene, MenuScene):
        return help_page(Rules(), offered)
    if isinstance(scene, BoardScene):
        return help_page(scene.rules, offered)
    view = scene.view
    return help_page(scene.rules, offered, in_company=_has_others(scene), briefing=view.briefing)


def _lines_so_far(scene: Scene) -> list[PageLine]:
    if isinstance(scene, MenuScene):
        return []
    if isinstance(scene, RoomScene):
        return pages.room_lines(scene.view)
    lines = pages.row_lines(scene.rows, scene.rules.pegs)
    if scene.secret and scene.pending:  # A guess is to be scored against a code in sight.
        code, guess = trc("before pegs", "Code"), trc("before pegs", "Guess")
        width = max(len(code), len(guess))
        lines.append(PegLine(code.ljust(width), scene.secret))
        lines.append(PegLine(guess.ljust(width), scene.pending))
    return lines


def _has_others(scene: RoomScene) -> bool:
    """Whether anyone plays on another device."""
    return not (scene.view.solo or scene.view.settings.local)


def _has_turn(scene: RoomScene) -> bool:
    return scene.view.question.kind in ("guess", "code")

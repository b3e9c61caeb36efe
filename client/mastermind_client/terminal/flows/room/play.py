"""Playing or watching in a room, whether over the network or solo.

Data runs one way: intent, handler, command, event, table, view, front end.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from mastermind_client.terminal.flows.first import first_of
from mastermind_client.terminal.flows.room.answers import prompt_for
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.flows.totals import total_lines
from mastermind_client.terminal.ui.frontend import Cause
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_shared.errors import MastermindError
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import SetCode
from mastermind_shared.protocol.events import CodeSet, Event, PlayerJoined, RoundEnded
from mastermind_shared.room.table import Table
from mastermind_shared.room.turns import latecomers
from mastermind_shared.shown_names import shown_name
from mastermind_shared.system.steady_time import steady_time
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.coach import Aids
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.room.model import RoomView
from mastermind_shared.view.room.offers import why_not_offered
from mastermind_shared.view.room.pegs import may_open_pegs


class RoomPlay:
    """Call `arrive` once, `take_input` as often as needed, and `finish` at the end."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.game_lengths: list[int] = []
        self._ui = terminal.ui
        self._session = terminal.session
        self._refresh: asyncio.TimerHandle | None = None

    def arrive(self) -> None:
        """Tell the front end how things stand, and from now on of every change."""
        self.terminal.face_result()
        scene = self.terminal.scene()
        self._ui.enter_room(scene)
        if scene.view.briefing:
            self._ui.notify(Remark(" ".join(scene.view.briefing), "strong"))
        self._session.listeners.append(self._on_session_change)
        self.terminal.on_analysis = lambda: self._publish(cause=None)

    async def take_input(self, until: Callable[[], bool] = lambda: False) -> None:
        """Go on until a condition holds. It raises if the player quits or the session ends."""
        with self.in_front():
            await first_of(self._handle_intents(until), self._watch_session())

    @contextmanager
    def in_front(self) -> Iterator[None]:
        """Within this block the room is the scene."""
        self.terminal.is_in_front = True
        try:
            self._publish(cause=None)
            yield
        finally:
            self.terminal.is_in_front = False

    async def finish(self) -> None:
        """Disconnect, and leave the totals in the terminal."""
        if self.terminal.analyst is not None:
            self.terminal.analyst.stop()
        for export in self.terminal.exports:
            export.cancel()
            self._ui.print_for_good(tr("The results were not ready, so they have not been saved."))
        await self._session.close()
        self._publish_again_at(None)
        if self.game_lengths:
            self._ui.print_for_good(*total_lines(self.game_lengths))

    def _publish(self, cause: Cause) -> None:
        """The one way in which a room reaches the front end."""
        with self._ui.surviving_faults():
            scene = self.terminal.scene()
            with self._ui.surviving_faults():  # The question matters more than the news.
                self._ui.room_changed(scene, cause)
            self._announce(scene.view, cause)
            if self.terminal.is_in_front:
                prompt = prompt_for(scene.view, scene.rules)
                self._ui.show(scene, replace(prompt, why_not=self._why_not))
            self._publish_again_at(scene.view.expires)

    def _why_not(self, action: Action) -> str:
        return why_not_offered(self.terminal.viewer.viewpoint(), action)

    def _announce(self, view: RoomView, cause: Cause) -> None:
        for announcement in view.announcements:
            if isinstance(cause, Event) and announcement.seq == cause.seq:
                self._ui.notify(Remark(announcement.text, "strong"))
        table = self._session.table
        if view.is_owner and isinstance(cause, PlayerJoined) and cause.seat in latecomers(table):
            advice = tr(
                "{name} is late for this match. "
                'Type "{deal} {name}" to let them play from the next round.',
                name=shown_name(cause.name),
                deal=actions.DEAL.typed,
            )
            self._ui.notify(Remark(advice))
        if isinstance(cause, CodeSet) and may_open_pegs(self.terminal.viewer.viewpoint()):
            advice = tr(
                'To help a racer, "{show} NAME" opens their pegs here.', show=actions.SHOW.typed
            )
            self._ui.notify(Remark(advice, "muted"))

    def _publish_again_at(self, server_time: float | None) -> None:
        if self._refresh is not None:
            self._refresh.cancel()
        if server_time is not None:
            delay = server_time - self._session.clock_offset - steady_time()
            self._refresh = asyncio.get_running_loop().call_later(delay, self._publish, None)

    async def _handle_intents(self, until: Callable[[], bool]) -> None:
        cause: Cause = None
        while not until():
            await self._update_coach()  # So that it comes before the next question.
            self._publish(cause)
            cause = await self._handle_next_intent()

    async def _handle_next_intent(self) -> Cause:
        """Returns the action that was carried out, if one was."""
        intent = await self._ui.next_intent()
        with self._ui.surviving_faults():
            # The first screen does not wait for the handlers, and all that they can open.
            from mastermind_client.terminal.flows.room.handlers import handle

            try:
                await handle(self.terminal, intent)
            except MastermindError as problem:  # If it ended the session, that is raised too.
                self._ui.warn(problem, keep=self._to_give_back(intent))
            else:
                return intent.action if isinstance(intent, UseAction) else None
        return None

    def _to_give_back(self, intent: Answer[object] | UseAction) -> str:
        """The text of a refused intent. A secret goes back only to a line that still hides it."""
        is_secret = isinstance(intent, Answer) and isinstance(intent.value, SetCode)
        if is_secret and self.terminal.view().question.kind != "code":
            return ""
        return intent.text

    async def _update_coach(self) -> None:
        """A failure turns the count and the facts off, since they would fail again at once."""
        coach = self.terminal.viewer.coach
        try:
            await coach.update()
        except MastermindError:
            raise
        except Exception as fault:
            coach.aids = Aids()
            self._ui.report_fault(fault)

    async def _watch_session(self) -> None:
        """Take in the rows that teammates play. When the session ends, raise the reason."""
        coach = self.terminal.viewer.coach
        while True:
            await self._session.until(coach.owes_update)
            await self._update_coach()
            self._publish(cause=None)

    def _on_session_change(self, event: Event | None, before: Table) -> None:
        with self._ui.surviving_faults():
            if event is not None:
                self.terminal.follow(event)
            elif self._session.table.seq < before.seq:
                self.terminal.go_back()
                self._ui.warn(
                    tr("The server has lost the last moves. Play goes on from before them.")
                )
            if isinstance(event, RoundEnded):
                self._add_to_totals()
        self._publish(cause=event)

    def _add_to_totals(self) -> None:
        round = self._session.table.round
        part = round.part_of(self.terminal.seat) if round and round.counts else None
        if part:
            self.game_lengths.append(len(part.rows))

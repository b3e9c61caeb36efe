"""Carrying out an order in a room: here if it only shows something, or else by the server."""

from pathlib import Path

from mastermind_client import actions
from mastermind_client.actions import Order
from mastermind_client.flows.pencil import Pencil
from mastermind_client.flows.room.coach import Coach, show_review
from mastermind_client.flows.room_commands import command_for, seat_named
from mastermind_client.frontend import Frontend
from mastermind_client.network.session import Session
from mastermind_client.scenes import Remark, RoomScene
from mastermind_client.words import pages
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.table import Board

_LOOKING = (actions.SHOW, actions.NEXT, actions.PREVIOUS, actions.BACK)


class RoomOrders:
    def __init__(self, ui: Frontend, session: Session, name: str, coach: Coach) -> None:
        self.focus: Seat | None = None
        """Whose board is shown in detail."""
        self.pencil = Pencil()
        self._ui = ui
        self._session = session
        self._name = name
        self._coach = coach

    def begin_round(self) -> None:
        self.focus, self.pencil = None, Pencil()

    async def obey(self, order: Order, scene: RoomScene) -> None:
        action, ui = order.action, self._ui
        if action in _LOOKING:
            self._look(order, scene)
        elif action in (actions.HINT, actions.COUNT, actions.REVIEW):
            await self._consult(order, scene)
        elif action in (actions.HOLD, actions.CROSS):
            self._mark(order, scene)
        elif action is actions.PLAYERS:
            ui.page(pages.players_page(scene))
        elif action is actions.STANDINGS:
            ui.page(pages.standings_page(scene))
        elif action is actions.EXPORT:
            from mastermind_client.saved.export import export

            path = export(
                scene.table, Path(order.argument.strip("\"'")) if order.argument else None
            )
            ui.notify(Remark(f"Saved the results in {path}", "good"))
        elif action is actions.PLAY and scene.seat is None:
            await self._session.take_seat(self._name)
        else:
            await self._session.request(command_for(order, scene.table))

    async def _consult(self, order: Order, scene: RoomScene) -> None:
        if order.action is actions.HINT:
            await self._coach.hint(order.argument)
        elif order.action is actions.COUNT:
            self._coach.counting = not self._coach.counting
            self._ui.notify(Remark(f"The count is {'on' if self._coach.counting else 'off'}."))
        else:
            board = _board_named(order.argument, scene)
            title = "Review" if board is scene.board else f"Review of {board.name}"
            await show_review(self._ui, title, scene.rules, board.history)

    def _mark(self, order: Order, scene: RoomScene) -> None:
        if order.action is actions.HOLD:
            self.pencil = self.pencil.holding(order.argument, scene.rules.pegs)
        else:
            self.pencil = self.pencil.crossing(order.argument, scene.rules.symbols)
        marked = self.pencil.marking(scene)
        self._ui.narrate(*(pages.pencil_marks(marked) or ["Nothing is held or crossed off."]))

    def _look(self, order: Order, scene: RoomScene) -> None:
        assert scene.table.round
        if order.action is actions.SHOW:
            self.focus = _board_named(order.argument, scene).seat
        else:
            ring = [None, *scene.table.round.boards]
            place = ring.index(self.focus) if self.focus in ring else 0
            step = {actions.NEXT: 1, actions.PREVIOUS: -1}.get(order.action, -place)
            self.focus = ring[(place + step) % len(ring)]
        if self.focus:
            self._ui.narrate(*pages.one_board(scene, scene.table.round.boards[self.focus]))


def _board_named(name: str, scene: RoomScene) -> Board:
    """With no name: the board on show, or else the winner's."""
    round = scene.table.round
    assert round
    if name:
        return round.boards[seat_named(name, {s: board.name for s, board in round.boards.items()})]
    return scene.shown_board or round.boards[next(iter(round.winners or round.boards))]

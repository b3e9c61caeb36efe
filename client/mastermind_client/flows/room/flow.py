"""Playing or watching in a room, whether over the network or solo."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from mastermind_client import actions
from mastermind_client.actions import Order
from mastermind_client.flows.clock import warn_of_clock
from mastermind_client.flows.questions import is_yes_or_no, yes_or_no
from mastermind_client.flows.room.coach import Coach
from mastermind_client.flows.room_orders import RoomOrders
from mastermind_client.flows.room_prompt import Ask, asking, prompt_for
from mastermind_client.flows.series import Series
from mastermind_client.flows.waiting import first
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.address import Address
from mastermind_client.network.session import Session
from mastermind_client.scenes import FREE, Remark, RoomScene
from mastermind_client.words import narration, pages, room
from mastermind_client.words.rules import read_secret, spoken
from mastermind_shared.errors import (
    Contradiction,
    InvalidCode,
    InvalidInput,
    Refusal,
    UnknownSymbol,
)
from mastermind_shared.game.notation import read_symbols, words
from mastermind_shared.protocol import commands
from mastermind_shared.protocol.events import Event, GuessScored, RoundEnded, RoundStarted
from mastermind_shared.protocol.replies import Presence
from mastermind_shared.room.table import Table


class RoomPlay:
    def __init__(
        self,
        ui: Frontend,
        session: Session,
        name: str,
        addresses: Sequence[Address] = (),
        counting: bool = False,
    ) -> None:
        self._coach = Coach(ui, session, counting)
        self._orders = RoomOrders(ui, session, name, self._coach)
        self.ui = ui
        self.session = session
        self.series = Series()
        self.caption = "the code"
        self.undecided = False
        """Whether "Play again?" is still to be answered."""
        self._addresses = addresses
        self._warned_of: tuple[int, int, str] | None = None
        self._presence = Presence()
        self._connected = True
        self._on_show = False
        session.listeners.append(self._changed)

    @property
    def scene(self) -> RoomScene:
        session = self.session
        scene = RoomScene(
            session.table,
            session.seat,
            session.presence,
            session.connected,
            session.clock_offset,
            self._addresses,
            self._coach.notes,
            self._orders.focus,
            caption=self.caption,
        )
        return self._orders.pencil.marking(scene)

    def arrive(self) -> None:
        """Tell a newcomer who is here and what has happened in this round."""
        scene = self.scene
        if not scene.solo:
            self.ui.narrate(*narration.arrival(scene))
        if any(board.rows for board in room.distinct_boards(scene)):
            self.ui.narrate(*pages.board_page(scene).lines, *room.result(scene))
        self.undecided = self._took_part() and not scene.table.live

    async def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Take the player's input until a condition holds, they quit, or the session ends."""
        await self.showing(
            first(self._converse(until), self._keep_count(), warn_of_clock(self.ui, self.session))
        )

    async def showing(self, work: Awaitable[None]) -> None:
        """Keep the room on show while a player, or a bot, is at work in it."""
        self._on_show = True
        try:
            if self.ui.draws:
                self._show()
            await work
        finally:
            self._on_show = False

    async def finish(self) -> None:
        """Disconnect, and leave the sitting's tally in the terminal."""
        await self.session.close()
        if self.series.games:
            self.ui.part_with(*self.series.summary())

    async def _keep_count(self) -> None:
        """It also raises the reason when the session ends."""
        while True:
            await self.session.until(lambda: self._coach.owes_count)
            await self._coach.keep_count()
            self._show()

    async def _converse(self, until: Callable[[], bool]) -> None:
        while not until():
            await self._coach.keep_count()
            self._show()
            reply = await self.ui.reply()
            try:
                await (self._obey(reply) if isinstance(reply, Order) else self._answer(reply))
            except (InvalidInput, Refusal, Contradiction) as problem:
                self.ui.warn(problem, keep=_worth_keeping(reply))

    def _show(self) -> None:
        scene = self.scene
        self.ui.show(scene, prompt_for(scene, asking(scene, self.undecided), self.ui.has_input))

    def _changed(self, event: Event | None, before: Table) -> None:
        scene = self.scene
        if event is None:
            self._tell_of_presence(scene)
        else:
            self.ui.narrate(*narration.narrate(event, scene, before))
        if self.ui.look.bell and not scene.solo and _becomes_turn(scene, before):
            self.ui.ring()
        if isinstance(event, GuessScored) and event.seat == scene.seat and not self.ui.scripted:
            self.ui.narrate(*spoken(scene.rules, (event.exact, event.partial)))
        if isinstance(event, RoundStarted):
            self._orders.begin_round()
        if isinstance(event, RoundEnded):
            self.undecided = self._took_part()
            if scene.board and event.secret:
                self.series.add(len(scene.board.rows))
        if self._on_show:
            self._show()

    def _took_part(self) -> bool:
        round, seat = self.session.table.round, self.session.seat
        return round is not None and seat is not None and seat in (round.maker, *round.boards)

    def _tell_of_presence(self, scene: RoomScene) -> None:
        if scene.connected and not self._connected:
            self.ui.narrate("Reconnected.")
        away, were = set(scene.presence.away) - {scene.seat}, set(self._presence.away)
        for seats, state in ((away - were, "Away"), (were - away, "Back")):
            if seats := seats & scene.table.players.keys() - {scene.seat}:
                self.ui.narrate(f"{state}: {room.named(scene.table, sorted(seats))}.")
        self._presence, self._connected = scene.presence, scene.connected

    async def _answer(self, text: str) -> None:
        ask = asking(self.scene, self.undecided)
        # An answer to "Play again?" may come after the owner has begun the next round.
        if ask is Ask.AGAIN or (self.undecided and is_yes_or_no(text)):
            await self._decide(yes_or_no(text))
        elif ask is Ask.START:
            await self._start(text)
        elif ask is Ask.CODE:
            assert self.session.table.round
            code = read_secret(self.scene.rules, text)
            await self.session.request(commands.SetCode(self.session.table.round.number, code))
        elif ask is Ask.GUESS:
            await self._guess(text)
        elif text.strip():
            raise InvalidInput(f'{self.ui.prompt.status} Type "help" for the commands.'.strip())
        if ask in (Ask.CODE, Ask.GUESS) and self.session.table.live:
            self.undecided = False

    async def _decide(self, again: bool) -> None:
        if not again:
            raise Quit
        self.undecided = False
        if not self.scene.solo and asking(self.scene, False) is Ask.START:
            await self.session.request(commands.Start())

    async def _start(self, text: str) -> None:
        """Enter starts the round. So does a code, which is then played."""
        code = None
        with suppress(InvalidCode):
            code = self.session.table.rules.parse(text)
        if not code and words(text) not in ([], ["y"], ["yes"]):
            raise InvalidInput('Press Enter to start the round, or type "help".')
        await self.session.request(commands.Start())
        if code and asking(self.scene, False) in (Ask.CODE, Ask.GUESS):
            await self._answer(code)

    async def _guess(self, text: str) -> None:
        round, board = self.session.table.round, self.scene.board
        assert round and board
        try:
            whole = self.scene.filled_in(read_symbols(text, round.rules.symbols))
            code = round.rules.parse(text if FREE in whole or not self.scene.held else whole)
        except UnknownSymbol as error:
            if not round.settings.strict:
                raise
            await self.session.request(commands.Guess(round.number, board.turn, text[:200]))
            self.ui.warn(f"{error} Under strict rules, that loses the game.")
            return
        played = [row.code for row in board.rows]
        if code in played and self._warned_of != (round.number, board.turn, code):
            self._warned_of = round.number, board.turn, code
            warning = f"You already played {code} as guess {played.index(code) + 1}."
            if not self.ui.scripted:
                self.ui.notify(Remark(f"{warning} Enter it again to repeat it.", "bad"), keep=text)
                return
            self.ui.warn(warning)
        await self.session.request(commands.Guess(round.number, board.turn, code))

    async def _obey(self, order: Order) -> None:
        await self._orders.obey(order, self.scene)
        if order.action in (actions.PLAY, actions.MAKE, actions.WATCH):
            self.undecided = False
            self.ui.notify(Remark(f"You {order.action.word} from the next round.", "good"))
        elif order.action is actions.START:
            self.undecided = False
        elif order.action is actions.SWAP and self.session.table.round:
            await self._decide(again=True)


def _worth_keeping(reply: str | Order) -> str:
    """What to give back for correcting, after a refusal."""
    if isinstance(reply, str):
        return reply
    return f"{reply.action.word} {reply.argument}" if reply.argument else ""


def _becomes_turn(scene: RoomScene, before: Table) -> bool:
    was, now = (table.live and scene.seat in table.live.awaited for table in (before, scene.table))
    return bool(now and not was)

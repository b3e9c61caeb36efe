"""A series of games against the computer, as breaker, as maker, or as each in turn."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from mastermind_client.saved.history.games import SavedGame, save_game
from mastermind_client.saved.history.recorder import keep_history
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.flows.totals import total_lines
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import Guess, Hint, Start
from mastermind_shared.protocol.fields import HelpKind, Row
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.results import Result
from mastermind_shared.room.turns import computers_to_move
from mastermind_shared.view.room.viewpoint import Phase


class SoloSeries:
    """The terminal is seated in a room of its own, whose secrets come from `game`."""

    def __init__(
        self, terminal: Terminal, game: SoloGame, unfinished: UnfinishedGames, *, is_login: bool
    ) -> None:
        """`is_login` says that the player's name is only their login, and not one they gave."""
        self.terminal = terminal
        self._ui = terminal.ui
        self._session = terminal.session
        self._game = game
        self._is_login = is_login
        self._unfinished = unfinished
        self._first_number = game.number
        self._room = RoomPlay(self.terminal)
        self._computer_lengths: list[int] = []
        self._last_rows: tuple[Row, ...] = ()
        """The board of the last game that ended, in either role."""
        if not game.secret:
            keep_history(self._session, self._ui.warn, day=game.day)

    async def play(self) -> None:
        """Play until the player quits, and leave the totals in the terminal."""
        role = self._game.role
        making = self._game.making or role == "maker"
        try:
            if role != "maker":
                await self.introduce()
            while True:
                if making:
                    await self._make_a_code()
                else:
                    await self.break_a_code(then_ask=True)
                if role == "both":
                    making = not making
        finally:
            if self._unfinished.has_claim:
                self._ui.print_for_good(
                    tr(
                        'To finish this game later: "{command}".',
                        command="mastermind solo --continue",
                    )
                )
            self._ui.print_for_good(*self._total_lines())

    async def introduce(self) -> None:
        await self._ui.open_solo_game(self._session.table.rules, self.terminal.name, self._is_login)

    async def break_a_code(self, then_ask: bool) -> None:
        """Play one game as breaker and, with `then_ask`, wait for a yes to "Play again?"."""
        session = self._session

        def is_finished() -> bool:
            if session.table.live:
                return False
            return not (then_ask and self.terminal.phase is Phase.DECIDING)

        is_first_round = session.table.round is None
        await session.request(Start())
        if is_first_round:
            await self._restore_board()
            self._room.arrive()
            session.listeners.append(self._save_breaking)
        while not is_finished():
            await self._room.take_input(until=lambda: is_finished() or self._is_rivals_turn())
            with self._room.in_front():
                await session.until(lambda: not self._is_rivals_turn())

    def _is_rivals_turn(self) -> bool:
        round = self._session.table.live
        return round is not None and bool(computers_to_move(round))

    async def _restore_board(self) -> None:
        """Play the guesses and hints of an interrupted game again, in the room's first round."""
        game = self._game
        for turn, row in enumerate(game.rows, 1):
            await self._restore_hints(kind for taken, kind in game.helps if taken == turn)
            await self._session.request(Guess(round=1, turn=turn, code=row.code or ""))
        await self._session.until(lambda: not self._is_rivals_turn())
        await self._restore_hints(kind for taken, kind in game.helps if taken > len(game.rows))
        await self._restore_hints(["aid"] * (game.hints - len(game.helps)))

    async def _restore_hints(self, kinds: Iterable[HelpKind]) -> None:
        with suppress(Refusal):
            for kind in kinds:
                await self._session.request(Hint(round=1, kind=kind))

    def _save_breaking(self, *_: object) -> None:
        round = self._session.table.round
        assert round is not None and self._session.seat is not None
        board, helps = round.board(self._session.seat), round.member(self._session.seat).helps
        number = self._first_number + round.number - 1
        game = replace(self._game, making=False)
        if board.outcome:
            self._last_rows = board.rows
            self._save(replace(game, number=number + 1, rows=(), hints=0, helps=()))
        else:
            self._save(
                replace(game, number=number, rows=board.rows, hints=board.hints, helps=helps)
            )

    def _save(self, game: SoloGame) -> None:
        if game != self._game:
            self._game = game
            self._unfinished.save_progress(game, self._ui.warn)

    async def _make_a_code(self) -> None:
        # A breaker's first screen does not wait for these.
        from mastermind_client.terminal.flows.activity import take_step
        from mastermind_shared.activities.by_hand.maker import CodeInYourHead

        board = CodeInYourHead(
            game=self._session.table.game._replace(evasive=False),  # The player is the maker.
            level=self._game.level,
            seed=secrets.token_hex(16),
            rows=self._game.rows,
            last_rows=self._last_rows,
        )
        try:
            while board.stage != "accepted":
                if board.stage != "ended" and not board.played.solved:
                    self._save(replace(self._game, making=True, rows=board.rows))
                board = await take_step(self._ui, board)
        finally:
            if board.stage in ("ended", "accepted"):  # Leaving accepts the result too.
                self._keep_result(board.played)
        if board.is_over:
            raise Quit

    def _keep_result(self, board: PlayedBoard) -> None:
        """The computer has finished guessing the player's code."""
        self._last_rows = board.rows
        self._save(replace(self._game, making=True, rows=()))
        self._computer_lengths.append(len(board.rows))
        if self._game.secret:
            return
        result = Result.scored_by_hand(
            number=len(self._computer_lengths),
            game=board.game,
            rows=board.rows,
            solved=board.solved,
        )
        try:
            save_game(SavedGame("maker", result), identity=self._game.seed[:12])
        except StorageError as error:
            self._ui.warn(f"{error} {tr('This game is not in your history.')}")

    def _total_lines(self) -> list[str]:
        yours, computers = total_lines(self._room.game_lengths), total_lines(self._computer_lengths)
        if self._game.role == "breaker":
            return yours
        if self._game.role == "maker":
            return computers
        return [tr("You as breaker:"), *yours, tr("The computer as breaker:"), *computers]

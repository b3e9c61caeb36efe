"""A series of games against the computer, as breaker, as maker, or as each in turn."""

import time
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_client.flows.questions import ask_text
from mastermind_client.flows.room.flow import RoomPlay
from mastermind_client.flows.series import Series
from mastermind_client.flows.solo.hand_scoring import HandBoard
from mastermind_client.flows.solo.maker import make_a_code
from mastermind_client.frontend import Frontend, Quit
from mastermind_client.network.session import Session
from mastermind_client.saved.history import SavedGame, keep_history, save_game
from mastermind_client.saved.results import Result
from mastermind_client.saved.unfinished import SoloGame, UnfinishedGames
from mastermind_client.scenes import MenuScene
from mastermind_client.words import rules as rule_words
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.protocol.commands import Guess, Hint, Start
from mastermind_shared.protocol.fields import Row
from mastermind_shared.text import printable


class Soloist(NamedTuple):
    name: str
    named: bool
    """Whether the player gave their name, or it is only their login."""
    counting: bool = False


class Solo:
    """`session` is seated in a room of its own, whose secrets come from `game`."""

    def __init__(
        self,
        ui: Frontend,
        session: Session,
        game: SoloGame,
        player: Soloist,
        saves: UnfinishedGames,
    ) -> None:
        self.ui, self.session, self.game = ui, session, game
        self.breaking = RoomPlay(ui, session, player.name, counting=player.counting)
        self._player, self._saves = player, saves
        self._first = game.number
        self._making = Series()
        if not game.secret:
            keep_history(session, ui.warn, day=game.day)

    async def play_series(self) -> None:
        role = self.game.role
        try:
            if role != "maker":
                await self.introduce()
            making = self.game.making or role == "maker"
            while True:
                await (self._make() if making else self.break_a_code(then_ask=True))
                making ^= role == "both"
        finally:
            if self._saves.has_claim:
                self.ui.part_with('To finish this game later: "mastermind solo --continue".')
            yours, mine = self.breaking.series.summary(), self._making.summary()
            both = ["You as breaker:", *yours, "The computer as breaker:", *mine]
            self.ui.part_with(*{"breaker": yours, "maker": mine}.get(role, both))

    async def introduce(self) -> None:
        ui, rules = self.ui, self.session.table.rules
        if not rule_words.opens_with_briefing(rules):
            ui.narrate(
                f"{rule_words.introduction(rules)} {rule_words.legend(rules)}",
                'Type "help" for the rules, or "quit" to stop.',
            )
            return
        ui.narrate(*rule_words.WELCOME)
        typed = None
        if not (self._player.named or ui.draws):
            typed = await ask_text(ui, MenuScene(""), rule_words.NAME_QUESTION)
        ui.narrate(*rule_words.briefing(rules, printable(typed or "").strip() or self._player.name))

    async def break_a_code(self, then_ask: bool) -> None:
        session, earlier = self.session, self.game
        await session.request(Start())
        assert session.table.round
        number = session.table.round.number
        for turn, row in enumerate(earlier.rows, 1):
            self.ui.narrate(f"Guess {turn} was {row.code}:")
            await session.request(Guess(number, turn, row.code or ""))
        with suppress(Refusal):
            for _ in range(earlier.hints):
                await session.request(Hint(number))
        session.listeners.append(self._note_breaking)
        try:
            await self.breaking.run(
                until=lambda: not (session.table.live or (then_ask and self.breaking.undecided))
            )
        finally:
            session.listeners.remove(self._note_breaking)

    def _note_breaking(self, *_: object) -> None:
        round, board = self.session.table.round, self.breaking.scene.board
        if round and board:
            rows, hints = ((), 0) if board.outcome else (board.rows, board.hints)
            number = self._first + round.number - (not board.outcome)
            self._note(replace(self.game, number=number, making=False, rows=rows, hints=hints))

    def _note(self, game: SoloGame) -> None:
        if game != self.game:
            self.game = game
            self._saves.save_progress(game, self.ui.warn)

    async def _make(self) -> None:
        board = HandBoard(self.ui, self.session.table.rules, "You score", "in your head")
        board.history += [(row.code or "", row.feedback) for row in self.game.rows]

        def note() -> None:
            self._note(replace(self.game, making=True, rows=board.rows))

        def finish() -> None:
            self._note(replace(self.game, making=True, rows=()))
            self._making.add(len(board.history))
            self._save_made(board)

        if not await make_a_code(board, self.game.level, note, finish):
            raise Quit

    def _save_made(self, board: HandBoard) -> None:
        rows: tuple[Row, ...] = board.rows
        code, score = (rows[-1].code, len(rows)) if board.solved else (None, len(rows) + 1)
        result = Result(
            "The computer", self._making.games, len(rows), board.solved, 0, 0, score, code,
            self.game.rules, rows, time.time(),
        )  # fmt: skip
        try:
            if not self.game.secret:
                save_game(SavedGame("maker", result), self.game.seed[:12])
        except StorageError as error:
            self.ui.warn(f"{error} This game is not in your history.")

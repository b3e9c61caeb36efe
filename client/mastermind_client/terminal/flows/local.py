"""A game that a few people play by passing this terminal round."""

from msgspec.structs import replace

from mastermind_client.network.session import RoomSession
from mastermind_client.saved.local_games import LocalGame, LocalGames, MoveCommand, SavedMove
from mastermind_client.saved.matches.recorder import keep_matches
from mastermind_client.terminal.flows.questions import ask_text
from mastermind_client.terminal.flows.room.play import RoomPlay
from mastermind_client.terminal.flows.room.terminal import Terminal
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.errors import Refusal, StorageError
from mastermind_shared.language import tr
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.room.local import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    all_have_made,
    checked_newcomer,
)
from mastermind_shared.view.room.local import TITLE


async def ask_names(ui: Frontend) -> list[str] | None:
    """The players, one by one, or None for going back."""
    names: list[str] = []
    while len(names) < MOST_PLAYERS:
        may_stop = len(names) >= FEWEST_PLAYERS
        text = [
            tr(
                "{fewest} to {most} people take turns to make a code.",
                fewest=FEWEST_PLAYERS,
                most=MOST_PLAYERS,
            )
        ]
        if names:
            text = [tr("Playing: {names}.", names=", ".join(names))]
        if may_stop:
            text.append(tr("Type another name, or press Enter if that is everyone."))
        label = tr("Player {number}'s name:", number=len(names) + 1)
        typed = await ask_text(ui, MenuScene(str(TITLE), text=text), label)
        if typed is None:
            return None
        if may_stop and not typed.strip():
            break
        try:
            names.append(checked_newcomer(typed, names))
        except Refusal as refusal:
            ui.warn(refusal, keep=typed)
    return names


class SharedTerminal(Terminal):
    """It is seated in a local room that has had the moves of `game`, and saves each new one."""

    def __init__(
        self, ui: Frontend, session: RoomSession, game: LocalGame, saved: LocalGames
    ) -> None:
        super().__init__(ui, session, game.names[0])
        self._game = game
        self._saved = saved
        self._has_warned = False

    async def play(self) -> None:
        """Play until they quit, and leave the score in the terminal."""
        keep_matches(self.session, self.ui.warn)
        room = RoomPlay(self)
        room.arrive()
        try:
            await room.take_input()
        finally:
            score = "; ".join(line.text for line in self.view().standings)
            if score:
                self.ui.print_for_good(tr("Score: {standings}.", standings=score))
            if self._saved.has_claim:
                self.ui.print_for_good(
                    tr(
                        'To finish this game later: "{command}".',
                        command="mastermind local --continue",
                    )
                )
            await room.finish()

    async def request(self, command: RoomCommand) -> None:
        await super().request(command)
        if isinstance(command, MoveCommand):
            moves = (*self._game.moves, SavedMove(self.table.at, command))
            self._game = replace(self._game, moves=moves)
            self._save()

    def _save(self) -> None:
        """There is nothing to continue before the first code, or once everyone has made."""
        round = self.table.round
        has_begun = round is not None and (round.number > 1 or round.codes_set)
        if all_have_made(self.table) or not has_begun:
            self._saved.forget()
            return
        try:
            self._saved.save(self._game)
        except StorageError as error:
            if not self._has_warned:
                self.ui.warn(f"{error} {tr('You can play, but not continue this game later.')}")
            self._has_warned = True

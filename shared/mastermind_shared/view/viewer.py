"""What one person has asked to see in a room, and the commands by which they ask.

A terminal runs its own viewer, and the server runs one for each browser.
"""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from mastermind_shared.errors import InvalidCode, Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol.activity_commands import RetryGuess
from mastermind_shared.protocol.commands import RoomCommand, Start
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.protocol.view_commands import (
    Advise,
    Look,
    Read,
    Ready,
    Review,
    ShowCount,
    ShowFacts,
)
from mastermind_shared.room.permissions import Permission, refusal_for
from mastermind_shared.room.played_board import PlayedBoard
from mastermind_shared.room.round import Round
from mastermind_shared.view.coach import Aids, Coach
from mastermind_shared.view.device import Device
from mastermind_shared.view.help import how_to_play
from mastermind_shared.view.prose import Page
from mastermind_shared.view.replies import PageReply, RemarkReply
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.briefing import briefing_for
from mastermind_shared.view.room.build import view_of
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.local import next_handover
from mastermind_shared.view.room.pegs import peek_at
from mastermind_shared.view.room.spotlight import board_in_sight, no_board
from mastermind_shared.view.room.titles import review_title
from mastermind_shared.view.room.viewpoint import Handover, Viewpoint

if TYPE_CHECKING:  # A first screen does not wait for reviews to load.
    pass


class Viewer:
    """It draws nothing and sends no view. Its device builds one afresh after each command."""

    def __init__(self, device: Device, aids: Aids) -> None:
        self.coach = Coach(device, aids)
        self._device = device
        self._focus: Seat | None = None
        self._focus_round = 0
        """The number of the round in which the focus was chosen."""
        self._pegs_open = False
        self._handed_over: Handover | None = None

    @property
    def focus(self) -> Seat | None:
        """Whose board is featured. That lasts only as long as its round is on show."""
        if self._focus is None:
            return None
        round = self._device.table.round
        return self._focus if round and round.number == self._focus_round else None

    def viewpoint(self) -> Viewpoint:
        coach = self.coach
        return replace(
            self._device.surroundings(),
            seat=self._device.seat,
            handed_over=self._handed_over,
            focus=self.focus,
            pegs_open=self._pegs_open,
            counting=coach.aids.count,
            counts=coach.counts(),
            facts=coach.grid(),
            highlights=coach.highlights(),
        )

    def forget(self) -> None:
        """Drop what rested on events that the server has lost."""
        self._focus = None
        self._handed_over = None
        self.coach.forget()

    async def carry_out(
        self, command: RoomCommand | Look | Read | Advise | ShowCount | ShowFacts | Ready | Review
    ) -> PageReply | RemarkReply | None:
        """Returns what to show besides the view. A command for the room is passed on to it."""
        match command:
            case Look():
                await self._look(command)
            case Read():
                return PageReply(self._page(command))
            case Advise():
                return RemarkReply(await self._hint(command.guess), "strong")
            case ShowCount() | ShowFacts():
                self._switch_aid(command)
            case Ready():
                await self._lift_cover()
            case Review():
                return await self._review(command.seat)
            case _:
                await self._device.request(command)
        return None

    async def _review(self, seat: Seat) -> PageReply:
        from mastermind_shared.view.review.pacing import made_from_comments
        from mastermind_shared.view.review.page import review_page

        retry = RetryGuess(self._round_to_review().number, seat)
        title, board = self.board_to_review(seat)
        page = partial(review_page, title, board)
        return PageReply(await made_from_comments(board, page, self._device.part_off_loop), retry)

    def board_to_review(self, seat: Seat) -> tuple[str, PlayedBoard]:
        """A seat's board in the last round that ended, after the title of its review."""
        round = self._round_to_review()
        board = board_in_sight(self.viewpoint(), round, seat)
        played = PlayedBoard.of(round, board)
        if not played.history:
            raise Refusal("unknown_seat", tr("There are no guesses to review."))
        return review_title(round, board, self._device.seat), played

    def board_to_retry(self, command: RetryGuess) -> PlayedBoard:
        """It is one that this person may review."""
        round = self._round_to_review()
        if command.round != round.number:
            raise Refusal(
                "stale_round",
                tr("Only the last round that ended can be tried again here. Open its review."),
            )
        return PlayedBoard.of(round, board_in_sight(self.viewpoint(), round, command.seat))

    def require_export(self, match: int | None = None) -> None:
        """Refuse results that this person may not have. Their device makes the file."""
        self._require(Permission.EXPORT)
        if self.viewpoint().exports_freely:
            return
        self._finished_round()
        if match is not None and match <= len(self._device.table.past_matches):
            raise Refusal("not_owner", tr("Only the room's owner can download an earlier match."))

    async def _look(self, look: Look) -> None:
        round, peek = self._device.table.round, None
        if look.seat is not None:
            if round is None:
                raise no_board(look.seat)
            viewpoint = self.viewpoint()
            board_in_sight(viewpoint, round, look.seat)
            peek = None if look.passing else peek_at(viewpoint, look.seat)
        if peek is not None:
            await self._device.request(peek)
        self._focus = look.seat
        self._focus_round = round.number if round else 0
        self._pegs_open = peek is not None

    async def _lift_cover(self) -> None:
        table = self._device.table
        if not table.settings.local:
            raise Refusal("not_waiting", tr("Nobody is passing a device round in this room."))
        if table.live is None:
            await self._device.request(Start())
        self._handed_over = next_handover(table)

    def _page(self, command: Read) -> Page:
        viewpoint = replace(self.viewpoint(), compact=False)  # A page lists the whole crowd.
        if command.page == "help":
            return how_to_play(viewpoint.table.rules, briefing_for(viewpoint.table))
        if command.page == "result":
            return last_result_page(viewpoint)
        view = view_of(viewpoint)
        if command.page == "players":
            return pages.players_page(view)
        if command.page == "standings":
            return pages.standings_page(view)
        if view.summary is None:
            raise Refusal("no_round", tr("A class summary is for the room's owner, after a race."))
        return pages.summary_page(view)

    async def _hint(self, guess: str) -> str:
        self._require(Permission.HINT)
        try:
            return await self.coach.hint(guess)
        except InvalidCode as error:
            raise Refusal("bad_code", str(error)) from None

    def _switch_aid(self, command: ShowCount | ShowFacts) -> None:
        if command.on:
            self._require(Permission.HINT)
        if isinstance(command, ShowCount):
            self.coach.aids.count = command.on
        else:
            self.coach.aids.facts = command.on

    def _round_to_review(self) -> Round:
        return self._device.table.last_ended or self._finished_round()

    def _finished_round(self) -> Round:
        round = self._device.table.round
        if round is None:
            raise Refusal("no_round", tr("No round has been played yet."))
        if not round.over:
            raise Refusal("round_running", tr("That can be done when this round is over."))
        return round

    def _require(self, permission: Permission) -> None:
        refusal = refusal_for(self.viewpoint().asker, permission)
        if refusal is not None:
            raise refusal

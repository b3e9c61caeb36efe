"""A room as one viewer knows it. Nothing here changes: `fold.apply` makes the next table."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from mastermind_shared.game.game import Game
from mastermind_shared.game.rows import BrokenRow
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.protocol.events import (
    Announcement,
    ChatSaid,
    CountdownStarted,
    MatchPlan,
    Presented,
    Standing,
)
from mastermind_shared.protocol.fields import HelpKind, PersonId, Role, Row, Seat, Settings, Who

CREATOR: Seat = 1
"""The seat of whoever opened the room."""
NO_COMMITMENT = "none"
"""What an evasive maker publishes in place of a commitment."""
_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Player(Struct, frozen=True):
    """Whoever has a seat: a person or a computer."""

    seat: Seat
    name: str
    role: Role
    computer: str | None = None
    """The level, if the computer plays this seat."""
    who: Who = 0


class Board(Struct, frozen=True):
    """One breaker's part in a round. On a shared board, every breaker has the same rows."""

    seat: Seat
    name: str
    rows: tuple[Row, ...] = ()
    outcome: str | None = None
    """None while guessing; then "solved", "exhausted", or why the board was closed."""
    since: float = 0
    """When the current turn began, or the board was finished."""
    helps: tuple[tuple[int, HelpKind], ...] = ()
    """The turn and the kind of each hint that was taken."""
    computer: str | None = None
    """The level, if the computer plays it. It waits for the people, so it has no clock."""
    seconds_paused: float = 0
    """For how long pauses stopped the guessing on it."""
    removed: bool = False
    """Whether the owner removed its player while it was open."""

    @property
    def hints(self) -> int:
        return len(self.helps)

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def turn(self) -> int:
        """The number of the next guess."""
        return len(self.rows) + 1

    @property
    def history(self) -> list[tuple[Code, Feedback]]:
        """The visible guesses, as the solver takes them."""
        return [(row.code, row.feedback) for row in self.rows if row.code]

    def forbidding_row(self, game: Game, guess: Code) -> BrokenRow | None:
        """The row because of which the game does not allow this guess here, if there is one."""
        turns = [turn for turn, row in enumerate(self.rows, start=1) if row.code]
        return game.forbidding_row(guess, self.history, turns)


class Round(Struct, frozen=True):
    """One code, and the boards on which it is being broken."""

    number: int
    rules: Rules
    settings: Settings
    maker: Seat | None
    """None when the computer makes."""
    maker_name: str
    boards: Mapping[Seat, Board]
    turn_to_make: Seat | None = None
    """Whose code it was meant to be, even if the computer then made it for them."""
    commitment: str | None = None
    """The hash that binds the maker to the secret. None until the code is set."""
    secret: Code | None = None
    salt: str | None = None
    started: float = 0
    """When the round started, which is before the code is set."""
    began: float = 0
    """When the code was set."""
    turn_of: Seat | None = None
    """Who plays next on a shared board."""
    countdowns: Mapping[Seat, CountdownStarted] = _NOTHING
    passed_over: frozenset[Seat] = frozenset()
    """Who has lost a turn on a shared board to a countdown, since their last move."""
    over: bool = False
    called_off: bool = False
    winners: tuple[Seat, ...] = ()
    paused_at: float | None = None
    """When the pause began. Its end moves the start of each open turn on by its length."""
    paused_by: Seat | None = None
    proposed: Mapping[Seat, Code] = _NOTHING
    """The rows that waiting breakers offer for a shared board's next turn, the newest last."""
    people: Mapping[Seat, PersonId] = _NOTHING
    """Who sat in each seat when it started. Only the owner and the server know."""
    peeks: frozenset[tuple[Seat, Seat]] = frozenset()
    """A leader's seat, with that of a racer whose pegs they have asked to see."""

    @property
    def game(self) -> Game:
        return Game.of(self.rules, self.settings)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def counts(self) -> bool:
        """False if it has ended with no code, or was called off."""
        return not self.over or (self.commitment is not None and not self.called_off)

    @property
    def has_deadlines(self) -> bool:
        """Whether it has a guess clock, or a countdown that is running."""
        return bool(self.settings.clock or self.countdowns)

    @property
    def shared(self) -> bool:
        """Whether the breakers take turns on one board."""
        return self.settings.mode == "coop"

    @property
    def evasive(self) -> bool:
        """Whether the maker has settled on no code, and so has made no commitment."""
        return self.settings.evasive and self.commitment == NO_COMMITMENT

    @property
    def rival(self) -> str | None:
        """The level of the computer that races a solo player."""
        if self.settings.solo and self.maker is None:
            for board in self.boards.values():
                if board.computer:
                    return board.computer
        return None

    @property
    def guessing(self) -> list[Seat]:
        """The breakers whose boards are still open."""
        return [seat for seat, board in self.boards.items() if board.outcome is None]

    @property
    def awaited(self) -> list[Seat]:
        """The seats that have a move to make."""
        if self.over:
            return []
        if self.commitment is None:
            return [] if self.maker is None else [self.maker]
        if self.shared:
            return [seat for seat in self.guessing if seat == self.turn_of]
        return self.guessing

    def board_of(self, seat: Seat | None) -> Board | None:
        """A seat's board, if it is a breaker in this round."""
        return None if seat is None else self.boards.get(seat)

    def hints_on(self, board: Board) -> int:
        """How many hints a board has had: on a shared one, those of the whole team."""
        if self.shared:
            return sum(each.hints for each in self.boards.values())
        return board.hints

    def is_maker(self, seat: Seat | None) -> bool:
        return seat is not None and seat == self.maker

    @property
    def seats_that_know(self) -> set[Seat]:
        """The maker, whoever has broken the code, and a leader who has seen them do it."""
        seats = {seat for seat, board in self.boards.items() if board.solved}
        seats |= {leader for leader, racer in self.peeks if racer in seats}
        if self.maker is not None:
            seats.add(self.maker)
        return seats

    def may_know_code(self, seat: Seat | None) -> bool:
        """Whether a seat knows it or, like a leader who has seen any pegs, could work it out."""
        return seat in self.seats_that_know or any(leader == seat for leader, _racer in self.peeks)

    def may_talk_to_breakers(self, seat: Seat | None) -> bool:
        """Those still guessing may, and so may a maker who has only one breaker."""
        return seat in self.guessing or (self.is_maker(seat) and len(self.boards) == 1)

    def includes(self, seat: Seat | None) -> bool:
        """Whether a seat makes or breaks in this round."""
        return self.is_maker(seat) or seat in self.boards

    def awaited_since(self, seat: Seat) -> float:
        """When a seat's present move became due."""
        if self.commitment is None:
            return self.started
        return self.boards[seat].since

    def deadline(self, seat: Seat) -> float | None:
        """When the guess that this seat owes times out, if a clock is running."""
        if self.paused:
            return None
        return self._end_of_turn(seat)

    def time_left_at_pause(self, seat: Seat) -> float | None:
        """The seconds on this seat's clock, if it has one and a pause has stopped it."""
        end_of_turn = self._end_of_turn(seat)
        if self.paused_at is None or end_of_turn is None:
            return None
        return end_of_turn - max(self.paused_at, self.boards[seat].since)

    def _end_of_turn(self, seat: Seat) -> float | None:
        if not (self.settings.clock and self.commitment):
            return None
        board = self.boards.get(seat)
        if board is None or board.outcome or board.computer:
            return None
        if self.shared and seat != self.turn_of:
            return None
        return board.since + self.settings.clock


class Barred(Struct, frozen=True):
    """Someone who is muted or banned."""

    name: str
    seat: Seat | None
    """Where someone of this name sits now, if anyone does."""
    who: Who | None
    """None if only the name is known."""
    by_head: bool
    """If so, someone who only stands in as owner cannot lift it."""


class News(Struct, frozen=True):
    """An event to announce, with the rules and settings as they were before it."""

    event: Announcement
    rules: Rules
    settings: Settings


class PastMatch(Struct, frozen=True):
    """A match, or a run of single rounds, that has left the table. The log still holds it."""

    number: int
    rounds: int
    ended_at: float


class Table(Struct, frozen=True):
    """Everything that a room's events have told one viewer."""

    seq: int = 0
    """The number of the last event folded in."""
    at: float = 0
    """When that event happened."""
    room: str = ""
    rules: Rules = Rules()
    settings: Settings = Settings()
    players: Mapping[Seat, Player] = _NOTHING
    last_seat: Seat = 0
    """The highest seat number so far. A number is never given to anyone else."""
    departed: Mapping[Seat, Player] = _NOTHING
    """Those who may sit down again: a leader who left, and players who left this match."""
    former_names: Mapping[Seat, str] = _NOTHING
    """Whose each seat was, of those that had a part in these rounds and were given up."""
    leavers: tuple[Player, ...] = ()
    """The last few people who gave up a seat and have not come back, the latest last."""
    head: Seat = CREATOR
    """The latest seat of the person whose room it is: its creator, unless they handed it on."""
    head_who: Who | None = None
    led: bool = False
    """Whether it was opened by someone who only leads. Then nobody ever stands in for its head."""
    owner: Seat | None = None
    """Who runs the room now: its head, or someone who stands in."""
    owners: frozenset[Seat] = frozenset({CREATOR})
    """Every seat that has ever owned the room."""
    round: Round | None = None
    """The round being played, or else the last one."""
    played: tuple[Round, ...] = ()
    """The finished rounds of this match or, without matches, the latest ones."""
    last_ended: Round | None = None
    """The latest round that has ended, whatever has begun since."""
    match: MatchPlan | None = None
    match_over: bool = False
    final_standings: tuple[Standing, ...] = ()
    """Those of the match that ended with `last_ended`, if one did."""
    chat: tuple[ChatSaid, ...] = ()
    past_matches: tuple[PastMatch, ...] = ()
    played_until: float = 0
    """When the last of `played` ended."""
    results_seq: int = 0
    """The event that last changed the results, or whose they are: mostly a round's end."""
    dealt_in: frozenset[Seat] = frozenset()
    """The latecomers who break in this rotating match, and never make."""
    muted: tuple[Barred, ...] = ()
    banned: tuple[Barred, ...] = ()
    presentation: Presented | None = None
    """The board that every big screen shows."""
    news: tuple[News, ...] = ()
    """The latest announcements, the newest last."""

    @property
    def game(self) -> Game:
        """As it is for the next round."""
        return Game.of(self.rules, self.settings)

    @property
    def live(self) -> Round | None:
        """The round being played."""
        return None if self.round is None or self.round.over else self.round

    @property
    def paused(self) -> bool:
        return self.round is not None and self.round.paused_at is not None

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match_over

    @property
    def maker(self) -> Player | None:
        """Who has the maker's role for the next round."""
        for player in self.players.values():
            if player.role == "maker":
                return player
        return None

    @property
    def breakers(self) -> list[Player]:
        """Who has the breaker's role for the next round."""
        return [player for player in self.players.values() if player.role == "breaker"]

    @property
    def people(self) -> list[Player]:
        """The players who are not computers."""
        return [player for player in self.players.values() if not player.computer]

    def ended_round(self, number: int) -> Round | None:
        """The round with this number, if it is among those in `played`."""
        for round in self.played:
            if round.number == number:
                return round
        return None

    def is_muted(self, seat: Seat | None) -> bool:
        """Whether this one player has been muted."""
        if seat is None or seat not in self.players:
            return False
        who = self.players[seat].who
        return any(mute.seat == seat or mute.who == who for mute in self.muted)

    def is_in_match(self, seat: Seat | None) -> bool:
        """Whether a seat has a part in the match that is under way."""
        return self.in_match and self.has_part(seat)

    def has_part(self, seat: Seat | None) -> bool:
        """Whether a seat has a part in the latest match, or run of single rounds."""
        if self.match and (seat in self.match.rotation or seat in self.dealt_in):
            return True
        if self.live and self.live.includes(seat):
            return True
        return any(round.includes(seat) for round in self.played)

    def is_owner(self, seat: Seat | None) -> bool:
        return seat is not None and seat == self.owner

    def is_leader(self, seat: Seat | None) -> bool:
        return self.led and self.is_owner(seat)

    def role_of(self, seat: Seat | None) -> Role:
        """A seat's role for the next round. Someone with no seat is a spectator."""
        if seat is None or seat not in self.players:
            return "spectator"
        return self.players[seat].role

    def name(self, seat: Seat | None) -> str:
        """Who sits, or in these rounds sat, in a seat."""
        if seat is None:
            return "the computer"
        if seat in self.former_names:
            return self.former_names[seat]
        return self.players[seat].name if seat in self.players else f"seat {seat}"

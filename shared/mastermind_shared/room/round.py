"""One round of a room: the codes to break, and the boards on which its members break them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from mastermind_shared.game.game import Game
from mastermind_shared.game.rows import BrokenRow
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, Feedback
from mastermind_shared.language import Phrase
from mastermind_shared.protocol.events import CountdownStarted
from mastermind_shared.protocol.fields import Extra, HelpKind, PersonId, Row, Seat, Settings
from mastermind_shared.shown_names import THE_COMPUTER, shown_name, shown_team

NO_COMMITMENT = "none"
"""What an evasive maker publishes in place of a commitment."""
_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Stop(Struct, frozen=True):
    """Why a member stopped playing on an open board, and how the board stood then."""

    reason: str
    """As in `board_closed`, or "removed"."""
    rows: int
    at: float
    seconds_paused: float


class Member(Struct, frozen=True):
    """What is one breaker's own in a round."""

    seat: Seat
    name: str
    computer: str | None = None
    """The level, if the computer plays. It waits for the people, so it has no clock."""
    helps: tuple[tuple[int, HelpKind], ...] = ()
    """The turn and the kind of each hint that they took."""
    removed: bool = False
    """Whether the owner has removed them, so that their leaving is not their own choice."""
    stop: Stop | None = None
    extras: tuple[Extra, ...] = ()

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    def seconds_for_a_guess(self, clock: float) -> float | None:
        """Given the room's. None if they have no clock."""
        if self.computer or "no_clock" in self.extras:
            return None
        return 2 * clock if "double_time" in self.extras else clock


class Target(Struct, frozen=True):
    """A code to break, and who makes it."""

    maker: Seat | None
    """None when the computer makes."""
    maker_name: str
    commitment: str | None = None
    """The hash that binds the maker to the secret. None until the code is set."""
    secret: Code | None = None
    salt: str | None = None

    @property
    def shown_maker(self) -> str | Phrase:
        """For a sentence, which may need "the computer" in another form."""
        if self.maker is None and self.maker_name == THE_COMPUTER.english:
            return THE_COMPUTER
        return shown_name(self.maker_name)

    def is_made_by(self, seat: Seat | None) -> bool:
        return seat is not None and seat == self.maker


class Board(Struct, frozen=True):
    """The rows of one breaker, or of a team whose members take turns."""

    members: Mapping[Seat, Member]
    turn_of: Seat
    target: int = 0
    """Which of the round's targets it is after."""
    team: str = ""
    """The name of its team, which may have only one member. Empty on a breaker's own board."""
    color: str = ""
    """That of its team, in a round of rival teams."""
    rows: tuple[Row, ...] = ()
    outcome: str | None = None
    """None while guessing; then "solved", "exhausted", "ended", or why its members stopped."""
    since: float = 0
    """When the current turn began, or the board was finished."""
    time_changed_at: float = 0
    """When a member on turn was last given more or less time. Their clock then began afresh."""
    seconds_paused: float = 0
    """For how long pauses stopped the guessing on it."""
    proposed: Mapping[Seat, Code] = _NOTHING
    """The rows that waiting members offer for the next turn, the newest last."""
    peeked_by: frozenset[Seat] = frozenset()
    """The leaders who have asked to see its pegs."""

    @property
    def seat(self) -> Seat:
        """Its first member's, by which views know the board."""
        return next(iter(self.members))

    @property
    def name(self) -> str:
        return self.team or self.members[self.turn_of].name

    @property
    def shown_name(self) -> str:
        return shown_team(self.team) if self.team else shown_name(self.members[self.turn_of].name)

    @property
    def has_people(self) -> bool:
        return any(not member.computer for member in self.members.values())

    @property
    def playing(self) -> list[Seat]:
        """The members who play on, or who did until the board was finished."""
        return [seat for seat, member in self.members.items() if member.stop is None]

    @property
    def hints(self) -> int:
        """How many all of its members have taken."""
        count = 0
        for member in self.members.values():  # A view asks every board, and `sum` is slower.
            count += len(member.helps)
        return count

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def turn(self) -> int:
        """The number of the next guess."""
        return len(self.rows) + 1

    @property
    def clock_started(self) -> float:
        return max(self.since, self.time_changed_at)

    @property
    def history(self) -> list[tuple[Code, Feedback]]:
        """The visible guesses, as the solver takes them."""
        return [(row.code, row.feedback) for row in self.rows if row.code]

    def forbidding_row(self, game: Game, guess: Code) -> BrokenRow | None:
        """The row because of which the game does not allow this guess here, if there is one."""
        if game == Game(game.rules):  # Only a variant forbids any, so most guesses need no history.
            return None
        turns = [turn for turn, row in enumerate(self.rows, start=1) if row.code]
        return game.forbidding_row(guess, self.history, turns)

    def is_open_to(self, member: Seat) -> bool:
        """Whether a member has neither finished it nor stopped."""
        return not self.outcome and not self.members[member].stop

    def with_member(self, member: Member) -> "Board":
        return replace(self, members={**self.members, member.seat: member})


class Round(Struct, frozen=True):
    """The codes to break, and the boards on which they are being broken. `modes` lays them out."""

    number: int
    rules: Rules
    settings: Settings
    targets: tuple[Target, ...]
    boards: tuple[Board, ...]
    """A seat is no index into these: `board` finds a seat's."""
    breakers: Mapping[Seat, int]
    """Each breaker's seat, with the place of their board in `boards`."""
    turn_to_make: Seat | None = None
    """Whose code it was meant to be, even if the computer then made it for them."""
    codes_set: bool = False
    """Whether every target has its commitment, so that the guessing has begun."""
    started: float = 0
    """When the round started, which is before the code is set."""
    began: float = 0
    """When the guessing began."""
    countdowns: Mapping[Seat, CountdownStarted] = _NOTHING
    passed_over: frozenset[Seat] = frozenset()
    """Who has lost a turn on a shared board to a countdown, since their last move."""
    over: bool = False
    called_off: bool = False
    winners: tuple[Seat, ...] = ()
    paused_at: float | None = None
    """When the pause began. Its end moves the start of each open turn on by its length."""
    paused_by: Seat | None = None
    people: Mapping[Seat, PersonId] = _NOTHING
    """Who sat in each seat when it started. Only the owner and the server know."""

    @property
    def game(self) -> Game:
        return Game.of(self.rules, self.settings)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def counts(self) -> bool:
        """False if it has ended with no code, or was called off."""
        return not self.over or (self.codes_set and not self.called_off)

    @property
    def has_deadlines(self) -> bool:
        """Whether it has a guess clock, or a countdown that is running."""
        return bool(self.settings.clock or self.countdowns)

    @property
    def is_race(self) -> bool:
        """Whether there are several boards."""
        return len(self.boards) > 1

    @property
    def hides_pegs(self) -> bool:
        """Whether rivals are after one code, so that each one's pegs would help another."""
        return len(self.boards) > len(self.targets) or self.has_rival_teams

    @property
    def is_duel(self) -> bool:
        """Whether each board has a code of its own, which the other's player makes."""
        return len(self.targets) > 1

    @property
    def is_part_of_duel(self) -> bool:
        """Whether its match is a duel, even if one player has gone and the other plays alone."""
        return self.settings.mode == "duel"

    @property
    def has_rival_teams(self) -> bool:
        """Whether it is teams that win, lose and are ranked, and not people."""
        return bool(self.boards[0].color)

    @property
    def is_one_team(self) -> bool:
        """Whether everyone in the room plays together, so that its result is everyone's."""
        return bool(self.boards[0].team) and not self.has_rival_teams

    @property
    def has_no_secret(self) -> bool:
        """Whether an evasive maker has settled on no code, and so has made no commitment."""
        return self.settings.evasive and self.targets[0].commitment == NO_COMMITMENT

    @property
    def rival(self) -> str | None:
        """The level of the computer that races a solo player."""
        if self.settings.solo and not self.makers:
            for member in self.members:
                if member.computer:
                    return member.computer
        return None

    @property
    def makers(self) -> list[Seat]:
        """The people who make a code."""
        return [target.maker for target in self.targets if target.maker is not None]

    @property
    def members(self) -> list[Member]:
        """Those of every board."""
        return [member for board in self.boards for member in board.members.values()]

    @property
    def names(self) -> dict[Seat, str]:
        """The breakers' names."""
        return {member.seat: member.name for member in self.members}

    @property
    def played_boards(self) -> list[Board]:
        """Those that have a row."""
        return [board for board in self.boards if board.rows]

    @property
    def guessing(self) -> list[Seat]:
        """The breakers who have neither finished nor stopped."""
        return [seat for board in self.boards if not board.outcome for seat in board.playing]

    @property
    def awaited(self) -> list[Seat]:
        """The seats that have a move to make."""
        if self.over:
            return []
        if not self.codes_set:
            return [seat for seat in self.makers if self.target_to_set(seat) is not None]
        return [
            board.turn_of
            for board in self.boards
            if not board.outcome and not board.members[board.turn_of].stop
        ]

    def board(self, seat: Seat) -> Board:
        """The board of a seat that is known to be a breaker."""
        return self.boards[self.breakers[seat]]

    def board_of(self, seat: Seat | None) -> Board | None:
        """A seat's board, if it is a breaker in this round."""
        if seat is None or seat not in self.breakers:
            return None
        return self.boards[self.breakers[seat]]

    def member(self, seat: Seat) -> Member:
        return self.board(seat).members[seat]

    def part(self, seat: Seat) -> Board:
        """A breaker's board as if it were theirs alone: as far as they played, with their hints."""
        board = self.board(seat)
        if not board.team:
            return board
        part = replace(board, members={seat: board.members[seat]}, turn_of=seat, team="", color="")
        stop = board.members[seat].stop
        if stop is None:
            return part
        part = replace(part, rows=board.rows[: stop.rows], outcome=stop.reason, since=stop.at)
        return replace(part, seconds_paused=stop.seconds_paused)

    def part_of(self, seat: Seat | None) -> Board | None:
        """A seat's part, if it is a breaker in this round."""
        return self.part(seat) if seat is not None and seat in self.breakers else None

    def target_of(self, seat: Seat | None) -> Target:
        """The one that a seat's board is after or, if it has none, that the first board is."""
        board = self.board_of(seat) or self.boards[0]
        return self.targets[board.target]

    def target_to_set(self, maker: Seat | None) -> int | None:
        """The place in `targets` of the code that a maker still owes. None is the computer."""
        for place, target in enumerate(self.targets):
            if target.maker == maker and target.commitment is None:
                return place
        return None

    def with_board(self, board: Board) -> "Round":
        """The round with this board in place of the one that has the same members."""
        boards = list(self.boards)
        boards[self.breakers[board.turn_of]] = board
        return replace(self, boards=tuple(boards))

    def is_maker(self, seat: Seat | None) -> bool:
        return seat in self.makers

    def is_guessing(self, seat: Seat | None) -> bool:
        return seat is not None and seat in self.breakers and self.board(seat).is_open_to(seat)

    @property
    def seats_that_know(self) -> set[Seat]:
        """The makers, whoever has broken a code, and a leader who has seen them do it."""
        seats = set(self.makers)
        for board in self.boards:
            if board.solved:
                seats.update(board.members, board.peeked_by)
        return seats

    def may_know_code(self, seat: Seat | None) -> bool:
        """Whether a seat knows it or, like a leader who has seen any pegs, could work it out."""
        return seat in self.seats_that_know or any(seat in each.peeked_by for each in self.boards)

    def may_talk_to_breakers(self, seat: Seat | None) -> bool:
        """Those still guessing may, and so may a maker who has only one breaker."""
        has_one_breaker = self.is_maker(seat) and len(self.breakers) == len(self.targets)
        return has_one_breaker or self.is_guessing(seat)

    def teammates_of(self, seat: Seat | None) -> frozenset[Seat]:
        """Who reads a seat's chat, if its team has rivals. One who stops may learn too much."""
        if not self.has_rival_teams or seat is None or seat not in self.breakers:
            return frozenset()
        return frozenset(() if self.member(seat).stop else self.board(seat).members)

    def board_to_follow(self, seat: Seat | None) -> Board | None:
        """A seat's own board or, if it has none, the only one that there is."""
        return self.board_of(seat) or (None if self.is_race else self.boards[0])

    def may_have_hints(self, seat: Seat | None) -> bool:
        if self.settings.hints:
            return True
        return seat is not None and seat in self.breakers and "hints" in self.member(seat).extras

    def seconds_for_a_guess(self, seat: Seat | None) -> float | None:
        """None with no clock. Someone who has no board is told the usual time."""
        clock = self.settings.clock
        if clock is None or seat is None or seat not in self.breakers:
            return clock
        return self.member(seat).seconds_for_a_guess(clock)

    def includes(self, seat: Seat | None) -> bool:
        """Whether a seat makes or breaks in this round."""
        return seat in self.breakers or self.is_maker(seat)

    def awaited_since(self, seat: Seat) -> float:
        """When a seat's present move became due."""
        return self.board(seat).since if self.codes_set else self.started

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
        return end_of_turn - max(self.paused_at, self.board(seat).clock_started)

    def _end_of_turn(self, seat: Seat) -> float | None:
        if not (self.settings.clock and self.codes_set and seat in self.breakers):
            return None
        board = self.board(seat)
        if seat != board.turn_of or not board.is_open_to(seat):
            return None
        seconds = board.members[seat].seconds_for_a_guess(self.settings.clock)
        return None if seconds is None else board.clock_started + seconds

"""A room as one viewer knows it. Nothing here changes: `fold.apply` makes the next table."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from mastermind_shared.game.game import Game
from mastermind_shared.game.rules import Rules
from mastermind_shared.language import tr
from mastermind_shared.protocol.events import (
    AnnouncedEvent,
    ChatSaid,
    MatchPlan,
    Presented,
    Standing,
)
from mastermind_shared.protocol.fields import Extra, Role, Seat, Settings, Teams, Who
from mastermind_shared.room.round import Round
from mastermind_shared.shown_names import THE_COMPUTER, shown_name

CREATOR: Seat = 1
"""The seat of whoever opened the room."""
_NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Player(Struct, frozen=True):
    """Whoever has a seat: a person or a computer."""

    seat: Seat
    name: str
    role: Role
    computer: str | None = None
    """The level, if the computer plays this seat."""
    who: Who = 0
    local: bool = False
    """Whether they play on the creator's device, and so are neither here nor away."""
    sits_out: bool = False
    """Whether they watch only because the room is playing duels."""
    kept_team: int = 0
    """The team that their club keeps for them, from 1."""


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

    event: AnnouncedEvent
    rules: Rules
    settings: Settings


class PastMatch(Struct, frozen=True):
    """A match, or a run of single rounds, that has left the table. The log still holds it."""

    number: int
    rounds: int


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
    teams: Teams = ()
    """As they last were. `teams_of` adds who has come and gone since."""
    teams_are_settled: bool = False
    """Whether they have played, or the owner has changed them. Until then they are kept even."""
    extras: Mapping[Who, tuple[Extra, ...]] = _NOTHING
    """They stay with a person who leaves and comes back."""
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
        """The players who connect: not computers, nor those who use another's device."""
        return [each for each in self.players.values() if not (each.computer or each.local)]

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

    def extras_of(self, seat: Seat) -> tuple[Extra, ...]:
        return self.extras.get(self.players[seat].who, ())

    def has_more_time(self, seat: Seat) -> bool:
        return any(extra != "hints" for extra in self.extras_of(seat))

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
        if self.settings.local:  # Whoever holds the device runs the room.
            return seat in self.players
        return seat is not None and seat == self.owner

    def is_leader(self, seat: Seat | None) -> bool:
        return self.led and self.is_owner(seat)

    def role_of(self, seat: Seat | None) -> Role:
        """A seat's role for the next round. Someone with no seat is a spectator."""
        if seat is None or seat not in self.players:
            return "spectator"
        return self.players[seat].role

    def name(self, seat: Seat | None) -> str:
        """Who sits, or in these rounds sat, in a seat. It is the name that is stored."""
        if seat is None:
            return THE_COMPUTER.english
        if seat in self.former_names:
            return self.former_names[seat]
        return self.players[seat].name if seat in self.players else f"seat {seat}"

    def shown_name(self, seat: Seat | None) -> str:
        """The same, as the reader is to see it."""
        if seat is None or seat in self.players or seat in self.former_names:
            return shown_name(self.name(seat))
        return tr("seat {number}", number=seat)

"""The answers to a card's commands, as plain data. See docs/programming/views.md."""

from msgspec import Raw, Struct

from mastermind_shared.game.scoring import Code
from mastermind_shared.protocol.card_commands import CardCommand, PegStyle
from mastermind_shared.protocol.challenge_commands import DeleteChallenge
from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.rules import RowView, RulesView


class NameInClub(Struct, frozen=True):
    """Whom a club's card was made for."""

    name: str
    club: str
    """The club's name."""


class CardReply(Message, frozen=True, kw_only=True, tag="card"):
    card: str
    """In its usual spelling."""
    link: str | None
    """The front page with this card. None if the server has no page."""
    qr: tuple[str, ...]
    """The link, as `qr_rows` gives it."""
    has_results: bool
    peg_style: PegStyle | None = None
    """None if they have never chosen one."""
    language: str | None = None
    """Its code, or None likewise."""
    member: NameInClub | None = None
    has_clubs: bool = False
    """Whether its holder is a member or a leader."""


class Button(Struct, frozen=True):
    """A command that is ready to send, once its `card` is filled in."""

    label: str
    command: CardCommand | DeleteChallenge
    warning: str = ""
    """A question to ask first."""


class ListLine(Struct, frozen=True, kw_only=True):
    """One match, or one of the person's own games."""

    key: str
    """Letters, digits and hyphens. It names the same match for good."""
    at: float
    """When its first round ended."""
    title: str
    """Which game it was."""
    summary: str
    """The room, the players and the rounds."""
    outcome: str
    """Who won, or how the game ended."""


class KeptList(Message, frozen=True, kw_only=True, tag="kept_list"):
    matches: tuple[ListLine, ...]
    """Newest first, as the games are."""
    games: tuple[ListLine, ...]
    edition: str
    """For `Ticks`. It holds until one of these matches is deleted."""
    notes: tuple[Remark, ...]
    """For how long things are kept, and any limit that has been reached."""
    buttons: tuple[Button, ...]


class StandingRow(Struct, frozen=True):
    place: int
    """0 for someone who has none."""
    name: str
    figures: tuple[str, ...]
    color: str = ""
    """A team's, as in CSS."""
    members: str = ""
    """Who last played in a team."""


class Standings(Struct, frozen=True, kw_only=True):
    headings: tuple[str, ...]
    """Of the figures."""
    rows: tuple[StandingRow, ...]
    caption: str


class KeptBoard(Struct, frozen=True, kw_only=True):
    name: str
    rows: tuple[RowView, ...]
    solved: bool
    status: str
    accuracy: str
    """Empty if the board cannot be judged."""
    review: Button | None
    code: Code | None = None
    """In a duel, the one that this board was after."""
    color: str = ""
    """A team's, as in CSS."""
    members: str = ""
    """Who played on a team's board."""


class KeptRound(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    rules: RulesView
    """They may change from one round to the next."""
    code: Code | None
    """None in a duel, where each board has its own."""
    boards: tuple[KeptBoard, ...]


class KeptMatch(Message, frozen=True, kw_only=True, tag="kept_match"):
    """A person's own game is shown as a match with one board and no standings."""

    line: ListLine
    standings: Standings | None
    rounds: int
    """How many there are. `open_kept` takes any from 1 to this."""
    round: KeptRound
    notes: tuple[Remark, ...]
    buttons: tuple[Button, ...]
    """The downloads, and then deleting."""


class LeagueReply(Message, frozen=True, kw_only=True, tag="league"):
    league: Raw
    """A `LeagueView`."""
    notes: tuple[Remark, ...]
    buttons: tuple[Button, ...]


class PerformancesReply(Message, frozen=True, kw_only=True, tag="performances"):
    """Some of the matches, oldest first. More of these may follow, until `done`."""

    matches: tuple[Raw, ...]
    """What a league needs of each."""

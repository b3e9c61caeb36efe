"""The view of a room. It is plain data, which can be drawn in a terminal or sent as JSON.

It holds every decision about the game, with its wording. A front end chooses what fits, and where.
Its names are as they are to be shown, and its commands hold the stored ones.
Times are on the server's clock.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from mastermind_shared.game.scoring import Code
from mastermind_shared.language import Phrase, tr, trn
from mastermind_shared.protocol.commands import RoomCommand
from mastermind_shared.protocol.fields import Role, RuleSheet, Seat, Settings
from mastermind_shared.protocol.view_commands import ViewCommand
from mastermind_shared.settings import Alternative
from mastermind_shared.view.actions import BY_WORD, Action
from mastermind_shared.view.fact_grid import FactGrid
from mastermind_shared.view.prose import Remark, Tone, aligned
from mastermind_shared.view.room.broadcast.door import Door
from mastermind_shared.view.room.broadcast.model import Closeness, Podium, Reveal, RoundClock
from mastermind_shared.view.room.lesson.model import ClassSummary, Presentation
from mastermind_shared.view.room.words.announcements import Announcement
from mastermind_shared.view.rules import Highlight, RowView, RulesView
from mastermind_shared.view.settings import SettingRow
from mastermind_shared.wording import minutes

NEXT_TEAMS = Phrase("Teams for the next round:")
TIME = "{time}"
"""Stands in a `Status` for the time that is left."""

QuestionKind: TypeAlias = Literal["nothing", "start", "code", "guess", "propose", "again", "ready"]
CodeState: TypeAlias = Literal["unset", "typing", "hidden", "revealed"]


def rows_not_shown(count: int) -> str:
    """What a shortened board says."""
    return trn("{count} earlier row not shown", "{count} earlier rows not shown", count)


class Status(Struct, frozen=True, kw_only=True):
    """What a player is doing, in a few words."""

    text: str
    """With no clock in it: "guess 3"."""
    tone: Tone
    ticking: str = ""
    """With a clock, where one runs: "guess 3, {time}"."""
    brief: str = ""
    """The same in fewer words, for a narrow place: "away, {time}"."""
    deadline: float | None = None

    def at(self, now: float) -> str:
        """The words for a front end that can redraw them as time passes."""
        if self.deadline is None:
            return self.text
        return self.ticking.replace(TIME, minutes(self.deadline - now))

    def wordings_at(self, now: float) -> list[str]:
        """The longest first. Where a clock runs, each has the time, and the last only that."""
        if self.deadline is None:
            return [self.text]
        time = minutes(self.deadline - now)
        return [self.at(now), self.brief.replace(TIME, time), time]


class PlayerView(Struct, frozen=True, kw_only=True):
    seat: Seat
    name: str
    role: Role
    is_me: bool
    away: bool
    status: Status
    in_sight: bool = True
    """Whether the viewer may see how they are getting on."""
    color: str = ""
    """That of their team, if there are teams."""
    extras: str = ""
    """What they are allowed and the others are not: "no clock, hints allowed"."""


class TeamView(Struct, frozen=True, kw_only=True):
    name: str
    color: str
    """As in CSS. Black letters can be read on it."""
    members: tuple[str, ...]
    is_mine: bool
    text: str
    """The whole line: "Team Red: Ada, Bo"."""


class CodeView(Struct, frozen=True, kw_only=True):
    """The secret's row."""

    state: CodeState
    """It is "typing" for the maker who is asked for it."""
    pegs: Code | None
    """Known to its maker, and to everyone once it is revealed."""
    caption: str


class BoardView(Struct, frozen=True, kw_only=True):
    seat: Seat
    """Its player's or, on a team's board, the first member's."""
    name: str
    team: tuple[Seat, ...]
    """The members who take turns on it. Empty on a breaker's own board."""
    is_mine: bool
    rows: tuple[RowView, ...]
    rows_left_out: int
    """How many earlier rows are missing from `rows`, in a view that is kept small."""
    cited_rows: tuple[int, ...]
    """The rows that the viewer's latest hint points to, counted from 1."""
    in_play: bool
    """Whether there is a next row to play: the code is set, and the board is not finished."""
    finished: bool
    solved: bool
    hints: int
    away: bool
    progress: str
    """How far it has got: "guess 3", "solved in 4, 1 hint"."""
    status: Status
    clock_deadline: float | None
    """When the room's clock takes this turn."""
    countdown_deadline: float | None
    """When a countdown for being idle or away ends the board."""
    closeness: Closeness | None = None
    """None where there is no bar: before the code is set, and in solo play."""
    color: str = ""
    """That of its team, if it has rival teams."""
    code: CodeView | None = None
    """The one that it is after, if each board has its own, as in a duel."""
    highlights: tuple[Highlight, ...] = ()
    """What the hint speaks of in `cited_rows`."""


class StandingView(Struct, frozen=True, kw_only=True):
    seat: Seat
    place: int
    name: str
    guesses: int
    is_me: bool
    text: str
    """The whole line: "1. Ada: 7 guesses"."""
    total: str = ""
    """With its unit: "7 guesses", "7 guesses for 2 codes" or, with a penalty, "15 points"."""
    figure: str = ""
    """The number that the order goes by, for a narrow place: "7" or, for each code, "3.5"."""
    color: str = ""
    """Only a team has one."""


class Proposal(Struct, frozen=True, kw_only=True):
    """A row that a waiting player suggests for the shared board."""

    name: str
    code: Code
    command: RoomCommand | None
    """Plays it. Only the player on turn has this."""


class RoundView(Struct, frozen=True, kw_only=True):
    number: int
    over: bool
    clocked: bool
    """Whether each guess has a time limit: each of the viewer's, if they have a board."""
    strict: bool
    """Whether an unknown color loses the game."""
    maker_name: str
    opening: str
    """Who makes the code for whom."""
    code: CodeView
    """The one that the featured board is after, or else the first board."""
    boards: tuple[BoardView, ...]
    """In seat order. Where only the top is shown, maybe none."""
    boards_left_out: int
    """How many rivals' boards are missing, in a view that is kept small or shows only the top."""
    featured: Seat | None
    """Whose board is drawn large. None when all are shown side by side."""
    featured_title: str
    ranking: tuple[StandingView, ...]
    """With no board featured: the boards' order if the round ended now."""
    ranking_has_totals: bool
    """Whether earlier rounds of a match count in it."""
    ranking_caption: str = ""
    """What its numbers are, and that lower is better."""
    clock: RoundClock | None = None
    """While the code is being broken."""
    just_solved: str = ""
    """Who solved it last, while others play on: "Bo has just solved it, in 4 guesses."."""
    tally: str = ""
    """Where only the top is shown: how all the racers are getting on, with no names."""
    reveal: Reveal | None = None
    proposals: tuple[Proposal, ...] = ()
    """The latest last."""

    def board_of(self, seat: Seat | None) -> BoardView | None:
        for board in self.boards:
            if seat == board.seat or seat in board.team:
                return board
        return None

    @property
    def has_own_codes(self) -> bool:
        """Whether each board is after a code of its own, as in a duel."""
        return any(board.code for board in self.boards)

    @property
    def own_board(self) -> BoardView | None:
        for board in self.boards:
            if board.is_mine:
                return board
        return None


class ChatLine(Struct, frozen=True):
    speaker: str
    """With its colon: "Ada:", "Bo (aside):"."""
    text: str
    aside: bool = False
    """Whether it is kept from some who are still guessing."""


class Invitation(Struct, frozen=True, kw_only=True):
    """How friends get in."""

    address: str
    web_address: str | None
    """None if the server has no web page."""
    join_command: str
    watch_command: str
    other_addresses: str
    """A sentence on what to try if `address` fails. Empty if there is nothing else."""
    advertised: bool
    """Whether it stays on show during play: on a spectator's screen, while seats are open."""
    prominent: bool = False
    """Whether people are still gathering. Only then is it drawn large."""

    @property
    def ways_to_play(self) -> list[str]:
        in_terminal, in_browser, _ = self._labeled_ways
        return [in_terminal] if self.web_address is None else [in_terminal, in_browser]

    @property
    def other_ways(self) -> list[str]:
        ways = self._labeled_ways[-1:]
        if self.other_addresses:
            ways.append(self.other_addresses)
        return ways

    @property
    def lines(self) -> list[str]:
        return [*self.ways_to_play, *self.other_ways]

    @property
    def _labeled_ways(self) -> list[str]:
        labels = aligned([tr("To play:"), tr("Or open:"), tr("To watch:")])
        ways = (self.join_command, self.web_address, self.watch_command)
        return [f"{label} {way}" for label, way in zip(labels, ways, strict=True)]


class Question(Struct, frozen=True, kw_only=True):
    """What the viewer is asked for now."""

    kind: QuestionKind
    label: str = ""
    status: str = ""
    """What is going on, or awaited."""
    submit: str = ""
    """What answering does, in a word or two: "guess", "start"."""
    button: str = ""
    """The same, as the name of a button: "Guess", "Next round"."""
    command: RoomCommand | ViewCommand | None = None
    """What answering sends. A guess, a proposal or a secret goes into its empty `code`."""
    takes_late_answer: bool = False
    """Whether a yes or no still answers "Play again?", which the next round has overtaken."""


class ActionChoice(Struct, frozen=True):
    """One of the things that an action can be applied to, such as a player or a level."""

    label: str
    command: RoomCommand | ViewCommand


class ActionView(Struct, frozen=True):
    """What a page needs of an `Action`."""

    word: str
    label: str
    warning: str


class Offer(Struct, frozen=True):
    """An action that works now."""

    shown: ActionView = field(name="action")
    command: RoomCommand | ViewCommand | None = None
    """What to send for it, if that needs no choice."""
    choices: tuple[ActionChoice, ...] = ()
    """If there are any, a page asks for one, even where there is a `command` too."""
    label: str = ""
    warning: str = ""
    """Its name and its warning just now, if those are not the action's own."""
    then: RoomCommand | None = None
    """What to send once `command` is done."""
    asks_for: str = ""
    """The label of a second thing to ask for, after the choice."""
    answers: tuple[Alternative, ...] = ()
    """What that can be. With none, it is a text."""
    fills: str = ""
    """The field of the chosen command into which the answer goes."""
    extra: ActionChoice | None = None
    """A second way to say yes to the warning. Its command is sent after the chosen one."""

    @property
    def action(self) -> Action:
        return BY_WORD[self.shown.word]


class RoomView(Struct, frozen=True, kw_only=True):
    room: str
    solo: bool
    seat: Seat | None
    is_owner: bool
    watching: bool
    connected: bool
    headline: tuple[str, ...]
    """The room, the round, the rules and the settings: most important first."""
    round_title: str
    setup: str
    """The rules and every unusual setting, as they are for the next round."""
    sheet: RuleSheet
    settings: Settings
    """These two are the same as data, for a form that changes them."""
    rules: RulesView
    """Those of the round on show."""
    invitation: Invitation | None
    door: Door
    players: tuple[PlayerView, ...]
    """In seat order."""
    teams: tuple[TeamView, ...]
    """With everyone who plays in them next. Empty if the room has no teams."""
    spectators: int
    head_count: str
    """How many there are of both: "3 players, 1 watching"."""
    round: RoundView | None
    """The round being played, or else the last. None in the waiting room."""
    is_match: bool
    standings: tuple[StandingView, ...]
    """After the finished rounds."""
    round_result: tuple[Remark, ...]
    match_result: tuple[Remark, ...]
    chat: tuple[ChatLine, ...]
    chat_muted: bool
    """Whether the owner keeps this viewer from chatting."""
    held: str
    """The pegs that are kept for the next guess, such as "RW__", or nothing."""
    crossed: str
    """The symbols that the viewer has crossed off."""
    codes_left: str
    """How many codes fit the viewer's rows, if that is wanted and has been counted."""
    counting: bool
    """Whether it is wanted."""
    facts: FactGrid | None
    """What the clues on the viewer's open board prove, if that is wanted."""
    focus: Seat | None
    """Whose board the viewer has asked to see."""
    my_clock: float | None
    """When the room's clock takes the viewer's turn."""
    my_deadline: float | None
    """The sooner of that and the end of the viewer's countdown."""
    expires: float | None
    """When time alone will change what is shown, so that the view must be built again."""
    question: Question
    offers: tuple[Offer, ...]
    """The most useful first."""
    standings_caption: str = ""
    """What the totals are, and that lower is better."""
    podium: Podium | None = None
    paused: str = ""
    """Says that play is paused, if it is. No clock has a deadline meanwhile."""
    presentation: Presentation | None = None
    summary: ClassSummary | None = None
    """For the owner, between rounds."""
    settings_table: tuple[SettingRow, ...] = ()
    """For the owner."""
    briefing: tuple[str, ...] = ()
    """A sentence on each unusual way in which this game is played, such as hard mode."""
    announcements: tuple[Announcement, ...] = ()
    """The latest few, oldest first."""
    top_only: bool = False
    """Whether the viewer sees only the top of the standings, and their own line."""
    leaving: str = ""
    """For the leader, who is asked before leaving: what becomes of the room."""
    chat_audience: str = ""
    """Who can read what the viewer writes now, if not everyone can."""
    renamed_at: int = 0
    """It grows when a name is banned or replaced. Pages and notices from before may hold it."""
    cover: str = ""
    """What to show in place of the boards, while a shared device changes hands."""

    @property
    def live(self) -> RoundView | None:
        """The round being played."""
        if self.round is None or self.round.over:
            return None
        return self.round

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(offer.action for offer in self.offers)

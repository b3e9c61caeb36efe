"""A room in sentences. Line mode tells of each change from its cause and the view after it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mastermind_client.terminal.line.cited_rows import cited_lines
from mastermind_client.terminal.line.highlights import highlights, winning_board
from mastermind_client.terminal.ui.frontend import Cause
from mastermind_client.terminal.ui.labels import mid_sentence
from mastermind_client.terminal.ui.prompts import way_to_help
from mastermind_client.terminal.ui.scenes import RoomScene
from mastermind_client.terminal.ui.value_words import value_word
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import feedback_of
from mastermind_shared.language import Phrase, Plural, tr
from mastermind_shared.protocol import events
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view import actions
from mastermind_shared.view.actions import Action
from mastermind_shared.view.prose import WIN, PageLine
from mastermind_shared.view.room import pages
from mastermind_shared.view.room.chat import chat_line
from mastermind_shared.view.room.model import NEXT_TEAMS, PlayerView, RoomView, TeamView
from mastermind_shared.view.rules import clue_view
from mastermind_shared.wording import listed

_JOINED = {
    "maker": Phrase("{name} joined as the maker."),
    "breaker": Phrase("{name} joined as a breaker."),
    "spectator": Phrase("{name} joined as a spectator."),
}
_NEW_ROLE = {
    "maker": Phrase("{name} is now the maker."),
    "breaker": Phrase("{name} is now a breaker."),
    "spectator": Phrase("{name} is now a spectator."),
}
# Each of these is said to the player, and of someone else.
_CLOSED = {
    "timed_out": (Phrase("You ran out of time."), Phrase("{name} ran out of time.")),
    "illegal": (Phrase("You played an unknown color."), Phrase("{name} played an unknown color.")),
    "resigned": (Phrase("You resigned."), Phrase("{name} resigned.")),
    "removed": (Phrase("You left."), Phrase("{name} left.")),
}
_STOPPED = (Phrase("You stopped."), Phrase("{name} stopped."))
_TIME_TO_RETURN = (
    Plural("You have {count} second to return.", "You have {count} seconds to return."),
    Plural("{name} has {count} second to return.", "{name} has {count} seconds to return."),
)
_TIME_TO_MOVE = (
    Plural("You have {count} second to move.", "You have {count} seconds to move."),
    Plural("{name} has {count} second to move.", "{name} has {count} seconds to move."),
)
_Lines = Sequence[PageLine]


class _Change(NamedTuple):
    before: RoomView
    view: RoomView
    rules: Rules
    spells_out_marks: bool
    win_is_told: bool
    just_banned: Seat | None

    def name(self, seat: Seat) -> str:
        for player in (*self.view.players, *self.before.players):
            if player.seat == seat:
                return player.name
        return tr("Seat {number}", number=seat)

    def may_tell_of(self, seat: Seat) -> bool:
        """Where only the top is shown, nothing is said of how another racer is doing."""
        round = self.view.round
        if round is None or not round.boards_left_out or round.board_of(seat):
            return True
        return round.code.state == "unset"  # The maker is being waited for.

    def other_team(self, seat: Seat) -> str:
        """The name of a seat's team, if that has rivals and the viewer is not in it."""
        board = self.view.round.board_of(seat) if self.view.round else None
        return board.name if board and board.color and not board.is_mine else ""

    def is_you(self, seat: Seat) -> bool:
        """On a shared device, everybody goes by name."""
        return seat == self.view.seat and not self.view.settings.local


class Narrator:
    def __init__(self, view: RoomView, spells_out_marks: bool) -> None:
        """With `spells_out_marks`, a clue of marks alone gets words too, for a screen reader."""
        self._view = view
        self._spells_out_marks = spells_out_marks
        self._win_is_told = False
        """Whether the player has heard that they solved this round's code."""
        self._just_banned: Seat | None = None
        self._briefing = view.briefing
        """The last that was told. It is long, so a round opens with it only if it is new."""

    def arrival(self) -> _Lines:
        """What a newcomer needs to know, and what has happened in this round."""
        view = self._view
        lines: list[PageLine] = []
        if view.settings.local:
            lines += _introduce_one_device(view)
        elif not view.solo:
            lines += _introduce_room(view)
        if view.round and (view.round.tally or any(board.rows for board in view.round.boards)):
            lines += [*pages.room_lines(view), *view.round_result]
        return [*lines, *highlights(None, view)]

    def tell(self, scene: RoomScene, cause: Cause) -> _Lines:
        view = scene.view
        change = _Change(
            self._view,
            view,
            scene.rules,
            self._spells_out_marks,
            self._win_is_told,
            self._just_banned,
        )
        self._view = view
        if isinstance(cause, events.Event):
            self._just_banned = cause.seat if isinstance(cause, events.Banned) else None
        lines = [*_connections(change)]
        teller = _TELLERS.get(cause if isinstance(cause, Action) else type(cause))
        if teller is not None:
            lines += teller(cause, change)
        if isinstance(cause, events.RoundStarted) and view.briefing != self._briefing:
            self._briefing = view.briefing
            lines += () if view.solo else view.briefing
        new_teams = [_team_line(team) for team in view.teams if team not in change.before.teams]
        if new_teams and view.round and not isinstance(cause, events.RoundStarted):
            lines.append(str(NEXT_TEAMS))
        lines += new_teams
        lines += highlights(change.before, view)
        if view.codes_left and view.codes_left != change.before.codes_left:
            lines.append(view.codes_left)
        if view.facts != change.before.facts:
            lines += pages.fact_lines(view)
        self._win_is_told = view.live is not None and (self._win_is_told or _tells_win(cause, view))
        return lines


def _introduce_room(view: RoomView) -> _Lines:
    you = tr("You are watching.")
    for player in view.players:
        if player.is_me:
            you = tr("You are {name}.", name=player.name)
    everyone = listed(_with_role(player) for player in view.players)
    room = tr("Room {room}: {setup}.", room=view.room, setup=view.setup)
    lines = [f"{room} {you}"]
    if view.invitation:
        lines += view.invitation.lines
    lines.append(f"{tr('Here: {names}.', names=everyone)} {way_to_help()}")
    return [*lines, *map(_team_line, view.teams), *_opening(view)]


def _with_role(player: PlayerView) -> str:
    role = value_word(player.role)
    about = f"{role}, {player.extras}" if player.extras else role
    return f"{player.name} ({about})"


def _team_line(team: TeamView) -> str:
    return tr("You are in {team}.", team=team.text) if team.is_mine else f"{team.text}."


def _introduce_one_device(view: RoomView) -> _Lines:
    everyone = listed(
        f"{player.name} ({player.extras})" if player.extras else player.name
        for player in view.players
    )
    playing = tr("Playing: {names}.", names=everyone)
    lines = [f"{', '.join(view.headline)}. {playing} {way_to_help()}"]
    return [*lines, *(standing.text for standing in view.standings), *_opening(view)]


def _opening(view: RoomView) -> _Lines:
    if view.live is None or view.solo:
        return []
    return [view.live.opening, f"{view.rules.introduction} {view.rules.legend}"]


def _connections(change: _Change) -> _Lines:
    """Who has dropped or come back. The log has no event for that."""
    lines = []
    if change.view.connected and not change.before.connected:
        lines.append(tr("Reconnected."))
    were_away = {player.seat for player in change.before.players if player.away}
    others = [player for player in change.view.players if not player.is_me]
    gone = [player.name for player in others if player.away and player.seat not in were_away]
    back = [player.name for player in others if not player.away and player.seat in were_away]
    if gone:
        lines.append(tr("Away: {names}.", names=listed(gone)))
    if back:
        lines.append(tr("Back: {names}.", names=listed(back)))
    return lines


def _room_changed(event: events.RoomChanged, change: _Change) -> _Lines:
    return [tr("The room is now: {setup}.", setup=change.view.setup)]


def _player_joined(event: events.PlayerJoined, change: _Change) -> _Lines:
    return [str(_JOINED[event.role].with_values(name=shown_name(event.name)))]


def _player_left(event: events.PlayerLeft, change: _Change) -> _Lines:
    if event.seat in (change.view.seat, change.just_banned):  # A ban has been announced.
        return []
    name = change.name(event.seat)
    return [
        tr("{name} was removed.", name=name) if event.removed else tr("{name} left.", name=name)
    ]


def _role_changed(event: events.RoleChanged, change: _Change) -> _Lines:
    return [str(_NEW_ROLE[event.role].with_values(name=change.name(event.seat)))]


def _owner_changed(event: events.OwnerChanged, change: _Change) -> _Lines:
    if event.handed:  # Both front ends are told of that.
        return []
    if change.view.is_owner:
        return [tr("You now own the room.")]
    return [tr("{name} owns the room.", name=change.name(event.seat))]


def _round_started(event: events.RoundStarted, change: _Change) -> _Lines:
    return _opening(change.view)


def _maker_replaced(event: events.MakerReplaced, change: _Change) -> _Lines:
    round, maker = change.before.round, change.name(event.seat)
    if round is not None:  # It has the name of someone who has just left, too.
        board = round.board_of(event.seat)  # In a duel, each maker has one.
        maker = board.name if board else round.maker_name
    return [tr("The computer takes over from {name} as maker.", name=maker)]


def _code_set(event: events.CodeSet, change: _Change) -> _Lines:
    round = change.view.round
    if round is None or not isinstance(event.target, int):
        return [] if change.view.solo else [tr("The code is set.")]
    breaker = round.boards[event.target]
    if breaker.is_mine:
        line = tr("The code for you is set.")
    else:
        line = tr("The code for {name} is set.", name=breaker.name)
    return [line, tr("Both codes are set.")] if breaker.in_play else [line]


def _guess_scored(event: events.GuessScored, change: _Change) -> _Lines:
    view = change.view
    solved = event.exact == view.rules.pegs
    if event.seat != view.seat:
        return _guess_of_another(event, change, solved)

    clue = clue_view(change.rules, feedback_of(event.exact, event.partial, event.marks))
    lines = list(clue.lines)
    if clue.spoken and change.spells_out_marks:
        lines.append(clue.spoken)
    if _tells_win(event, view):
        lines.append(str(WIN))
    return lines


def _tells_win(cause: Cause, view: RoomView) -> bool:
    """Whether the player has solved it while others play on. If not, the result follows at once."""
    if not isinstance(cause, events.GuessScored) or view.round is None:
        return False
    others_play_on = view.round.boards_left_out or any(board.in_play for board in view.round.boards)
    return cause.seat == view.seat and cause.exact == view.rules.pegs and bool(others_play_on)


def _guess_of_another(event: events.GuessScored, change: _Change, solved: bool) -> _Lines:
    """As the view has it, since the event may hold pegs that a leader has not asked to see."""
    round = change.view.round
    assert round is not None
    board = round.board_of(event.seat)
    if board is None:
        return [round.tally] if solved else []
    row = board.rows[-1]
    assert row.clue is not None
    name, turn, clue = (
        change.other_team(event.seat) or change.name(event.seat),
        event.turn,
        row.clue.text,
    )
    if row.code:
        line = tr(
            "{name}, turn {turn}: {code} gets {clue}",
            name=name,
            turn=turn,
            code=row.code,
            clue=clue,
        )
    else:
        line = tr("{name}, turn {turn}: {clue}", name=name, turn=turn, clue=clue)
    if solved:
        return [f"{line}. {tr('Solved!')}"]
    if round.own_board is None and board.closeness is not None:  # They are only watching.
        line += f" ({board.closeness.text})"
    return [line]


def _row_proposed(event: events.RowProposed, change: _Change) -> _Lines:
    if event.code is None or change.other_team(event.seat):
        return []
    if event.seat == change.view.seat:
        return [tr("You propose {code}.", code=event.code)]
    line = tr("{name} proposes {code}.", name=change.name(event.seat), code=event.code)
    if actions.TAKE in change.view.actions:
        line += " " + tr('Type "{take}" to play it.', take=actions.TAKE.typed)
    return [line]


def _guess_missed(event: events.GuessMissed, change: _Change) -> _Lines:
    if not change.may_tell_of(event.seat):
        return []
    if change.is_you(event.seat):
        return [tr("You ran out of time on turn {turn}.", turn=event.turn)]
    name = change.other_team(event.seat) or change.name(event.seat)
    return [tr("{name} ran out of time on turn {turn}.", name=name, turn=event.turn)]


def _board_closed(event: events.BoardClosed, change: _Change) -> _Lines:
    if not change.may_tell_of(event.seat):
        return []
    if event.reason == "left":  # Their leaving has been told.
        return []
    to_you, of_another = _CLOSED.get(event.reason, _STOPPED)
    sentence = to_you if change.is_you(event.seat) else of_another
    return [str(sentence.with_values(name=change.name(event.seat)))]


def _countdown_started(event: events.CountdownStarted, change: _Change) -> _Lines:
    if not change.may_tell_of(event.seat):
        return []
    to_you, of_another = _TIME_TO_RETURN if event.reason == "away" else _TIME_TO_MOVE
    sentence = to_you if change.is_you(event.seat) else of_another
    return [str(sentence.of(round(event.deadline - event.at), name=change.name(event.seat)))]


def _turn_passed(event: events.TurnPassed, change: _Change) -> _Lines:
    if event.seat != change.view.seat:
        return []
    return pages.proposal_lines(change.view)


def _chat_said(event: events.ChatSaid, change: _Change) -> _Lines:
    line = chat_line(event)
    if event.knows_code and line not in change.view.chat:  # The racers may see this terminal.
        return []
    return [f"{line.speaker} {line.text}"] if line.text and not event.echo else []


def _round_ended(event: events.RoundEnded, change: _Change) -> _Lines:
    """The result. Whoever solved the code hears so exactly once, whether or not they won."""
    view = change.view
    result = [remark.text for remark in view.round_result]
    solved = any(board.solved for board in event.boards if board.seat == view.seat)
    if change.win_is_told:
        result = [line.removeprefix(f"{WIN} ") for line in result]
    elif solved and view.seat not in event.winners:
        result.insert(0, str(WIN))
    if view.round and view.round.tally:
        result.append(view.round.tally)
    lines = [*result, *winning_board(view)]
    if view.is_match and view.standings:
        caption = mid_sentence(view.standings_caption)
        lines.append(
            tr("Standings ({caption}) after {round}:", caption=caption, round=view.round_title)
        )
        lines += [standing.text for standing in view.standings]
    if view.settings.local:  # It has no match, whose end would tell this.
        lines += [remark.text for remark in view.match_result]
    return lines


def _match_ended(event: events.MatchEnded, change: _Change) -> _Lines:
    return change.view.match_result


def _pencil_marks(action: Action, change: _Change) -> _Lines:
    return pages.pencil_lines(change.view) or [tr("Nothing is held or crossed off.")]


def _rows_of_hint(action: Action, change: _Change) -> _Lines:
    view = change.view
    board = view.round.own_board if view.round else None
    if board is None:
        return []
    return cited_lines(board.rows, view.rules.pegs, board.highlights)


def _board_in_focus(action: Action, change: _Change) -> _Lines:
    view = change.view
    if view.round is None or view.presentation is not None:
        return []
    board = view.round.board_of(view.focus)
    return pages.board_lines(view, board) if board else []


_TELLERS: dict[type | Action, Callable[[Any, _Change], _Lines]] = {
    events.RoomChanged: _room_changed,
    events.PlayerJoined: _player_joined,
    events.PlayerLeft: _player_left,
    events.RoleChanged: _role_changed,
    events.OwnerChanged: _owner_changed,
    events.RoundStarted: _round_started,
    events.MakerReplaced: _maker_replaced,
    events.CodeSet: _code_set,
    events.GuessScored: _guess_scored,
    events.GuessMissed: _guess_missed,
    events.BoardClosed: _board_closed,
    events.CountdownStarted: _countdown_started,
    events.TurnPassed: _turn_passed,
    events.RowProposed: _row_proposed,
    events.ChatSaid: _chat_said,
    events.RoundEnded: _round_ended,
    events.MatchEnded: _match_ended,
    actions.HINT: _rows_of_hint,
    actions.HOLD: _pencil_marks,
    actions.CROSS: _pencil_marks,
    actions.SHOW: _board_in_focus,
    actions.NEXT: _board_in_focus,
    actions.PREVIOUS: _board_in_focus,
}

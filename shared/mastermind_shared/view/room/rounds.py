"""The view of one round: its code, its boards, and which of them is drawn large."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_shared.language import Plural, cached_by_language, tr
from mastermind_shared.protocol.commands import Guess
from mastermind_shared.protocol.fields import Seat
from mastermind_shared.room.round import Board, Round, Target
from mastermind_shared.room.standings import Scorecard, live_scorecards
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view.codes_left import codes_left_note
from mastermind_shared.view.room.broadcast import moments
from mastermind_shared.view.room.broadcast.bars import bar_of
from mastermind_shared.view.room.crowd import rows_to_leave_out
from mastermind_shared.view.room.model import (
    BoardView,
    CodeState,
    CodeView,
    Proposal,
    RoundView,
    StandingView,
)
from mastermind_shared.view.room.pegs import with_pegs_closed
from mastermind_shared.view.room.spotlight import hides_boards, race_order, tally
from mastermind_shared.view.room.titles import round_number_shown, round_title
from mastermind_shared.view.room.viewpoint import Viewpoint
from mastermind_shared.view.room.words.statuses import board_progress, board_status
from mastermind_shared.view.room.words.totals import standing_views, standings_caption
from mastermind_shared.view.rules import row_views
from mastermind_shared.wording import listed

_RACERS = Plural("{count} racer", "{count} racers")
_TEAMS = Plural("{count} team", "{count} teams")


def round_view(viewpoint: Viewpoint, round: Round, seats: set[Seat] | None) -> RoundView:
    """With `seats`, only their boards are listed."""
    table = viewpoint.table
    featured = _featured_board(viewpoint, round)
    target = round.target_of(featured.seat if featured else None)
    code = _code_view(viewpoint, round, target)
    boards = [
        board
        for board in round.boards
        if seats is None or not seats.isdisjoint(board.members) or board is featured
    ]
    if hides_boards(viewpoint, round):
        table = replace(table, match=None)  # Whoever leads this round may be last in the match.
    cards: Sequence[Scorecard] = ()
    if featured is None:
        cards = viewpoint.scorecards if table.match and round.over else live_scorecards(table)
    return RoundView(
        number=round.number,
        over=round.over,
        clocked=round.seconds_for_a_guess(viewpoint.seat) is not None,
        strict=round.settings.strict,
        maker_name=str(target.shown_maker),
        opening=_opening(viewpoint, round),
        code=code,
        boards=tuple(_board_view(viewpoint, round, board, board is featured) for board in boards),
        boards_left_out=len(round.boards) - len(boards),
        featured=featured.seat if featured else None,
        featured_title=_featured_title(viewpoint, round, featured, code),
        ranking=_ranking(viewpoint, round, boards, cards) if featured is None else (),
        ranking_has_totals=table.match is not None and round_number_shown(table, round) > 1,
        ranking_caption=standings_caption(cards),
        clock=moments.round_clock(viewpoint, round),
        just_solved=moments.just_solved(viewpoint, round),
        tally=tally(viewpoint, round),
        reveal=moments.reveal(viewpoint, round),
        proposals=proposals(viewpoint, featured),
    )


def _opening(viewpoint: Viewpoint, round: Round) -> str:
    title = round_title(viewpoint.table)
    breakers: object
    if hides_boards(viewpoint, round):
        breakers = _RACERS.of(len(round.boards))
    elif round.has_rival_teams:
        breakers = _TEAMS.of(len(round.boards))
    else:
        breakers = _listed_names(tuple(member.name for member in round.members))
    if round.is_duel:
        return tr("{Round}: {names} each hide a code for the other.", round=title, names=breakers)
    opening = tr(
        "{Round}: {maker} makes the code for {breakers}.",
        round=title,
        maker=round.targets[0].shown_maker,
        breakers=breakers,
    )
    board = viewpoint.own_board
    if board is None or not round.has_rival_teams:
        return opening
    return f"{opening} {_own_team(viewpoint, board)}"


@cached_by_language  # Every view of a round repeats them.
def _listed_names(names: tuple[str, ...]) -> str:
    return listed(map(shown_name, names))


def _own_team(viewpoint: Viewpoint, board: Board) -> str:
    others = [each.shown_name for each in board.members.values() if each.seat != viewpoint.seat]
    if not others:
        return tr("You are {team}.", team=board.shown_name)
    return tr("You are in {team}, with {names}.", team=board.shown_name, names=listed(others))


def proposals(viewpoint: Viewpoint, featured: Board | None = None) -> tuple[Proposal, ...]:
    round = viewpoint.table.live
    board = (round.board_to_follow(viewpoint.seat) or featured) if round else None
    if round is None or board is None:
        return ()
    views = []
    for seat, code in with_pegs_closed(viewpoint, round, board).proposed.items():
        command = None
        if viewpoint.seat in round.awaited and not round.paused:
            command = Guess(round.number, board.turn, code)
        views.append(Proposal(name=viewpoint.table.shown_name(seat), code=code, command=command))
    return tuple(views)


def _ranking(
    viewpoint: Viewpoint, round: Round, boards: Sequence[Board], cards: Sequence[Scorecard]
) -> tuple[StandingView, ...]:
    """A line for each board. After a round that had no code, a board may have no score yet."""
    if hides_boards(viewpoint, round) and not round.over:
        return tuple(
            _bare_line(viewpoint, board, place) for place, board in enumerate(race_order(boards), 1)
        )
    unranked = {board.seat: board for board in boards}
    ranking = []
    lines = standing_views(cards, viewpoint.seat, among=cards)
    for card, line in zip(cards, lines, strict=True):
        for seat in card.seats:
            if unranked.pop(seat, None) is not None:
                ranking.append(replace(line, seat=seat))
    ranking += [_bare_line(viewpoint, board, len(cards) + 1) for board in unranked.values()]
    return tuple(ranking)


def _bare_line(viewpoint: Viewpoint, board: Board, place: int) -> StandingView:
    """A line with no score."""
    seat, is_me = board.seat, viewpoint.seat in board.members
    return StandingView(
        seat=seat,
        place=place,
        name=board.shown_name,
        guesses=0,
        is_me=is_me,
        text="",
        color=board.color,
    )


def _code_view(viewpoint: Viewpoint, round: Round, target: Target) -> CodeView:
    i_make = target.is_made_by(viewpoint.seat)
    state: CodeState
    if round.over:
        state = "revealed" if target.secret else "unset"
    elif target.commitment:
        state = "hidden"
    else:
        state = "typing" if i_make else "unset"

    if round.game.evasive:
        caption = tr("a code that fits") if round.over else tr("no code is settled")
    elif viewpoint.solo:
        caption = viewpoint.solo_caption or tr("the code")
    elif i_make:
        caption = tr("set by you") if target.commitment else tr("to be set by you")
    else:
        caption = makers_caption(target)
    return CodeView(state=state, pegs=target.secret, caption=caption)


def makers_caption(target: Target) -> str:
    if target.commitment:
        return tr("set by {maker}", maker=target.shown_maker)
    return tr("to be set by {maker}", maker=target.shown_maker)


def _featured_board(viewpoint: Viewpoint, round: Round) -> Board | None:
    """A maker types the code above a board that is after it."""
    if not round.is_race:
        return round.boards[0]
    to_set = round.target_to_set(viewpoint.seat) if round.is_maker(viewpoint.seat) else None
    if to_set is not None and not round.over:
        return next(board for board in round.boards if board.target == to_set)
    return round.board_of(viewpoint.focus) or viewpoint.own_board


def _featured_title(viewpoint: Viewpoint, round: Round, board: Board | None, code: CodeView) -> str:
    if board is None:
        return ""
    if code.state == "typing":
        return tr("Set the code")
    if round.is_one_team:
        return tr("Shared board")
    if viewpoint.seat in board.members and not board.team:
        return tr("Your board")
    return board.shown_name


def _board_view(viewpoint: Viewpoint, round: Round, board: Board, is_featured: bool) -> BoardView:
    board = with_pegs_closed(viewpoint, round, board)
    is_mine, on_turn = viewpoint.seat in board.members, board.turn_of
    countdown = round.countdowns.get(on_turn) if viewpoint.clocks_run and not round.paused else None
    left_out = 0 if is_featured or is_mine else rows_to_leave_out(viewpoint, round, board)
    notes = _notes(viewpoint, board, is_mine)
    progress = board_progress(round, board)
    highlights = viewpoint.highlights if is_mine else ()
    return BoardView(
        seat=board.seat,
        name=board.shown_name,
        team=tuple(board.members) if board.team else (),
        is_mine=is_mine,
        rows=row_views(round.rules, board.rows[left_out:], notes),
        rows_left_out=left_out,
        cited_rows=tuple(highlight.row for highlight in highlights),
        highlights=highlights,
        in_play=round.codes_set and board.outcome is None,
        finished=board.outcome is not None,
        solved=board.solved,
        hints=board.hints,
        away=not board.team and on_turn in viewpoint.presence.away,
        progress=progress,
        status=board_status(viewpoint, round, board, progress),
        clock_deadline=round.deadline(on_turn) if viewpoint.clocks_run else None,
        countdown_deadline=countdown.deadline if countdown else None,
        closeness=bar_of(viewpoint, round, board),
        color=board.color,
        code=_code_view(viewpoint, round, round.targets[board.target]) if round.is_duel else None,
    )


def _notes(viewpoint: Viewpoint, board: Board, is_mine: bool) -> list[str]:
    """Beside each row: the codes left, if they are counted, or who played on a shared board."""
    if is_mine and viewpoint.counts:
        return [codes_left_note(count) if count else "" for count in viewpoint.counts]
    if board.team:
        return [viewpoint.table.shown_name(row.seat) for row in board.rows]
    return []

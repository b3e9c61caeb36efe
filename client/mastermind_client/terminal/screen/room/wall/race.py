"""A round in play: the clock and the news, above a lane, a tile or a line for each racer."""

from msgspec.structs import replace

from mastermind_client.terminal.screen.drawing.blocks import (
    abridged,
    beside,
    blank_lines,
    centered,
    each_centered,
    widest,
    wrapped,
)
from mastermind_client.terminal.screen.drawing.spans import Block, Size, Span, fit
from mastermind_client.terminal.screen.room.parts.clock import draw_clock
from mastermind_client.terminal.screen.room.parts.invitation import draw_small_qr, draw_ways_in
from mastermind_client.terminal.screen.room.parts.standings import draw_standings_line, draw_tally
from mastermind_client.terminal.screen.room.wall.lanes import LOWEST_LANE, draw_lanes
from mastermind_client.terminal.screen.room.wall.leaderboard import draw_leaderboard, lines_needed
from mastermind_client.terminal.screen.room.wall.tiles import draw_tiles, shows_pegs, tiles_fit
from mastermind_shared.language import tr
from mastermind_shared.view.room.model import RoomView, RoundView

_NARROWEST_BESIDE_QR = 110
_BEFORE_QR = 2
_LOWEST_TOP = 4
"""The clock in large figures, and its label."""
_HIGHEST_TOP = 9
_LINES_PER_LINE_OF_TOP = 4
_AFTER_CLOCK = 4
_NARROWEST_NEWS = 24
_WIDEST_NEWS = 64
_NARROWEST_LANE = 36


def draw_race(view: RoomView, round: RoundView, space: Size, now: float, *, ascii: bool) -> Block:
    """The race, and beside it a QR code for latecomers if it can spare the room."""
    qr: Block = []
    if view.invitation and view.invitation.advertised:
        qr_space = Size(space.width - _NARROWEST_BESIDE_QR - _BEFORE_QR, space.height)
        qr = draw_small_qr(view.invitation, qr_space, ascii=ascii)
    beside_qr = Size(space.width - widest(qr) - _BEFORE_QR, space.height)
    if qr and lines_needed(round, beside_qr.width) + _LOWEST_TOP < space.height:
        return beside([_race(view, round, beside_qr, now, ascii), qr], spacing=1)
    return _race(view, round, space, now, ascii)


def _race(view: RoomView, round: RoundView, space: Size, now: float, ascii: bool) -> Block:
    spare = space.height - lines_needed(round, space.width)
    ways_in: Block = []
    if view.invitation and view.invitation.advertised:
        ways_in = draw_ways_in(view.invitation, Size(space.width, min(spare - 1, 2)))
        spare -= len(ways_in)

    wished = max(space.height // _LINES_PER_LINE_OF_TOP, _LOWEST_TOP)
    top_height = max(min(wished, _HIGHEST_TOP, spare), 1)
    top = _top(view, round, Size(space.width, top_height), now, ascii)
    if spare - len(top) > len(round.boards) // 2:
        top.append([])
    between = Size(space.width, space.height - len(top) - len(ways_in))
    racers = _racers(view, round, between, now, ascii)
    if len(top) + len(racers) + len(ways_in) < space.height and ways_in:
        racers.append([])
    return top + racers + ways_in


def _top(view: RoomView, round: RoundView, space: Size, now: float, ascii: bool) -> Block:
    """The clock, and beside it who made the code and what has just happened."""
    clock: Block = []
    if round.clock is not None:
        clock_space = Size(space.width // 2, space.height)
        clock = draw_clock(round.clock, clock_space, now, ascii=ascii)
        for_news = space.width - widest(clock) - 2 * _AFTER_CLOCK
        if len(clock) == 1 and len(_news(view, round, for_news)) > 1:
            # Its label gives way, so that the news costs the racers no line.
            clock = draw_clock(replace(round.clock, label=""), clock_space, now, ascii=ascii)
    width = min(space.width - widest(clock) - 2 * _AFTER_CLOCK, _WIDEST_NEWS)
    if width < _NARROWEST_NEWS:
        return each_centered(clock, space.width)

    news, maker = _news(view, round, width), _who_set_the_code(view, round, width)
    words = [*maker, [], *(news or [[]])]
    if len(words) > len(clock):
        words = news or maker
    words = blank_lines((len(clock) - len(words)) // 2) + words
    if not clock:
        return each_centered(words, space.width)
    return centered(
        beside([clock, [fit(line, width) for line in words]], _AFTER_CLOCK), space.width
    )


def _news(view: RoomView, round: RoundView, width: int) -> Block:
    if view.paused:
        return _highlighted(view.paused, width, "banner")
    if round.just_solved:
        return _highlighted(f"★ {round.just_solved}", width, "win")
    return []


def _highlighted(text: str, width: int, style: str) -> Block:
    padding = Span(" ", style)
    return [[padding, *line, padding] for line in wrapped(text, max(width - 2, 2), style)]


def _who_set_the_code(view: RoomView, round: RoundView, width: int) -> Block:
    if round.has_own_codes:
        return abridged(round.opening, Size(width, 2), "muted")
    code, maker = round.code, round.maker_name
    if code.state == "typing":
        line = tr("The code is to be set by you")
    elif code.state == "unset":
        line = tr("The code is to be set by {maker}", maker=maker)
    elif code.pegs is not None and not view.settings.local:
        line = tr("The code is set by you")
    else:
        line = tr("The code is set by {maker}", maker=maker)
    return abridged(line, Size(width, 2), "muted")


def _racers(view: RoomView, round: RoundView, space: Size, now: float, ascii: bool) -> Block:
    """Hidden pegs would make a board all question marks, so only shown ones get tiles."""
    standings: Block = []
    if view.is_match and view.standings:
        standings = centered(draw_standings_line(view.standings, space.width), space.width)
    standings = draw_tally(round, space.width) + standings
    above = Size(space.width, space.height - len(standings))

    count = len(round.boards)
    if count == 0:
        return standings
    if shows_pegs(view, round) and tiles_fit(count, view.rules, above):
        racers = draw_tiles(round.boards, view.rules, above, now)
    elif count * LOWEST_LANE <= above.height and space.width >= _NARROWEST_LANE:
        racers = draw_lanes(round, view.rules, above, now, ascii=ascii)
    elif round.tally:
        racers = draw_leaderboard(round, view.rules, above, now)
    else:  # Each line has its total, so the standings need none of their own.
        racers, standings = draw_leaderboard(round, view.rules, space, now), []
    return centered(racers, space.width) + standings
